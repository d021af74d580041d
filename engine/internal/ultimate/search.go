package ultimate

import (
	"slices"

	"tictactoe.example/ttt.git/engine/internal/core"
)

// This is a principal variation search. It looks less deep at late moves, so its scores are
// estimates, even those that look like wins.

// A score is for the side to move. A win that ends with n marks on the board is won-n, wherever
// its position is met; an estimate stays below decided.
const (
	won      = 30000
	decided  = won - 100
	infinite = won + 1
	// How far a score is thought able to fall, and a move to rise above its glimpse, for each ply
	// of depth.
	fallMargin = 30
	riseMargin = 20
)

// A guess is what a search of some depth found in a position.
type guess struct {
	score           int32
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
		return u.evaluate(b)
	}
	key, first := b.key(), noMove
	if entry, ok := u.guesses.Get(key); ok {
		score := int(entry.score)
		if int(entry.depth) >= depth && (entry.atLeast && score >= beta || entry.atMost && score <= alpha) {
			return score
		}
		first = entry.best
	}
	if beta == alpha+1 && depth <= 6 && max(beta, -beta) < decided {
		if score := u.evaluate(b); score-fallMargin*(depth+1) >= beta {
			return score
		}
	}
	score, best := u.searchMoves(b, alpha, beta, depth, first)
	if !u.budget.Out() {
		u.guesses.Put(key, guess{int32(score), int8(depth), best, score > alpha, score < beta})
	}
	return score
}

func (u *Core) searchMoves(b *board, alpha, beta, depth int, first move) (best int, bestMove move) {
	foreseen := depth >= 3
	list := u.candidates(b, first, foreseen)
	defer u.release(list)
	best = -infinite
	for i := range list {
		m, floor, less := pick(list, i), max(alpha, best), 0
		if foreseen && i > 0 {
			short := floor - int(list[i].order/orderUnit)
			if short > riseMargin*(depth+1) && best > -decided {
				break
			}
			less = reduction(depth, i, short)
		}
		if score := u.try(b, m, floor, beta, depth, i, less); score > best {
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

// reduction returns how many plies less to give a move in some place of the order, whose glimpse
// falls that far short of the score to beat.
func reduction(depth, place, short int) int {
	sixteenths := 7 + core.Log(depth)*core.Log(place+1)/20 + max(-100, min(200, short))/4
	return max(0, min(depth-1, sixteenths/16))
}

// try scores the move in some place of the order. A later one must first pass a cheap test, which
// is some plies less deep.
func (u *Core) try(b *board, m move, alpha, beta, depth, place, less int) int {
	var next board
	u.advance(&next, b, m)
	if place > 0 {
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

// A rootMove is a move with a bonus that is added to its score, for the sake of variety.
type rootMove struct {
	move
	bonus int
}

// deepen searches ever deeper, brings the best of the moves to the front, and returns its score.
func (u *Core) deepen(b *board, moves []rootMove) int {
	u.look(b)
	var glimpses [256]int
	for _, m := range moves {
		glimpses[m.move] = u.glimpse(b, m.move)
	}
	slices.SortStableFunc(moves, func(x, y rootMove) int { return glimpses[y.move] - glimpses[x.move] })
	score := glimpses[moves[0].move]
	for depth := 2; depth <= b.open()+2 && max(score, -score) < decided && !u.budget.Out(); depth++ {
		best := -infinite
		for i, m := range moves {
			if i > 0 && max(best, -best) >= decided {
				m.bonus = 0 // only the quickest win will do, or the slowest loss
			}
			found := u.try(b, m.move, best-m.bonus, infinite, depth, i, reduction(depth, i, 0)/2)
			if u.budget.Out() {
				break
			}
			if max(found, -found) >= decided {
				m.bonus = 0
			}
			if found+m.bonus > best {
				best, score = found+m.bonus, found
				copy(moves[1:i+1], moves[:i])
				moves[0] = m
			}
		}
	}
	return score
}
