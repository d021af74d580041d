package gomoku

import (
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
	switch {
	case b.can(b.turn, makesFive):
		return won - ply - 1
	case b.can(1-b.turn, makesFive):
		if new(b.cells(1-b.turn, makesFive)).size() > 1 {
			return -won + ply + 2
		}
	case b.can(b.turn, makesDouble):
		return won - ply - 3
	}
	return 0
}

// defences returns every move that might not lose to the opponent's threat of a
// double: a four, which gains time, or a mark that spoils all the doubles. A mark
// spoils one only on its cell or in one of its fours. The set may be too big, but
// is never too small.
func (b *board) defences() cellSet {
	cells := b.free
	for double := range new(b.cells(1-b.turn, makesDouble)).all() {
		cells.intersect(new(b.spoilers(double)))
	}
	cells.unite(new(b.cells(b.turn, makesFour)))
	return cells
}

// spoilers returns the cell of one of the opponent's doubles, and those that would complete its fours.
func (b *board) spoilers(double game.Cell) (cells cellSet) {
	them := 1 - b.turn
	cells.add(double)
	for d, at := range &b.places[double] {
		if b.outlooks[double].pattern(them).along(d) < four {
			continue
		}
		ray := &b.rays[at.ray]
		own, blocked := ray[them]>>at.index, ray[b.turn]>>at.index
		for start := range b.reach + 1 {
			window := (uint64(2)<<b.reach - 1) << start
			if missing := window &^ own &^ (1 << b.reach); window&blocked == 0 && missing&(missing-1) == 0 {
				cells.add(double + game.Cell(bits.TrailingZeros64(missing)-int(b.reach))*b.steps[d])
			}
		}
	}
	return cells
}

// candidates returns the moves to consider in a position that is not settled,
// and whether a threat has narrowed them.
func (b *board) candidates() (cells cellSet, forced bool) {
	switch {
	case b.can(1-b.turn, makesFive):
		return b.cells(1-b.turn, makesFive), true
	case b.can(1-b.turn, makesDouble):
		return b.defences(), true
	}
	cells = b.near
	cells.intersect(&b.free)
	if cells.empty() {
		return b.free, false
	}
	return cells, false
}
