package search

import (
	"iter"
	"slices"
	"sync"
)

// A pattern is a side's four shapes at a free cell, four bits to a direction.
type pattern uint16

func (p pattern) along(direction int) shape { return shape(p >> (4 * direction) & 15) }

// A threat is a kind of forcing move. A cell may be several kinds at once.
const (
	makesFive   = iota
	makesDouble // two ways to make five: an open four, or two fours
	makesFour
	makesLivelyFour // a four that also makes an open two or better
	makesThree      // an open three
	threatKinds
)

// A worth is all that the search knows of a pattern.
type worth struct {
	mover, waiter int16 // its part of the evaluation, by whether its side is to move
	own, block    int16 // how promising it is as a move, for its side and for the other
	threats       uint8 // a bit for each kind
}

// fine is how many points of a worth make one of a score.
const fine = 8

type worthTable [1 << 16]worth

var worths = sync.OnceValue(func() *worthTable {
	table := new(worthTable)
	for p, shapes := range allPatterns() {
		w := &table[p]
		w.threats = threatsOf(shapes)
		for a, b := range pairsOf(shapes) {
			w.mover += tuned.mover[a][b]
			w.waiter += tuned.waiter[a][b]
			w.own += tuned.own[a][b]
			w.block += tuned.block[a][b]
		}
	}
	return table
})

func threatsOf(shapes [4]shape) uint8 {
	var kinds uint8
	lively := false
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
		lively = lively || s >= openTwo && s < four
	}
	if lively && kinds&(1<<makesFour) != 0 {
		kinds |= 1 << makesLivelyFour
	}
	return kinds
}

// weights hold what patterns are worth, as the fields of a [worth].
type weights struct{ mover, waiter, own, block pairWeights }

// pairWeights give a weight to each pair of shapes, the greater first. A pattern is worth the sum
// over its six pairs of directions.
type pairWeights [shapeCount][shapeCount]int16

func pairsOf(shapes [4]shape) iter.Seq2[shape, shape] {
	return func(yield func(shape, shape) bool) {
		for i, a := range shapes {
			for _, b := range shapes[:i] {
				if !yield(max(a, b), min(a, b)) {
					return
				}
			}
		}
	}
}

func allPatterns() iter.Seq2[pattern, [4]shape] {
	return func(yield func(pattern, [4]shape) bool) {
		for i := range 1 << 16 {
			p := pattern(i)
			shapes := [4]shape{p.along(0), p.along(1), p.along(2), p.along(3)}
			if slices.Max(shapes[:]) < shapeCount && !yield(p, shapes) {
				return
			}
		}
	}
}
