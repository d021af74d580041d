package search

import (
	"math"

	"tictactoe.example/ttt.git/engine/internal/grid"
	"tictactoe.example/ttt.git/game"
)

// This is a principal variation search. Its pruning is a gamble that pays on average, so its
// scores are estimates, even those that look like wins.

const (
	foursDepth = 8 // the most fours in a row at a leaf
	// How far a score is thought able to fall, and to rise, for each ply of depth.
	fallMargin = 90
	riseMargin = 150
)

// reductions holds how many plies less to search, by depth and by a move's place in the order.
var reductions = func() (r [maxDepth + 1][32]int8) {
	for depth := 1; depth < len(r); depth++ {
		for i := 1; i < len(r[depth]); i++ {
			r[depth][i] = int8(0.5 + math.Log(float64(depth))*math.Log(float64(i+1))/2)
		}
	}
	return r
}()

// estimate is the evaluation, with a little noise that varies the play.
func (s *Searcher) estimate() int {
	return max(-decided, min(decided, s.evaluate()+int(grid.Mix(s.key^s.salt)&7)))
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
	theirs := &s.threats[1-s.turn]
	if !theirs[makesFive].empty() { // a forced block costs no depth
		return s.try(theirs[makesFive].first(), alpha, beta, depth, ply)
	}
	if depth <= 0 {
		return s.leaf(beta, ply)
	}
	var first game.Cell
	if entry := s.table.At(s.key); entry.key == s.key {
		score := shift(int(entry.score), -ply)
		if int(entry.depth) >= depth && (entry.bound&atLeast != 0 && score >= beta || entry.bound&atMost != 0 && score <= alpha) {
			return score
		}
		first = game.Cell(entry.best)
	}
	if beta == alpha+1 && theirs[makesDouble].empty() && max(beta, -beta) < decided {
		if score, ok := s.shortcut(beta, depth, ply); ok {
			return score
		}
	}
	if first == 0 && depth >= 4 {
		depth-- // with no move to try first, the position cannot have mattered much
	}
	score, best := s.searchMoves(alpha, beta, depth, ply, first)
	if !s.budget.Out() {
		s.remember(score, alpha, beta, depth, ply, best)
	}
	return score
}

func (s *Searcher) try(c game.Cell, alpha, beta, depth, ply int) int {
	s.play(c)
	score := -s.search(-beta, -alpha, depth, ply+1)
	s.undo()
	return score
}

// leaf scores a position at the end of the search.
func (s *Searcher) leaf(beta, ply int) int {
	score := s.estimate()
	if score < beta {
		if plies := s.winByFours(foursDepth, 0); plies > 0 {
			return won - ply - plies
		}
	}
	return score
}

// shortcut decides a quiet position that is far from the window without trying its moves.
func (s *Searcher) shortcut(beta, depth, ply int) (score int, ok bool) {
	switch score = s.estimate(); {
	case score-fallMargin*depth >= beta:
		return score, true
	case score+riseMargin*depth < beta:
		return s.leaf(beta, ply), true
	case score >= beta && depth >= 3 && s.last != 0:
		// A move never hurts, so a position that is good enough after a pass is good enough.
		s.pass()
		score = -s.search(-beta, 1-beta, depth-3-depth/4, ply+1)
		s.unpass()
		return min(score, decided), score >= beta
	}
	return 0, false
}

func (s *Searcher) searchMoves(alpha, beta, depth, ply int, first game.Cell) (best int, bestCell game.Cell) {
	cells, forced := s.candidates()
	moves := s.list(&cells, first)
	defer s.release(moves)
	best = -won + ply + 4 // what a move that ignores a threat gets
	for i := range moves {
		// Late moves are left out, unless the early ones all lose.
		if !forced && i >= 3+depth*depth/2+depth && (best > -decided || i >= 24) {
			break
		}
		c, floor := pick(moves, i), max(alpha, best)
		score := floor + 1
		if i > 0 {
			less := s.reduction(c, depth, i, forced, beta > alpha+1)
			if score = s.try(c, floor, floor+1, depth-1-less, ply); score > floor && less > 0 {
				score = s.try(c, floor, floor+1, depth-1, ply)
			}
		}
		if score > floor && (i == 0 || score < beta) {
			score = s.try(c, floor, beta, depth-1, ply)
		}
		if score > best {
			best, bestCell = score, c
		}
		if best >= beta || s.budget.Out() {
			break
		}
	}
	return best, bestCell
}

// reduction returns how many plies less to give the move in some place of the order.
func (s *Searcher) reduction(c game.Cell, depth, place int, forced, principal bool) int {
	less := int(reductions[depth][min(place, len(reductions[0])-1)])
	if principal || forced {
		less = max(0, less-1)
	}
	if mine := &s.threats[s.turn]; forced && mine[makesFour].has(c) && !mine[makesLivelyFour].has(c) {
		less++ // such a four mostly just puts the threat off
	}
	return less
}
