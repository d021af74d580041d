package ultimate

import (
	"math/bits"

	"tictactoe.example/ttt.git/engine/internal/grid"
)

// This is a principal variation search. It looks less deep at late moves, so its scores are
// estimates, even those that look like wins.

// A score is for the side to move. A win that ends with n marks on the board is won-n, wherever
// its position is met; an estimate stays below decided.
const (
	won      = 30000
	decided  = won - 100
	infinite = won + 1
	// fallMargin is how far a score is thought able to fall for each ply of depth.
	fallMargin = 60
)

// A guess is what a search of some depth found in a position.
type guess struct {
	key             uint64
	score           int16
	depth           int8
	best            move
	atLeast, atMost bool // both, for an exact score
}

// settled returns the score of a game that is over, or that the mover can win at once.
func (u *Core) settled(b *board) (score int, ok bool) {
	if sign, over := u.ended(b); over {
		return sign * (won - int(b.ply)), true
	}
	return won - int(b.ply) - 1, u.winsNow(b)
}

// search returns the score if it is strictly between alpha and beta, and otherwise a bound. The
// result means nothing once the budget has run out.
func (u *Core) search(b *board, alpha, beta, depth int) int {
	if score, ok := u.settled(b); u.budget.Spend() || ok {
		return score
	}
	if depth <= 0 {
		return u.quiesce(b, alpha, beta)
	}
	key, first := b.key(), noMove
	entry := u.guesses.At(key)
	if score := int(entry.score); entry.key == key {
		if int(entry.depth) >= depth && (entry.atLeast && score >= beta || entry.atMost && score <= alpha) {
			return score
		}
		first = entry.best
	}
	if beta == alpha+1 && depth <= 4 && max(beta, -beta) < decided {
		if score := u.estimate(b); score-fallMargin*(depth+1) >= beta {
			return score
		}
	}
	score, best := u.searchMoves(b, alpha, beta, depth, first)
	if !u.budget.Out() {
		*entry = guess{key, int16(score), int8(depth), best, score > alpha, score < beta}
	}
	return score
}

func (u *Core) searchMoves(b *board, alpha, beta, depth int, first move) (best int, bestMove move) {
	list := u.candidates(b, first)
	defer u.release(list)
	if best = -infinite; len(list) == 1 {
		depth++ // a forced move costs no depth
	}
	for i := range list {
		m := pick(list, i)
		if score := u.try(b, m, max(alpha, best), beta, depth, i); score > best {
			best, bestMove = score, m
		}
		if best >= beta || u.budget.Out() {
			u.credit(b.turn(), m, int32(min(16*depth*depth, 1000)))
			for _, failed := range list[:i] {
				u.credit(b.turn(), failed.move, -int32(min(8*depth*depth, 500)))
			}
			break
		}
	}
	return best, bestMove
}

// try scores the move in some place of the order. A later one must first pass a cheap test.
func (u *Core) try(b *board, m move, alpha, beta, depth, place int) int {
	next := *b
	u.play(&next, m)
	if place > 0 {
		less := 0
		if place >= 2 && depth >= 3 && next.won == b.won {
			less = 1 + place/6 + depth/9
		}
		score := -u.search(&next, -alpha-1, -alpha, depth-1-less)
		if score > alpha && less > 0 {
			score = -u.search(&next, -alpha-1, -alpha, depth-1)
		}
		if score <= alpha || score >= beta {
			return score
		}
	}
	return -u.search(&next, -beta, -alpha, depth-1)
}

// quiesce lets the mover win small boards until nothing more hangs.
func (u *Core) quiesce(b *board, alpha, beta int) int {
	best := u.estimate(b)
	for boards := b.active; boards != 0 && best < beta; boards &= boards - 1 {
		small := bits.TrailingZeros16(boards)
		for tiles := u.takers(b, b.turn(), small); tiles != 0 && best < beta; tiles &= tiles - 1 {
			next := *b
			u.play(&next, move(small<<4|bits.TrailingZeros16(tiles)))
			best = max(best, -u.search(&next, -beta, -max(alpha, best), 0))
		}
	}
	return best
}

// estimate is the evaluation, with a little noise that varies the play.
func (u *Core) estimate(b *board) int { return u.evaluate(b) + int(grid.Mix(b.marks^u.salt)&3) }

// deepen searches ever deeper, brings the best of the moves to the front, and returns its score.
func (u *Core) deepen(b *board, moves []move) int {
	score := u.evaluate(b)
	for depth := 1; depth <= b.open()+2 && max(score, -score) < decided && !u.budget.Out(); depth++ {
		best := -infinite
		for i, m := range moves {
			found := u.try(b, m, best, infinite, depth, i)
			if u.budget.Out() {
				break
			}
			if found > best {
				best, score = found, found
				copy(moves[1:i+1], moves[:i])
				moves[0] = m
			}
		}
	}
	return score
}
