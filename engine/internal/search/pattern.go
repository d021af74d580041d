package search

import "sync"

// A pattern is a side's four shapes at a free cell, four bits to a direction.
type pattern uint16

func (p pattern) along(direction int) shape { return shape(p >> (4 * direction) & 15) }

// A threat is a kind of forcing move. A cell may be several kinds at once.
const (
	makesFive   = iota
	makesDouble // two ways to make five: an open four, or two fours
	makesFour
	makesThree // an open three
	threatKinds
)

// A worth is all that the search knows of a pattern.
type worth struct {
	mover, waiter int16 // its part of the evaluation, by whether its side is to move
	order         int16 // how promising it is as a move
	threats       uint8 // a bit for each kind
}

type worthTable [1 << 16]worth

var worths = sync.OnceValue(func() *worthTable { return tabulate(&tuned) })

func tabulate(w *weights) *worthTable {
	table := new(worthTable)
patterns:
	for p := range table {
		var shapes [4]shape
		for d := range shapes {
			if shapes[d] = pattern(p).along(d); shapes[d] >= shapeCount {
				continue patterns
			}
		}
		table[p] = worth{w.mover.sum(shapes), w.waiter.sum(shapes), w.order.sum(shapes), threatsOf(shapes)}
	}
	return table
}

func threatsOf(shapes [4]shape) uint8 {
	var kinds uint8
	for _, s := range shapes {
		switch {
		case s == five:
			return 1 << makesFive
		case s == openFour, s == four && kinds&(1<<makesFour) != 0:
			kinds |= 1<<makesDouble | 1<<makesFour
		case s == four:
			kinds |= 1 << makesFour
		case s >= openThree:
			kinds |= 1 << makesThree
		}
	}
	return kinds
}

// weights hold what patterns are worth.
type weights struct{ mover, waiter, order pairWeights }

// pairWeights give a weight to each pair of shapes, the greater first. A pattern
// is worth the sum over its six pairs of directions.
type pairWeights [shapeCount][shapeCount]int16

func (w *pairWeights) sum(shapes [4]shape) int16 {
	var sum int16
	for i, a := range shapes {
		for _, b := range shapes[:i] {
			sum += w[max(a, b)][min(a, b)]
		}
	}
	return sum
}
