package gomoku

import (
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
	entry, _ := s.table.Get(s.key)
	if score, ok := entry.decides(alpha, beta, depth, ply); ok {
		return score
	}
	n := node{alpha: alpha, beta: beta, depth: depth, ply: ply, static: s.estimate()}
	if s.leads(&n) {
		return n.static
	}
	if entry.best == 0 && depth >= 4*onePly && s.uses(byNovelty) {
		n.depth -= 30
	}
	score, best := s.searchMoves(&n, game.Cell(entry.best))
	if !s.budget.Out() {
		s.remember(score, alpha, beta, n.depth, ply, best)
	}
	return score
}

// A node is a position whose moves may have to be tried.
type node struct {
	alpha, beta, depth, ply int
	static                  int // its estimate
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
	static := s.estimate()
	if static < beta && s.uses(byFours) {
		if plies := s.winByFours(mostFours, 0); plies > 0 {
			return won - ply - plies
		}
	}
	return static
}

func (s *Searcher) searchMoves(n *node, first game.Cell) (best int, bestCell game.Cell) {
	var cells cellSet
	cells, n.forced = s.candidates()
	moves := s.list(&cells)
	defer s.release(moves)
	if s.uses(byMerit) {
		s.addMerits(moves)
	}
	n.likeliest = promote(moves, first)
	best = -won + n.ply + 4 // what a move that ignores a threat gets
	for i := range moves {
		c, floor := pick(moves, i), max(n.alpha, best)
		rest, score := n.depth-s.cost(n, c), floor+1
		if i > 0 {
			if s.hopeless(n, i, best) {
				break
			}
			less := s.reduction(n, moves[i], i)
			score = s.try(c, floor, floor+1, rest-less, n.ply)
			if score > floor && less > 0 && rest > 0 {
				score = s.try(c, floor, floor+1, rest, n.ply)
			}
		}
		if score > floor && (i == 0 || score < n.beta) {
			score = s.try(c, floor, n.beta, rest, n.ply)
		}
		if score > best {
			best, bestCell = score, c
		}
		if best >= n.beta || s.budget.Out() {
			s.credit(moves[:i+1], n.depth)
			break
		}
	}
	return best, bestCell
}
