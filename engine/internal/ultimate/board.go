package ultimate

import (
	"math/bits"

	"tictactoe.example/ttt.git/engine/internal/grid"
	"tictactoe.example/ttt.git/game"
)

// A nine is a set of the tiles of a small board, or of the small boards:
//
//	bit  0 1 2
//	     3 4 5
//	     6 7 8
type nine = uint16

const allNine nine = 1<<9 - 1

// A move is a board in its high four bits, and a tile in its low four.
type move uint8

const noMove move = 0xFF

func (m move) board() int { return int(m >> 4) }
func (m move) tile() int  { return int(m & 15) }

func (m move) cell() game.Cell {
	return game.Cell(m.board()/3*27 + m.tile()/3*9 + m.board()%3*3 + m.tile()%3 + 1)
}

func moveOf(c game.Cell) move {
	column, row := int(c-1)%9, int(c-1)/9
	return move((row/3*3+column/3)<<4 | (row%3*3 + column%3))
}

// A board is a position, small enough that a move makes a copy. Sides are 0 for X and 1 for O.
type board struct {
	tiles  [2][9]nine // by side and small board
	won    [2]nine
	closed nine
	active nine // the boards in which the mover may play
	ply    int16
	marks  uint64 // their hash
}

func load(p game.Position) board {
	b := board{ply: int16(p.Ply())}
	for i, g := range p.Groups() {
		for tile, c := range g.Cells {
			if m := p.At(c); m != game.None {
				b.tiles[m-game.X][i] |= 1 << tile
				b.marks ^= grid.Key(game.Cell(i<<4|tile), m)
			}
		}
		if g.Owner != game.None {
			b.won[g.Owner-game.X] |= 1 << i
		}
		if g.Closed {
			b.closed |= 1 << i
		}
		if g.Active {
			b.active |= 1 << i
		}
	}
	return b
}

func (b *board) turn() int { return int(b.ply & 1) }

func (b *board) key() uint64 { return b.marks + uint64(b.active)*0x9E3779B97F4A7C15 }

func (b *board) free(small int) nine { return allNine &^ (b.tiles[0][small] | b.tiles[1][small]) }

// open counts the cells that can still be played.
func (b *board) open() (cells int) {
	for rest := allNine &^ b.closed; rest != 0; rest &= rest - 1 {
		cells += bits.OnesCount16(b.free(bits.TrailingZeros16(rest)))
	}
	return cells
}

// play makes a legal move.
func (t *tables) play(b *board, m move) {
	side, small := b.turn(), m.board()
	b.tiles[side][small] |= 1 << m.tile()
	b.marks ^= grid.Key(game.Cell(m), game.X+game.Mark(side))
	b.ply++
	if t.hasRow(b.tiles[side][small]) {
		b.won[side] |= 1 << small
		b.closed |= 1 << small
	} else if b.free(small) == 0 {
		b.closed |= 1 << small
	}
	b.active = 1 << m.tile()
	if b.active&b.closed != 0 {
		b.active = allNine &^ b.closed
	}
}

// moves appends the legal moves of a board whose game is not over.
func (b *board) moves(list []move) []move {
	for boards := b.active; boards != 0; boards &= boards - 1 {
		small := bits.TrailingZeros16(boards)
		for free := b.free(small); free != 0; free &= free - 1 {
			list = append(list, move(small<<4|bits.TrailingZeros16(free)))
		}
	}
	return list
}

// takers returns the tiles on which a side would win a small board that is open.
func (t *tables) takers(b *board, side, small int) nine {
	return t.completing[b.tiles[side][small]] & b.free(small)
}

// winsNow reports whether the mover can complete a row of boards.
func (t *tables) winsNow(b *board) bool {
	for boards := b.active & t.completing[b.won[b.turn()]]; boards != 0; boards &= boards - 1 {
		if t.takers(b, b.turn(), bits.TrailingZeros16(boards)) != 0 {
			return true
		}
	}
	return false
}

// ended reports whether the game is over, and if so 1, 0 or -1 for the side whose turn it would be.
func (u *Core) ended(b *board) (sign int, over bool) {
	me := b.turn()
	switch {
	case u.hasRow(b.won[1-me]):
		return -1, true
	case b.closed != allNine || !u.majority:
		return 0, b.closed == allNine
	}
	return max(-1, min(1, bits.OnesCount16(b.won[me])-bits.OnesCount16(b.won[1-me]))), true
}
