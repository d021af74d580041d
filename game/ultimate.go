package game

import (
	"math/bits"
	"strconv"
)

// ultimate is nine small boards in one big one. With majority, a full board with no row goes to
// whoever won more small ones.
type ultimate struct{ majority bool }

// A nine is a set of the nine tiles of a board, or of the nine boards: bit 0 is the top left.
type nine uint16

const allNine nine = 1<<9 - 1

// inRow returns the members of s that are part of three in a row.
func (s nine) inRow() (found nine) {
	for _, row := range [...]nine{0o007, 0o070, 0o700, 0o111, 0o222, 0o444, 0o421, 0o124} {
		if s&row == row {
			found |= row
		}
	}
	return found
}

func (s nine) has(i int) bool { return s>>i&1 != 0 }

// boards is what an Ultimate position keeps beside its marks, in [Position.memo].
type boards struct {
	won    [O + 1]nine // by mark; for None, the boards that are full with no winner
	sentTo int         // the board to play in, from 1; 0 for any
}

func boardsIn(memo uint64) boards {
	return boards{[...]nine{nine(memo), nine(memo >> 16), nine(memo >> 32)}, int(memo >> 48)}
}

func (b boards) memo() uint64 {
	return uint64(b.won[None]) | uint64(b.won[X])<<16 | uint64(b.won[O])<<32 | uint64(b.sentTo)<<48
}

func (b boards) closed() nine { return b.won[None] | b.won[X] | b.won[O] }

// cellIn returns the cell at a tile of a board, both from 0; boardAndTile is its inverse.
func cellIn(board, tile int) Cell { return Cell(board/3*27 + tile/3*9 + board%3*3 + tile%3 + 1) }

func boardAndTile(c Cell) (board, tile int) {
	column, row := int(c-1)%9, int(c-1)/9
	return row/3*3 + column/3, row%3*3 + column%3
}

func sameBoard(a, b Cell) bool { return (a-1)/27 == (b-1)/27 && (a-1)%9/3 == (b-1)%9/3 }

// tiles returns those that m holds in a board.
func tiles(p *Position, m Mark, board int) (held nine) {
	for tile := range 9 {
		if p.marks(m).has(cellIn(board, tile)) {
			held |= 1 << tile
		}
	}
	return held
}

func (u ultimate) about() about {
	const goal = "Win three small boards in a row: the tile that you play sends your opponent to that board."
	a := about{
		name:  "ultimate",
		title: "Ultimate",
		goal:  goal,
		details: "A small board is won by three in a row. " +
			"One that is won or full is closed, and whoever is sent there may play in any open one.",
		side: 9,
	}
	if u.majority {
		a.name = "ultimate-majority"
		a.title = "Ultimate (majority)"
		a.goal = goal + " With no row, the most boards win."
	}
	return a
}

func (ultimate) refuse(p *Position, c Cell) error {
	b := boardsIn(p.memo)
	switch board, _ := boardAndTile(c); {
	case b.sentTo != 0 && b.sentTo != board+1:
		return wrongBoard(b.sentTo - 1)
	case p.at(c) != None:
		return ErrTaken
	case b.closed().has(board):
		return closedBoard(board)
	}
	return nil
}

// These errors are numbers, since listing the legal moves makes many and words none.
type (
	wrongBoard  int // the right one
	closedBoard int
)

func (b wrongBoard) Error() string  { return "that is the wrong board: play in " + boardName(int(b)) }
func (b closedBoard) Error() string { return boardName(int(b)) + " is closed: play in an open one" }
func (wrongBoard) Unwrap() error    { return ErrNotAllowed }
func (closedBoard) Unwrap() error   { return ErrNotAllowed }

func boardName(board int) string {
	return "board " + strconv.Itoa(board+1) + " (" + places[board] + ")"
}

func (u ultimate) play(p Position, c Cell) Position {
	b, mover := boardsIn(p.memo), moverAt(p.Ply())
	board, tile := boardAndTile(c)
	p.marks(mover).flip(c)
	p.ply++
	b.judge(&p, board)
	p.status = u.status(b)
	b.sentTo = tile + 1
	if p.Over() || b.closed().has(tile) {
		b.sentTo = 0
	}
	p.memo = b.memo()
	return p
}

// judge closes a board if it is won or full.
func (b *boards) judge(p *Position, board int) {
	x, o := tiles(p, X, board), tiles(p, O, board)
	xWon, oWon := x.inRow() != 0, o.inRow() != 0
	if xWon {
		b.won[X] |= 1 << board
	}
	if oWon {
		b.won[O] |= 1 << board
	}
	if x|o == allNine && !xWon && !oWon {
		b.won[None] |= 1 << board
	}
}

func (u ultimate) status(b boards) Status {
	lead := bits.OnesCount16(uint16(b.won[X])) - bits.OnesCount16(uint16(b.won[O]))
	switch {
	case b.won[X].inRow() != 0:
		return XWins
	case b.won[O].inRow() != 0:
		return OWins
	case b.closed() != allNine:
		return Ongoing
	case !u.majority || lead == 0:
		return Draw
	case lead > 0:
		return XWins
	}
	return OWins
}

// winningCells returns the small rows that won the boards of the big one.
func (ultimate) winningCells(p Position) (cells []Cell) {
	row := boardsIn(p.memo).won[p.Winner()].inRow()
	for c := Cell(1); p.rules.has(c); c++ {
		if board, tile := boardAndTile(c); row.has(board) && tiles(&p, p.Winner(), board).inRow().has(tile) {
			cells = append(cells, c)
		}
	}
	return cells
}

// dead asks whether either side would get a row if given every free cell. Under the majority rule
// the boards still count, so no game is dead.
func (u ultimate) dead(p Position) bool {
	b := boardsIn(p.memo)
	for _, m := range [...]Mark{X, O} {
		hope := b.won[m]
		for board := range 9 {
			if !b.closed().has(board) && (allNine&^tiles(&p, m.Other(), board)).inRow() != 0 {
				hope |= 1 << board
			}
		}
		if hope.inRow() != 0 {
			return false
		}
	}
	return !u.majority
}

// A Group is some cells that are won as one: a small board of Ultimate.
type Group struct {
	Place  string // such as "top left" or "centre"
	Cells  []Cell // in reading order
	Owner  Mark   // who has won it
	Closed bool   // it is won or full
	Active bool   // the player to move may play in it
}

var places = [9]string{
	"top left", "top middle", "top right",
	"middle left", "centre", "middle right",
	"bottom left", "bottom middle", "bottom right",
}

// Groups returns the small boards in reading order, or nil if the game has none.
func (p Position) Groups() []Group {
	if !p.rules.grouped() {
		return nil
	}
	b, groups := boardsIn(p.memo), make([]Group, 9)
	for i := range groups {
		g := Group{Place: places[i], Cells: make([]Cell, 9), Closed: b.closed().has(i)}
		g.Active = !p.Over() && !g.Closed && (b.sentTo == 0 || b.sentTo == i+1)
		for _, m := range [...]Mark{X, O} {
			if b.won[m].has(i) {
				g.Owner = m
			}
		}
		for tile := range g.Cells {
			g.Cells[tile] = cellIn(i, tile)
		}
		groups[i] = g
	}
	return groups
}

func (r Rules) grouped() bool {
	_, ok := r.own().(ultimate)
	return ok
}
