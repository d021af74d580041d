package ultimate

import "math"

// A candidate is a move with its place in the order of a search.
type candidate struct {
	move  move
	order int32
}

// candidates returns the legal moves, with first (unless it is noMove) before all others. To
// foresee orders them by a glimpse at each, which is too slow near the leaves. Pass them to release
// afterwards.
func (u *Core) candidates(b *board, first move, foresee bool) []candidate {
	var room [81]move
	base, me := len(u.stack), b.turn()
	for _, m := range b.moves(room[:0]) {
		order := u.history[me][m]
		switch {
		case m == first:
			order = math.MaxInt32
		case foresee:
			order = order/4 + int32(u.glimpse(b, m))*orderUnit
		default:
			order += u.appeal(b, m)
		}
		u.stack = append(u.stack, candidate{m, order})
	}
	return u.stack[base:]
}

func (u *Core) release(list []candidate) { u.stack = u.stack[:len(u.stack)-len(list)] }

// appeal guesses at a move from the board that it is in, and the one to which it sends.
func (u *Core) appeal(b *board, m move) (appeal int32) {
	me, small, tile := b.turn(), m.board(), nine(1)<<m.tile()
	switch {
	case u.completing[b.tiles[me][small]]&tile != 0:
		appeal = 4000
	case u.completing[b.tiles[1-me][small]]&tile != 0:
		appeal = 1500
	case u.completing[b.tiles[me][small]|tile]&b.free(small) != 0:
		appeal = 1000
	}
	switch {
	case b.closed&tile != 0:
		appeal -= 3000
	case u.takers(b, 1-me, m.tile()) != 0:
		appeal -= 2500
	}
	return appeal
}

// credit raises or lowers the history of a move, by less as that nears its limit.
func (u *Core) credit(side int, m move, amount int32) {
	const limit = 4000
	h := &u.history[side][m]
	*h += amount - *h*max(amount, -amount)/limit
}

// pick swaps the best of list[i:] into list[i], and returns it. Most nodes try few moves, so this
// beats sorting.
func pick(list []candidate, i int) move {
	best := i
	for j := i + 1; j < len(list); j++ {
		if list[j].order > list[best].order {
			best = j
		}
	}
	list[i], list[best] = list[best], list[i]
	return list[i].move
}

// glimpse scores a move by the position after it.
func (u *Core) glimpse(b *board, m move) int {
	var next board
	u.budget.Spend()
	u.advance(&next, b, m)
	if score, ok := u.settled(&next); ok {
		return -score
	}
	return -u.evaluate(&next)
}

// orderUnit is how much of a foreseen move's order stands for a point of score.
const orderUnit = 64
