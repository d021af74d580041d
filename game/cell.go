package game

import (
	"strconv"
	"strings"
)

// A Cell is a place on the board, given by its tile number: in reading order,
// from 1. The zero Cell is no cell.
type Cell int

// CellAt returns the cell in a column and a row, both counted from 0 at the
// top left, or 0 if that is off the board.
func (r Rules) CellAt(column, row int) Cell {
	if column < 0 || column >= r.Width() || row < 0 || row >= r.Height() {
		return 0
	}
	return Cell(row*r.Width() + column + 1)
}

// Locate returns the column and row of a cell on the board, as [Rules.CellAt]
// takes them.
func (r Rules) Locate(c Cell) (column, row int) {
	return int(c-1) % r.Width(), int(c-1) / r.Width()
}

// CellName returns the column letter and row number of c, with "a1" at the
// top left, or "" if c is not on the board.
func (r Rules) CellName(c Cell) string {
	if !r.has(c) {
		return ""
	}
	column, row := r.Locate(c)
	return string(rune('a'+column)) + strconv.Itoa(row+1)
}

// ParseCell reads a tile number ("5") or a cell's name ("b2"). Letter case,
// surrounding space, leading zeros and full-width characters make no
// difference. Ultimate takes a board and a tile ("5/3" or "C/NE") in place of a
// tile number.
//
// It fails with a [MoveError]: [ErrNoSuchCell] for a cell off the board,
// [ErrAmbiguous] for bare numbers that could mean more than one,
// and otherwise [ErrMalformed].
func (r Rules) ParseCell(text string) (Cell, error) {
	c, err := r.parseCell(fold(text))
	if err != nil {
		return 0, &MoveError{trim(text), err}
	}
	return c, nil
}

func (r Rules) parseCell(s string) (Cell, error) {
	var c Cell
	switch {
	case r.grouped() && strings.IndexAny(s, "/-") > 0:
		return parseBoardAndTile(s)
	case r.grouped() && isNumber(s):
		return 0, errBareNumber
	case isNumber(s):
		c = Cell(number(s))
	case strings.HasPrefix(s, "-") && isNumber(s[1:]):
	case s != "" && s[0] >= 'a' && s[0] <= 'z' && isNumber(trim(s[1:])):
		c = r.CellAt(int(s[0]-'a'), number(trim(s[1:]))-1)
	default:
		if parts := strings.FieldsFunc(s, isSeparator); len(parts) == 2 && isNumber(parts[0]) && isNumber(parts[1]) {
			return 0, ErrAmbiguous
		}
		return 0, ErrMalformed
	}
	if !r.has(c) {
		return 0, ErrNoSuchCell
	}
	return c, nil
}

func (r Rules) has(c Cell) bool { return c >= 1 && int(c) <= r.Cells() }
