package gomoku

import (
	"math"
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

// An ordering is the weights, with those of the pairs summed for each kind.
type ordering struct {
	weights [orderWeights]int16
	kinds   []struct {
		own, other int16
		greatest   shape
	}
}

func newOrdering(weights []int16) ordering {
	kinds := sharedCatalogue().kinds
	o := ordering{weights: [orderWeights]int16(weights)}
	o.kinds = slices.Grow(o.kinds, len(kinds))[:len(kinds)]
	for i, k := range kinds {
		o.kinds[i].greatest = k[0]
		for _, pair := range k.pairs() {
			o.kinds[i].own += weights[ownWeights+pair]
			o.kinds[i].other += weights[otherWeights+pair]
		}
	}
	return o
}

// A bearing is how one cell lies from another, up to symmetry: 0 for far away, or for no cell.
const bearings = 16

// bearingOf numbers the offsets of up to four columns and rows.
var bearingOf = func() (table [2 * spotRow * game.MaxSide]uint8) {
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

func (b *board) bearing(from, to game.Cell) int {
	if from == 0 {
		return 0
	}
	return int(bearingOf[len(bearingOf)/2+int(b.spots[to]-b.spots[from])])
}

// A move is a cell with its place in the order of the search.
type move struct {
	cell  int32
	order int32
}

// list returns some cells as moves, each with its promise. Pass them to release afterwards.
func (s *Searcher) list(cells *cellSet) []move {
	base := len(s.moves)
	o := &s.judge.order[s.mood()]
	for c := range cells.all() {
		own, other := o.kinds[s.outlooks[c].kinds[s.turn]], o.kinds[s.outlooks[c].kinds[1-s.turn]]
		promise := int32(own.own) + int32(other.other)
		promise += int32(o.weights[bothWeights+16*int(own.greatest)+int(other.greatest)])
		promise += int32(o.weights[lastWeights+s.bearing(s.last, c)])
		promise += int32(o.weights[formerWeights+s.bearing(s.former, c)])
		s.moves = append(s.moves, move{int32(c), promise})
	}
	return s.moves[base:]
}

func (s *Searcher) release(moves []move) { s.moves = s.moves[:len(s.moves)-len(moves)] }

// promote puts the move on a cell, if there is one, before all others. It returns the greatest order
// of those others.
func promote(moves []move, first game.Cell) (likeliest int32) {
	likeliest = math.MinInt32
	for i, m := range moves {
		if game.Cell(m.cell) == first {
			moves[i].order = math.MaxInt32
		} else {
			likeliest = max(likeliest, m.order)
		}
	}
	return likeliest
}

// pick swaps the best of moves[i:] into moves[i], and returns it. Most nodes try
// few moves, so this beats sorting.
func pick(moves []move, i int) game.Cell {
	best := i
	for j := i + 1; j < len(moves); j++ {
		if moves[j].order > moves[best].order {
			best = j
		}
	}
	moves[i], moves[best] = moves[best], moves[i]
	return game.Cell(moves[i].cell)
}
