package ultimate

import (
	"math/bits"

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
	states [9]uint16  // each small board's index in [tables.smalls]
	won    [2]nine
	hot    [2]nine // the open boards that a side can win with one mark
	closed nine
	active nine // the boards in which the mover may play
	ply    int16
	marks  uint64 // their hash
}

func load(p game.Position) board {
	t, b := sharedTables(), board{ply: int16(p.Ply())}
	for i, g := range p.Groups() {
		for tile, c := range g.Cells {
			if m := p.At(c); m != game.None {
				side := m - game.X
				b.tiles[side][i] |= 1 << tile
				b.states[i] += t.ternary[1<<tile] << side
				b.marks ^= t.keys[side][i<<4|tile]
			}
		}
		if g.Owner != game.None {
			b.won[g.Owner-game.X] |= 1 << i
		}
		if g.Closed {
			b.closed |= 1 << i
		}
		for side, need := range t.small(&b, i).need {
			b.hot[side] |= setIf(need == 1, 1<<i)
		}
		if g.Active {
			b.active |= 1 << i
		}
	}
	return b
}

func (b *board) turn() int { return int(b.ply & 1) }

// golden spreads the bits of a number that is multiplied by it.
const golden = 0x9E3779B97F4A7C15

func (b *board) key() uint64 { return b.marks + uint64(b.active)*golden }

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
	b.states[small] += t.ternary[1<<m.tile()&allNine] << side
	b.marks ^= t.keys[side][m]
	b.ply++
	s, here := t.small(b, small), nine(1)<<small
	b.hot[0] = b.hot[0]&^here | setIf(s.need[0] == 1, here)
	b.hot[1] = b.hot[1]&^here | setIf(s.need[1] == 1, here)
	b.won[side] |= setIf(s.need[side] == 0, here)
	b.closed |= setIf(s.closed, here)
	active := nine(1) << m.tile()
	if active&b.closed != 0 {
		active = allNine &^ b.closed
	}
	b.active = active
}

// setIf returns a set or the empty one, without a branch.
func setIf(holds bool, set nine) nine {
	if !holds {
		set = 0
	}
	return set
}

// allows reports whether a move is legal, in a game that is not over.
func (b *board) allows(m move) bool {
	return b.active>>m.board()&1 != 0 && b.free(m.board())>>m.tile()&1 != 0
}

// deadly returns the boards in which a side can complete a row of boards with one mark.
func (t *tables) deadly(b *board, side int) nine { return b.hot[side] & t.completing[b.won[side]] }

// fatalTiles returns tiles that would send the opponent where they can win the game. It tells of none if the mover can
// play in such a board, and so may spoil it.
func (t *tables) fatalTiles(b *board) nine {
	deadly := t.deadly(b, 1-b.turn())
	if deadly == 0 || b.active&deadly != 0 {
		return 0
	}
	return deadly | b.closed
}

// safeMoves counts the moves that are not fatal. It says nine where that takes more than a look at one board.
func (t *tables) safeMoves(b *board) int {
	if b.active&(b.active-1) != 0 || b.active&t.deadly(b, 1-b.turn()) != 0 {
		return 9
	}
	return bits.OnesCount16(b.free(bits.TrailingZeros16(b.active)) &^ t.fatalTiles(b))
}

// winsNow reports whether the mover can complete a row of boards.
func (t *tables) winsNow(b *board) bool { return b.active&t.deadly(b, b.turn()) != 0 }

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
