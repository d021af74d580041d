package gomoku

import (
	"math"
	"math/bits"
	"slices"

	"tictactoe.example/ttt.git/game"
)

// A move's promise is the log-odds that a search would choose it, in units of orderUnit. It is the
// sum of some weights, which lie in this order:
const (
	ownWeights    = 0                                // by pair of the mover's shapes on the cell
	otherWeights  = ownWeights + pairCount           // the same for the opponent's
	bothWeights   = otherWeights + pairCount         // by the greatest shape of each
	lastWeights   = bothWeights + int(shapeCount)*16 // by the bearing from the last move
	formerWeights = lastWeights + bearings           // and from the one before
	orderWeights  = formerWeights + bearings
	orderUnit     = 256
)

// An ordering is the weights, laid out for speed.
type ordering struct {
	kinds        []kindWeights
	both         [256]int16            // by the greatest shapes
	last, former [len(bearingOf)]int16 // by offset
}

// kindWeights are those of a kind's pairs, summed.
type kindWeights struct {
	own, other int16
	greatest   shape
}

func newOrdering(weights []int16) *ordering {
	kinds := sharedCatalogue().kinds
	o := &ordering{kinds: make([]kindWeights, len(kinds))}
	for i, k := range kinds {
		o.kinds[i].greatest = k[0]
		for _, pair := range k.pairs() {
			o.kinds[i].own += weights[ownWeights+pair]
			o.kinds[i].other += weights[otherWeights+pair]
		}
	}
	copy(o.both[:], weights[bothWeights:lastWeights])
	for offset, bearing := range bearingOf {
		o.last[offset] = weights[lastWeights+int(bearing)]
		o.former[offset] = weights[formerWeights+int(bearing)]
	}
	return o
}

// A bearing is how one cell lies from another, up to symmetry: 0 for far away, or for no cell.
const bearings = 16

// bearingOf numbers the offsets of up to four columns and rows.
var bearingOf = func() (table [offsets]uint8) {
	for column := -4; column <= 4; column++ {
		for row := -4; row <= 4; row++ {
			a, b := max(column, -column), max(row, -row)
			table[len(table)/2+row*spotRow+column] = uint8(max(a, b)*(max(a, b)+1)/2 + min(a, b))
		}
	}
	return table
}()

// spotRow is the width of a board on which an offset tells its columns and rows.
const spotRow = 2 * game.MaxSide

const (
	offsets = 4096  // more than there are, so that nowhere has room
	nowhere = -1024 // the spot of no cell, which is far from all
)

// offset returns the index in bearingOf for one cell as seen from another.
func (b *board) offset(from, to game.Cell) uint {
	return uint(b.spots[to]-b.spots[from]+offsets/2) % offsets
}

// A move is a cell, under its place in the order of the search. So the greatest is the one to try first.
type move int32

func newMove(c game.Cell, order int32) move { return move(order*cellRoom + cellRoom - 1 - int32(c)) }

func (m move) cell() game.Cell { return game.Cell(^m & (cellRoom - 1)) }
func (m move) order() int32    { return int32(m >> cellBits) }

// list returns some cells as moves, each with its promise and its merit. Pass them to release afterwards.
func (s *Searcher) list(cells *cellSet, merits *merits) []move {
	base := len(s.moves)
	s.moves = slices.Grow(s.moves, maxCells)
	room, n := (*[maxCells]move)(s.moves[base:base+maxCells]), 0
	b, o := s.board, s.judge.order[s.mood()]
	me := b.turn & 1
	for i, word := range cells {
		for ; word != 0; word &= word - 1 {
			c := game.Cell(64*i+bits.TrailingZeros64(word)) % cellRoom
			own, other := &o.kinds[b.outlooks[c].kinds[me]], &o.kinds[b.outlooks[c].kinds[1-me]]
			promise := own.own + other.other + o.both[own.greatest<<4|other.greatest]
			promise += o.last[b.offset(b.last, c)] + o.former[b.offset(b.former, c)]
			room[n] = newMove(c, int32(promise+merits[c]>>3))
			n++
		}
	}
	s.moves = s.moves[:base+n]
	return s.moves[base:]
}

func (s *Searcher) release(moves []move) { s.moves = s.moves[:len(s.moves)-len(moves)] }

// promote puts the move on a cell, if there is one, before all others. It returns the greatest order
// of those others.
func promote(moves []move, first game.Cell) (likeliest int32) {
	greatest := move(math.MinInt32)
	for i, m := range moves {
		if m.cell() == first {
			moves[i] = newMove(first, math.MaxInt16)
		} else {
			greatest = max(greatest, m)
		}
	}
	return greatest.order()
}

// pick swaps the best of moves[i:] into moves[i], and returns it. Most nodes try
// few moves, so this beats sorting.
func pick(moves []move, i int) game.Cell {
	rest := moves[i:]
	best := rest[0]
	for j, m := range rest[1:] {
		rest[j+1] = min(best, m)
		best = max(best, m)
	}
	rest[0] = best
	return best.cell()
}
