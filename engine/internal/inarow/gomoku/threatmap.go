package gomoku

import (
	"encoding/binary"
	"math/bits"

	"tictactoe.example/ttt.git/game"
)

// A threatMap has a byte for each cell, with the threats that X and O would make there. It is read
// eight cells at a time, which costs less than keeping a set for each threat up to date.
type threatMap [cellRoom]byte

const everyByte = 0x0101010101010101

// all returns the threats on any cell, of so many.
func (m *threatMap) all(cells int) threat {
	var eight uint64
	for rest := m[:cells|31+1]; len(rest) >= 32; rest = rest[32:] {
		eight |= binary.LittleEndian.Uint64(rest)
		eight |= binary.LittleEndian.Uint64(rest[8:])
		eight |= binary.LittleEndian.Uint64(rest[16:])
		eight |= binary.LittleEndian.Uint64(rest[24:])
	}
	eight |= eight >> 32
	eight |= eight >> 16
	return threat(eight | eight>>8)
}

// can reports whether a side has a move that makes any of some threats.
func (b *board) can(side int, t threat) bool { return b.present&t.of(side) != 0 }

// makes reports whether a side's move on c would.
func (b *board) makes(side int, t threat, c game.Cell) bool {
	return threat(b.threats[c])&t.of(side) != 0
}

// cells returns the moves with which a side would make one threat.
func (b *board) cells(side int, t threat) (cells cellSet) {
	if !b.can(side, t) {
		return cells
	}
	const gather = 0x0102040810204080 // brings the low bit of each byte into the top byte
	shift := bits.TrailingZeros8(uint8(t.of(side))) & 7
	for i := range cells[:b.rules.Cells()/64+1] {
		var word uint64
		for rest := b.threats[64*i:][:64]; len(rest) >= 8; rest = rest[8:] {
			word = word>>8 | binary.LittleEndian.Uint64(rest)>>shift&everyByte*gather>>56<<56
		}
		cells[i] = word
	}
	return cells
}

// first returns the first of [board.cells], or 0.
func (b *board) first(side int, t threat) game.Cell {
	if b.can(side, t) {
		for at := 0; ; at += 8 {
			if found := binary.LittleEndian.Uint64(b.threats[at:]) & (everyByte * uint64(t.of(side))); found != 0 {
				return game.Cell(at + bits.TrailingZeros64(found)/8)
			}
		}
	}
	return 0
}
