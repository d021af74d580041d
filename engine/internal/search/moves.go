package search

import (
	"math"
	"math/bits"

	"tictactoe.example/ttt.git/game"
)

// Scores are for the side to move. A win in n plies is won-n, and an estimate
// stays below decided.
const (
	won      = 30000
	decided  = won - 2*maxCells
	infinite = won + 1
)

// settled returns the score of a position that the threats on the board decide,
// ply moves from the root, or 0.
func (b *board) settled(ply int) int {
	mine, theirs := &b.threats[b.turn], &b.threats[1-b.turn]
	switch {
	case !mine[makesFive].empty():
		return won - ply - 1
	case !theirs[makesFive].empty():
		if theirs[makesFive].size() > 1 {
			return -won + ply + 2
		}
	case !mine[makesDouble].empty():
		return won - ply - 3
	}
	return 0
}

// defences returns every move that might not lose to the opponent's threat of a
// double: a four, which gains time, or a mark that spoils all the doubles. A mark
// spoils one only on its cell or in one of its fours. The set may be too big, but
// is never too small.
func (b *board) defences() cellSet {
	them := 1 - b.turn
	cells := b.free
	for double := range b.threats[them][makesDouble].all() {
		var spoilers cellSet
		spoilers.add(double)
		for d, at := range &b.places[double] {
			if b.patterns[double][them].along(d) < four {
				continue
			}
			ray := &b.rays[at.ray]
			own, blocked := ray[them]>>at.index, ray[b.turn]>>at.index
			for start := range b.reach + 1 {
				window := (uint64(2)<<b.reach - 1) << start
				if missing := window &^ own &^ (1 << b.reach); window&blocked == 0 && missing&(missing-1) == 0 {
					spoilers.add(double + game.Cell(bits.TrailingZeros64(missing)-int(b.reach))*b.steps[d])
				}
			}
		}
		cells.intersect(&spoilers)
	}
	cells.unite(&b.threats[b.turn][makesFour])
	return cells
}

// candidates returns the moves to consider in a position that is not settled,
// and whether a threat has narrowed them.
func (b *board) candidates() (cells cellSet, forced bool) {
	theirs := &b.threats[1-b.turn]
	switch {
	case !theirs[makesFive].empty():
		return theirs[makesFive], true
	case !theirs[makesDouble].empty():
		return b.defences(), true
	}
	cells = b.near
	if cells.intersect(&b.free); cells.empty() {
		return b.free, false
	}
	return cells, false
}

// promise says how good a move looks before it is searched.
func (b *board) promise(c game.Cell) int32 {
	p := &b.patterns[c]
	return int32(b.worths[p[b.turn]].own) + int32(b.worths[p[1-b.turn]].block)
}

// A move is a cell with its place in the order of the search.
type move struct {
	cell  int32
	order int32
}

// list returns some cells as moves, with first (unless it is 0) before all others. Pass them to
// release afterwards.
func (s *Searcher) list(cells *cellSet, first game.Cell) []move {
	base := len(s.moves)
	for c := range cells.all() {
		m := move{int32(c), s.promise(c)}
		if c == first {
			m.order = math.MaxInt32
		}
		s.moves = append(s.moves, m)
	}
	return s.moves[base:]
}

func (s *Searcher) release(moves []move) { s.moves = s.moves[:len(s.moves)-len(moves)] }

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
