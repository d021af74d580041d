package gomoku

import (
	"tictactoe.example/ttt.git/engine/internal/core"
	"tictactoe.example/ttt.git/engine/internal/grid"
	"tictactoe.example/ttt.git/game"
)

// This is a principal variation search. Its gambles pay on average, so its scores are estimates,
// even those that look like wins.

// estimate is the evaluation, with a little noise that varies the play.
func (s *Searcher) estimate() int {
	return max(-decided, min(decided, s.evaluate()+int(grid.Mix(s.key^s.salt)&3)))
}

// search returns the score if it is strictly between alpha and beta, and otherwise a bound. The
// result means nothing once the budget has run out.
func (s *Searcher) search(alpha, beta, depth, ply int) int {
	if s.budget.Spend() || s.free.empty() {
		return 0
	}
	if score := s.settled(ply); score != 0 {
		return score
	}
	if block := s.first(1-s.turn, makesFive); block != 0 { // it costs no depth
		return s.try(block, alpha, beta, depth, ply)
	}
	if depth <= 0 {
		return s.leaf(beta, ply)
	}
	estimate := s.estimate()
	n := node{alpha: alpha, beta: beta, depth: depth, ply: ply, static: estimate + s.correction()}
	if s.leads(&n) {
		return (3*n.static + 5*beta) / 8 // a lead that was not searched is only partly believed
	}
	entry, _ := s.table.Get(s.key)
	if score, ok := entry.decides(alpha, beta, depth-onePly/2, ply); ok {
		return score
	}
	hint := game.Cell(entry.best)
	if hint == 0 && depth >= 58 && s.uses(byNovelty) {
		n.depth -= onePly
	}
	score, best := s.searchMoves(&n, hint)
	if s.budget.Out() {
		return score
	}
	if score <= alpha { // no move was shown to be the best
		best = hint
	}
	s.remember(score, alpha, beta, n.depth, ply, best)
	if core.Belies(score, n.static, alpha, beta) {
		s.noteError(score-estimate, depth)
	}
	return score
}

// A node is a position whose moves may have to be tried.
type node struct {
	alpha, beta, depth, ply int
	static                  int // its estimate, corrected
	forced                  bool
	likeliest               int32 // the greatest promise of a move
}

func (s *Searcher) try(c game.Cell, alpha, beta, depth, ply int) int {
	s.play(c)
	score := -s.search(-beta, -alpha, depth, ply+1)
	s.undo()
	return score
}

// leaf scores a position at the end of the search.
func (s *Searcher) leaf(beta, ply int) int {
	const mostFours = 8
	static := s.estimate() + s.correction()
	if static < beta && s.uses(byFours) {
		if plies := s.winByFours(mostFours, 0); plies > 0 {
			return won - ply - plies
		}
	}
	return static
}

// searchMoves tries the table's hint before it lists the other moves, since that is often enough.
func (s *Searcher) searchMoves(n *node, hint game.Cell) (best int, bestCell game.Cell) {
	var cells cellSet
	cells, n.forced = s.candidates()
	best = -won + n.ply + 4 // what a move that ignores a threat gets
	if !cells.has(hint) {
		hint = 0
	}
	if hint != 0 {
		cells.flip(hint)
		if score := s.try(hint, n.alpha, n.beta, n.depth-s.cost(n, hint)+onePly/4, n.ply); score > best {
			best, bestCell = score, hint
		}
		if best >= n.beta || s.budget.Out() {
			s.credit(hint, 0, nil, n.depth)
			return best, bestCell
		}
	}
	moves := s.listByMerit(&cells)
	defer s.release(moves)
	for i := range moves {
		place := i + count(hint != 0)
		if place > 0 && s.hopeless(n, place, best) {
			break
		}
		c := pick(moves, i)
		n.likeliest = moves[0].order()
		if score := s.searchMove(n, moves[i], place, best); score > best {
			best, bestCell = score, c
		}
		if best >= n.beta || s.budget.Out() {
			s.credit(c, hint, moves[:i], n.depth)
			break
		}
	}
	return best, bestCell
}

// searchMove scores the move in some place of the order. A later one must first beat the best so far in cheaper tests.
func (s *Searcher) searchMove(n *node, m move, place, best int) int {
	c, floor := m.cell(), max(n.alpha, best)
	rest := n.depth - s.cost(n, c)
	if place == 0 {
		return s.try(c, floor, n.beta, rest, n.ply)
	}
	less := s.reduction(n, m, place)
	if s.spent(rest-less, best) {
		return best
	}
	score := s.try(c, floor, floor+1, rest-less, n.ply)
	if score > floor && less > 0 && rest > 0 {
		rest += core.Clamp((score-floor-30)/8, onePly/2) // the greater the surprise, the closer the second look
		score = s.try(c, floor, floor+1, rest, n.ply)
	}
	if score > floor && score < n.beta {
		score = s.try(c, floor, n.beta, rest, n.ply)
	}
	return score
}
