package ultimate

import (
	"math"
	"math/bits"
)

// A candidate is a move with its place in the order of a search.
type candidate struct {
	move    move
	glimpse int16 // if it was foreseen
	order   int32
}

// fatalOrder is that of a move that lets the opponent win at once.
const fatalOrder = math.MinInt32

// candidates returns the legal moves, with first (unless it is noMove) before all others. To
// foresee orders them by a glimpse at each, which is too slow near the leaves. Pass them to release
// afterwards.
func (u *Core) candidates(b *board, first move, by *taste, foresee bool) []candidate {
	base, history, fatal := len(u.stack), &u.history[b.turn()], u.fatalTiles(b)
	for boards := b.active; boards != 0; boards &= boards - 1 {
		small := bits.TrailingZeros16(boards)
		tiles := u.tilesOf(b, small)
		for free := b.free(small); free != 0; free &= free - 1 {
			m := move(small<<4 | bits.TrailingZeros16(free))
			c := candidate{move: m}
			switch {
			case m == first:
				c.order = math.MaxInt32
			case fatal>>m.tile()&1 != 0:
				c.order = fatalOrder
			case foresee:
				c.glimpse = int16(u.glimpse(b, m))
				c.order = history[m]/8 + int32(c.glimpse)*orderUnit
			default:
				c.order = history[m] + by.appeal(&tiles, m.tile())
			}
			u.stack = append(u.stack, c)
		}
	}
	return u.stack[base:]
}

func (u *Core) release(list []candidate) { u.stack = u.stack[:len(u.stack)-len(list)] }

// A taste is the appeal of what a move does in its own board, and of where it sends the opponent.
type taste struct {
	wins, blocks, threatens int32
	frees, gives            int32 // it lets them play anywhere; it lets them win a board
}

var (
	// plainTaste is a person's, and suits the end of a game.
	plainTaste = taste{wins: 4000, blocks: 1500, threatens: 1000, frees: -3000, gives: -2500}
	// searchersTaste was fitted with the gambles.
	searchersTaste = taste{wins: 3400, blocks: 2800, threatens: 300, frees: -4500, gives: 800}
)

// tileSets tell which of the mover's tiles in one small board do each thing that a [taste] weighs.
type tileSets struct{ wins, blocks, threatens, frees, gives nine }

func (t *tables) tilesOf(b *board, small int) tileSets {
	me := b.turn()
	return tileSets{
		wins:      t.completing[b.tiles[me][small]],
		blocks:    t.completing[b.tiles[1-me][small]],
		threatens: t.small(b, small).threatening[me],
		frees:     b.closed,
		gives:     b.hot[1-me],
	}
}

func (by *taste) appeal(sets *tileSets, tile int) (appeal int32) {
	bit := nine(1) << tile
	switch {
	case sets.wins&bit != 0:
		appeal = by.wins
	case sets.blocks&bit != 0:
		appeal = by.blocks
	case sets.threatens&bit != 0:
		appeal = by.threatens
	}
	if sets.frees&bit != 0 {
		return appeal + by.frees
	}
	if sets.gives&bit != 0 {
		return appeal + by.gives
	}
	return appeal
}

// credit raises the history of a good move, and lowers those of the moves that failed before it; each by less as it
// nears its limit.
func (u *Core) credit(n *node, good move, failed []candidate) {
	const limit = 4000
	history := &u.history[n.turn()]
	bonus := int32(min(32+28*n.depth*n.depth/(onePly*onePly), 1000))
	history[good] += bonus - history[good]*bonus/limit
	penalty := bonus * 3 / 4
	for _, c := range failed {
		history[c.move] -= penalty + history[c.move]*penalty/limit
	}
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
	next := *b
	u.budget.Spend()
	u.advance(&next, b, m)
	if score, ok := u.settled(&next); ok {
		return -score
	}
	return -u.evaluate(&next)
}

// orderUnit is how much of a foreseen move's order stands for a point of score.
const orderUnit = 64
