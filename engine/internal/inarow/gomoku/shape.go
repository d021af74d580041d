package gomoku

import (
	"cmp"
	"math/bits"
)

// A shape is what a side would get along one direction by marking a free cell.
// An open shape is one that a further mark turns into the next open shape; an
// open four has two ways to make five, and cannot be blocked.
type shape uint8

const (
	dead shape = iota // no room for a line
	one               // or anything that lacks more marks than that
	openOne
	two
	openTwo
	wideTwo // open, with one more way to grow
	widestTwo
	three
	openThree
	wideThree
	four
	openFour
	five
	shapeCount
)

// classify returns the shape at the middle of 2*line-1 cells, given as bits.
func classify(line int, own, blocked uint64) shape {
	own |= 1 << (line - 1)
	need := line
	var ways []uint64 // the missing cells of each line that lacks only need marks
	for start := range line {
		window := uint64(1<<line-1) << start
		missing := window &^ own
		switch n := bits.OnesCount64(missing); {
		case window&blocked != 0 || n > need:
		case n < need:
			need, ways = n, append(ways[:0], missing)
		case ways[len(ways)-1] != missing:
			ways = append(ways, missing)
		}
	}
	// Two ways that differ in one cell become an open four once the cells that
	// they share are marked.
	var open shape
	for i := 1; i < len(ways); i++ {
		if bits.OnesCount64(ways[i-1]^ways[i]) == 2 {
			open++
		}
	}
	switch {
	case len(ways) == 0:
		return dead
	case need == 0:
		return five
	case need == 1:
		return min(four+open, openFour)
	case need == 2:
		return min(three+open, wideThree)
	case need == 3:
		return min(two+open, widestTwo)
	}
	return min(one+open, openOne)
}

// A shapePair is X's shape and O's in a byte, with the bits turned over so that 0 can stand for none.
type shapePair uint8

// spread puts X's shape in bits 0-3, and O's in bits 16-19.
func (p shapePair) spread() uint32 { return uint32(^p) * 0x1001 & 0xF000F }

// A shapeMemo remembers the shapes of both sides for each run of cells met.
type shapeMemo struct {
	line  int
	span  uint        // 2*line-1
	dense []shapePair // for short lines, by run
	other map[[2]uint64]shapePair
}

const (
	longestDenseLine = 6 // 4 MiB, little of it ever touched
	mostSparseRuns   = 1 << 14
)

func newShapeMemo(line int) shapeMemo {
	m := shapeMemo{line: line, span: uint(2*line - 1), other: map[[2]uint64]shapePair{}}
	if line <= longestDenseLine {
		m.dense = make([]shapePair, 1<<(2*m.span))
	}
	return m
}

// recall returns what [shapeMemo.learn] would, or 0 if that is not at hand.
func (m *shapeMemo) recall(x, o uint64) shapePair {
	if i := x<<(m.span&63) | o; i < uint64(len(m.dense)) {
		return m.dense[i]
	}
	return 0
}

// learn returns the shapes at the middle of a run. A cell beyond the edge is set in both x and o.
func (m *shapeMemo) learn(x, o uint64) shapePair {
	if both := cmp.Or(m.recall(x, o), m.other[[2]uint64{x, o}]); both != 0 {
		return both
	}
	both := ^shapePair(classify(m.line, x, o) | classify(m.line, o, x)<<4)
	if m.dense != nil {
		m.dense[x<<m.span|o] = both
		return both
	}
	if len(m.other) >= mostSparseRuns {
		clear(m.other)
	}
	m.other[[2]uint64{x, o}] = both
	return both
}
