package gomoku

import (
	"iter"
	"math/bits"

	"tictactoe.example/ttt.git/game"
)

// maxCells is above every [game.Cell].
const maxCells = game.MaxSide*game.MaxSide + 1

// cellRoom is the next power of two. An index that is masked to it needs no check.
const (
	cellBits = 9
	cellRoom = 1 << cellBits
)

// A cellSet has a bit for each cell.
type cellSet [maxCells/64 + 1]uint64

func (s *cellSet) flip(c game.Cell)     { s[uint(c)/64] ^= 1 << (uint(c) % 64) }
func (s *cellSet) add(c game.Cell)      { s[uint(c)/64] |= 1 << (uint(c) % 64) }
func (s *cellSet) has(c game.Cell) bool { return s[uint(c)/64]>>(uint(c)%64)&1 != 0 }

func (s *cellSet) empty() bool { return s[0]|s[1]|s[2]|s[3]|s[4]|s[5]|s[6] == 0 }

func (s *cellSet) unite(t *cellSet) {
	for i := range s {
		s[i] |= t[i]
	}
}

func (s *cellSet) intersect(t *cellSet) {
	for i := range s {
		s[i] &= t[i]
	}
}

func (s *cellSet) size() int {
	n := 0
	for _, word := range s {
		n += bits.OnesCount64(word)
	}
	return n
}

// first returns the first cell, or 0.
func (s *cellSet) first() game.Cell {
	for c := range s.all() {
		return c
	}
	return 0
}

func (s *cellSet) all() iter.Seq[game.Cell] {
	return func(yield func(game.Cell) bool) {
		for i, word := range s {
			for ; word != 0; word &= word - 1 {
				if !yield(game.Cell(64*i + bits.TrailingZeros64(word))) {
					return
				}
			}
		}
	}
}
