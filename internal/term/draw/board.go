// Package draw draws boards, tables and QR codes in lines of text, for a dialogue or a terminal's scrollback.
package draw

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"tictactoe.example/ttt.git/game"
	"tictactoe.example/ttt.git/internal/show/scene"
	"tictactoe.example/ttt.git/internal/show/words"
)

// Colour returns a mark's colour among a terminal's 256: a blue or an orange that
// can be read on white and on black, and that the colour-blind can tell apart.
func Colour(m game.Mark) uint8 {
	if m == game.X {
		return 33
	}
	return 166
}

// Grid draws a board with its column letters and row numbers. Each cell must take width columns
// of the terminal.
func Grid(b scene.Board, width int, cell func(scene.Cell) string) string {
	var s strings.Builder
	s.WriteString("  ")
	for column := range b.Width {
		if beginsGroup(b, column) {
			s.WriteString("  ")
		}
		fmt.Fprintf(&s, " %*s", width, words.Column(column))
	}
	for row := range b.Height {
		if beginsGroup(b, row) {
			s.WriteString("\n" + groupRule(b, width))
		}
		fmt.Fprintf(&s, "\n%2d", row+1)
		for column := range b.Width {
			if beginsGroup(b, column) {
				s.WriteString(" |")
			}
			s.WriteString(" " + cell(b.At(column, row)))
		}
	}
	return s.String()
}

// Tiles draws a board of digits, with rule between the rows.
func Tiles(b scene.Board, rule string, cell func(scene.Cell) string) string {
	rows := make([]string, b.Height)
	for row := range rows {
		rows[row] = cell(b.At(0, row)) + "|" + cell(b.At(1, row)) + "|" + cell(b.At(2, row))
	}
	return strings.Join(rows, "\n"+rule+"\n")
}

// Numbered draws a board as the numbered dialogue shows it: free tiles by their digits where they
// have them, and otherwise as a [Grid]. mark dresses the letter of a cell that is not free.
func Numbered(b scene.Board, mark func(c scene.Cell, letter string) string) string {
	cell := func(c scene.Cell) string {
		if c.Mark == game.None {
			return cmp.Or(c.Digit, ".")
		}
		return mark(c, c.Mark.String())
	}
	switch {
	case b.Groups != nil:
		return grouped(b, mark)
	case !b.Digits:
		return Grid(b, 1, cell)
	}
	if slices.ContainsFunc(b.Cells, func(c scene.Cell) bool { return c.Fading }) {
		framed := func(c scene.Cell) string { return Framed(c, cell(c)) }
		return Tiles(b, " - + - + -", framed) // with a margin for the brackets
	}
	return strings.ReplaceAll(Tiles(b, "- + - + -", cell), "|", " | ")
}

// Framed puts a space on either side of a cell's text, or brackets if its mark goes next.
func Framed(c scene.Cell, text string) string {
	if c.Fading {
		return "(" + text + ")"
	}
	return " " + text + " "
}

// Plain is [Numbered] with the marks as bare letters.
func Plain(b scene.Board) string {
	return Numbered(b, func(_ scene.Cell, letter string) string { return letter })
}
