// Package words is the wording that the front ends share, so that each calls
// the same thing by the same name.
package words

import (
	"strconv"
	"strings"
	"unicode"

	"tictactoe.example/ttt.git/game"
)

// Labels name cells as the player sees them: by digit on 3x3, and by column
// letter and row number on any other board.
type Labels struct {
	Rules  game.Rules
	Keypad bool // the digits follow the numeric keypad, 7 8 9 on top
}

// Digits reports whether cells go by a single digit.
func (l Labels) Digits() bool { return l.Rules.Cells() <= 9 }

// Name returns the label of c.
func (l Labels) Name(c game.Cell) string {
	if l.Digits() {
		return strconv.Itoa(int(l.flip(c)))
	}
	return l.Rules.CellName(c)
}

// List names cells in a sentence: "3, 5 and 7" for the conjunction "and".
func (l Labels) List(cells []game.Cell, conjunction string) string {
	names := make([]string, len(cells))
	for i, c := range cells {
		names[i] = l.Name(c)
	}
	return List(names, conjunction)
}

// Range returns the first and the last label, such as "1-9".
func (l Labels) Range() string {
	if l.Digits() {
		return "1-9"
	}
	return "a1-" + l.Rules.CellName(game.Cell(l.Rules.Cells()))
}

// Parse reads a cell as [game.Rules.ParseCell] does, with digits as labelled.
func (l Labels) Parse(typed string) (game.Cell, error) {
	c, err := l.Rules.ParseCell(typed)
	if err != nil || strings.ContainsFunc(typed, unicode.IsLetter) {
		return c, err
	}
	return l.flip(c), nil
}

// flip converts between reading order and the keypad's, in either direction.
func (l Labels) flip(c game.Cell) game.Cell {
	if !l.Keypad || !l.Digits() {
		return c
	}
	column, row := l.Rules.Locate(c)
	return l.Rules.CellAt(column, l.Rules.Height()-1-row)
}

// Column returns the label of a column, counted from 0.
func Column(column int) string { return string(rune('a' + column)) }

// CellNames returns the cells as JSON names them, whatever the player's labels. It is never nil.
func CellNames(r game.Rules, cells []game.Cell) []string {
	names := make([]string, len(cells))
	for i, c := range cells {
		names[i] = r.CellName(c)
	}
	return names
}
