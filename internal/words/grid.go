package words

import (
	"cmp"
	"fmt"
	"strings"

	"tictactoe.example/ttt.git/game"
)

// Grid draws a board in plain text, with its column letters and row numbers.
// Each cell must take width columns of the terminal.
func Grid(r game.Rules, width int, cell func(game.Cell) string) string {
	var b strings.Builder
	b.WriteString("  ")
	for column := range r.Width() {
		fmt.Fprintf(&b, " %*s", width, Column(column))
	}
	for row := range r.Height() {
		fmt.Fprintf(&b, "\n%2d", row+1)
		for column := range r.Width() {
			b.WriteString(" " + cell(r.CellAt(column, row)))
		}
	}
	return b.String()
}

// Tiles draws a 3x3 board in plain text, with rule between the rows.
func Tiles(rule string, cell func(game.Cell) string) string {
	rows := make([]string, 3)
	for row := range rows {
		first := game.Cell(3*row + 1)
		rows[row] = cell(first) + "|" + cell(first+1) + "|" + cell(first+2)
	}
	return strings.Join(rows, "\n"+rule+"\n")
}

// Board draws a board as the numbered dialogue shows it: free 3x3 tiles by their
// digits, and other boards as a [Grid]. mark draws a cell that is not free.
func (l Labels) Board(p game.Position, mark func(game.Cell) string) string {
	cell := func(c game.Cell) string {
		switch {
		case !p.Free(c):
			return mark(c)
		case l.Digits():
			return l.Name(c)
		}
		return "."
	}
	if !l.Digits() {
		return Grid(l.Rules, 1, cell)
	}
	return strings.ReplaceAll(Tiles("- + - + -", cell), "|", " | ")
}

// Plain is [Labels.Board] with the marks as bare letters.
func (l Labels) Plain(p game.Position) string {
	return l.Board(p, func(c game.Cell) string { return p.At(c).String() })
}

// Spoken gives a board in sentences, which a screen reader says better than a grid.
func (l Labels) Spoken(p game.Position) string {
	var cells [game.O + 1][]game.Cell
	for c := game.Cell(1); int(c) <= l.Rules.Cells(); c++ {
		cells[p.At(c)] = append(cells[p.At(c)], c)
	}
	list := func(m game.Mark) string { return cmp.Or(l.List(cells[m], "and"), "none") }
	spoken := "X has " + list(game.X) + ". O has " + list(game.O) + "."
	if l.Digits() {
		spoken += " Free: " + list(game.None) + "."
	}
	return spoken
}
