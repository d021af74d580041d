package ultimate

import (
	_ "embed" // for the weights
	"math/bits"
	"sync"

	"tictactoe.example/ttt.git/engine/internal/network"
)

// weights.bin is written by TestFit.
//
//go:embed weights.bin
var weights []byte

var shape = network.Shape{Features: 64 * groups, Width: 128, Heads: 2 * choices}

var trained = sync.OnceValue(func() *network.Network { return network.New(shape, network.Decode(weights)) })

// The network sees eleven groups of features: one for each small board, and these two.
const (
	bigGroup = 9 + iota
	turnGroup
	groups
)

// choices counts where a mover can be sent: to one of nine boards, or anywhere.
const choices = 10

// A group has a bit for each of its features, with X's and O's side by side.
type group uint64

// with adds a side's features for each member of a set, numbered from first.
func (g group) with(side, first int, set nine) group {
	spread := group(set)
	spread = (spread | spread<<8) & 0x00FF00FF
	spread = (spread | spread<<4) & 0x0F0F0F0F
	spread = (spread | spread<<2) & 0x33333333
	spread = (spread | spread<<1) & 0x55555555
	return g | spread<<(2*first+side)
}

// smallFeatures describes a small board. Once it is closed, its marks no longer matter.
func (t *tables) smallFeatures(tiles [2]nine, need [2]uint8) (g group) {
	const marks, takers, races, twoTakers, won, drawn = 0, 9, 18, 28, 29, 30
	free := allNine &^ (tiles[0] | tiles[1])
	for side := range 2 {
		own, other := min(need[side], 4), min(need[1-side], 4)
		taking := t.completing[tiles[side]] & free
		switch {
		case own == 0:
			return group(0).with(side, won, 1)
		case free == 0:
			g = g.with(side, drawn, 1)
		default:
			g = g.with(side, marks, tiles[side]).with(side, takers, taking)
			if own <= other && other > 0 { // what each side needs, told by the one that is not behind
				g = g.with(side, races+int(other*(other-1)/2+own-1), 1)
			}
			if bits.OnesCount16(taking) > 1 {
				g = g.with(side, twoTakers, 1)
			}
		}
	}
	return g
}

// bigFeatures tells which open boards would complete a side's row, and which are of no use to one.
func (t *tables) bigFeatures(b *board) (g group) {
	const completing, useless = 0, 9
	open := allNine &^ b.closed
	for side, own := range b.won {
		g = g.with(side, completing, t.completing[own]&open)
		g = g.with(side, useless, open&^t.inRowsOf[own|open])
	}
	return g
}

// head tells where the mover was sent, and under which rule for a full board.
func (u *Core) head(b *board) int {
	if u.majority {
		return choices + int(u.choice[b.active])
	}
	return int(u.choice[b.active])
}

func (u *Core) turnFeature(b *board) network.Feature {
	return network.Feature(64*turnGroup + 2*u.head(b) + b.turn())
}

func appendGroup(list []network.Feature, index int, g group) []network.Feature {
	for ; g != 0; g &= g - 1 {
		list = append(list, network.Feature(64*index+bits.TrailingZeros64(uint64(g))))
	}
	return list
}

// features appends all the features of a board.
func (u *Core) features(list []network.Feature, b *board) []network.Feature {
	for i := range 9 {
		list = appendGroup(list, i, u.small(b, i).features)
	}
	return append(appendGroup(list, bigGroup, u.bigFeatures(b)), u.turnFeature(b))
}

// blank is the index of the sums of no features, after those of each ply.
const blank = 82

// look makes b the position from which the network's sums are carried on.
func (u *Core) look(b *board) {
	u.net.Update(u.sums[b.ply], u.sums[blank], u.features(u.added[:0], b), nil)
}

// advance plays a move on next, which is a copy of b, and makes its sums from those of b.
func (u *Core) advance(next, b *board, m move) {
	u.play(next, m)
	was, now := u.small(b, m.board()).features, u.small(next, m.board()).features
	added := appendGroup(append(u.added[:0], u.turnFeature(next)), m.board(), now&^was)
	removed := appendGroup(append(u.removed[:0], u.turnFeature(b)), m.board(), was&^now)
	if next.closed != b.closed {
		was, now = u.bigFeatures(b), u.bigFeatures(next)
		added, removed = appendGroup(added, bigGroup, now&^was), appendGroup(removed, bigGroup, was&^now)
	}
	u.net.Update(u.sums[next.ply], u.sums[b.ply], added, removed)
}

// evaluate estimates, for the side to move, the position at its ply that was last looked at or
// advanced to.
func (u *Core) evaluate(b *board) int { return u.net.Evaluate(u.sums[b.ply], b.turn(), u.head(b)) }
