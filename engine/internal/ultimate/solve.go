package ultimate

import (
	"math/bits"

	"tictactoe.example/ttt.git/engine/internal/core"
	"tictactoe.example/ttt.git/game"
)

// This is alpha-beta with no guessing: it prunes only by the bounds below, so what it finds is
// proven. Its scores are those of search.go.

// A fact is the bounds that are proven on a position's score.
type fact struct {
	low, high int16
	best      move
	_         [3]byte
}

// result proves who wins, without the distance.
func (u *Core) result(b *board) core.Proof {
	return u.proof(b, max(-1, min(1, u.solve(b, -1, 1))), 0)
}

// shortest proves who wins, and how soon. It looks for ever longer wins, so it finds a short one
// even where the end of the game is out of reach.
func (u *Core) shortest(b *board) core.Proof {
	for plies := 1; plies <= b.open() && !u.budget.Out(); plies++ {
		score := won - int(b.ply) - plies
		if u.solve(b, score-1, score) >= score {
			return u.proof(b, score, plies)
		}
		if u.solve(b, -score, 1-score) <= -score {
			return u.proof(b, -score, plies)
		}
	}
	return u.proof(b, 0, 0)
}

// proof finds a move that scores at least score, which the position is known to do unless that is
// a loss of unknown length.
func (u *Core) proof(b *board, score, plies int) core.Proof {
	found := core.Proof{Known: true, Plies: plies}
	mover := game.X + game.Mark(b.turn())
	if score > 0 {
		found.Winner = mover
	} else if score < 0 {
		found.Winner = mover.Other()
	}
	list := u.candidates(b, noMove, &plainTaste, false)
	defer u.release(list)
	for i := 0; i < len(list) && found.Best == 0; i++ {
		m, next := pick(list, i), *b
		u.play(&next, m)
		if score == -1 || -u.solve(&next, -score, 1-score) >= score {
			found.Best = m.cell()
		}
	}
	if u.budget.Out() {
		return core.Proof{}
	}
	return found
}

// solve returns the score if it is strictly between alpha and beta, and otherwise a bound. The
// result means nothing once the budget has run out.
func (u *Core) solve(b *board, alpha, beta int) int {
	if score, ok := u.settled(b); u.budget.Spend() || ok {
		return score
	}
	low, high := -u.soonest(b, 1-b.turn()), u.soonest(b, b.turn())
	key, first := b.key(), noMove
	if entry, ok := u.facts.Get(key); ok {
		low, high, first = max(low, int(entry.low)), min(high, int(entry.high)), entry.best
	}
	switch {
	case low >= beta || low == high:
		return low
	case high <= alpha:
		return high
	}
	alpha, beta = max(alpha, low), min(beta, high)

	list := u.candidates(b, first, &plainTaste, false)
	defer u.release(list)
	best := -infinite
	for i := 0; i < len(list) && best < beta; i++ {
		m, next := pick(list, i), *b
		u.play(&next, m)
		score := -u.solve(&next, -beta, -max(alpha, best))
		if u.budget.Out() {
			return 0
		}
		if score > best {
			best, first = score, m
		}
	}
	if best > alpha {
		low = best
	}
	if best < beta {
		high = best
	}
	u.facts.Put(key, fact{low: int16(low), high: int16(high), best: first})
	return best
}

// soonest returns the best score that a side could get if the other helped, or 0 if it cannot win.
// A row takes all the marks that its three boards lack. A majority takes enough boards, and a move
// for each one that is still open.
func (u *Core) soonest(b *board, side int) int {
	var n [9]int
	within := 0
	for i := range n {
		n[i] = int(u.small(b, i).need[side])
		if n[i] < never {
			within++
		}
	}
	byCentre := n[4] + min(n[0]+n[8], n[1]+n[7], n[2]+n[6], n[3]+n[5])
	byTopLeft := n[0] + min(n[1]+n[2], n[3]+n[6])
	byBottomRight := n[8] + min(n[6]+n[7], n[2]+n[5])
	marks := min(byCentre, byTopLeft, byBottomRight)
	plies := 2 * marks
	if side == b.turn() {
		plies--
	}
	if u.majority && within > bits.OnesCount16(b.won[1-side]) {
		plies = min(plies, 9-bits.OnesCount16(b.closed))
	}
	if int(b.ply)+plies > 81 {
		return 0
	}
	return won - int(b.ply) - plies
}
