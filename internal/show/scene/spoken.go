package scene

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"tictactoe.example/ttt.git/game"
	"tictactoe.example/ttt.git/internal/show/words"
)

// This file gives a board in sentences, for someone who listens.

// Spoken gives the board in sentences, which a screen reader says better than a grid.
func (b Board) Spoken() string {
	if b.Groups != nil {
		return b.spokenGroups()
	}
	return holdings(b.Cells, b.Digits)
}

// holdings says who has which of some cells. By digit, it also says which are free.
func holdings(cells []Cell, byDigit bool) string {
	var labels [game.O + 1][]string
	for _, c := range cells {
		labels[c.Mark] = append(labels[c.Mark], map[bool]string{true: c.Digit, false: c.Name}[byDigit])
	}
	list := func(m game.Mark) string { return cmp.Or(words.List(labels[m], "and"), "none") }
	spoken := "X has " + list(game.X) + ". O has " + list(game.O) + "."
	if byDigit {
		spoken += " Free: " + list(game.None) + "."
	}
	return spoken
}

// Call names a cell. One of nine also has its place, since a bare digit is hard to picture.
func (b Board) Call(c game.Cell) string {
	switch cell := b.Cell(c); {
	case b.Digits:
		return cell.Digit + ", " + words.Places[c-1]
	case b.Groups != nil:
		return words.TileOf(cell.Digit, b.Groups[cell.Group].Digit)
	}
	return b.Label(c)
}

// Settled says, after a space, what has become of the group of the cell just played; or returns "".
func (b Board) Settled(c game.Cell) string {
	if b.Groups == nil || !b.Groups[b.Cell(c).Group].Closed {
		return ""
	}
	g := b.Groups[b.Cell(c).Group]
	return " That " + map[bool]string{true: "fills ", false: "wins "}[g.Owner == game.None] + g.Name + "."
}

// Row says who has what in a row, counted from 0.
func (b Board) Row(row int) string {
	return fmt.Sprint("Row ", row+1) + b.part(func(_, y int) bool { return y == row })
}

// Column says who has what in a column, counted from 0.
func (b Board) Column(column int) string {
	return "Column " + strings.ToUpper(words.Column(column)) + b.part(func(x, _ int) bool { return x == column })
}

func (b Board) part(in func(column, row int) bool) string {
	cells := slices.DeleteFunc(slices.Clone(b.Cells), func(c Cell) bool { return !in(b.Locate(c.Tile)) })
	if !slices.ContainsFunc(cells, func(c Cell) bool { return c.Mark != game.None }) {
		return " is empty."
	}
	return ": " + holdings(cells, b.Digits)
}

// Group says who has what in one of the groups.
func (b Board) Group(i int) string {
	return words.Capital(b.Groups[i].Name) + ": " + holdings(slices.DeleteFunc(slices.Clone(b.Cells), func(c Cell) bool { return c.Group != i }), true)
}

// Last says what the last move was.
func (b Board) Last() string {
	if i := slices.IndexFunc(b.Cells, func(c Cell) bool { return c.Last }); i >= 0 {
		return words.Mark(b.Cells[i].Mark) + " played " + b.Call(b.Cells[i].Tile) + "."
	}
	return "No move has been made."
}

// Line names the cells or the groups that ended the game, or returns "".
func (b Board) Line() string {
	var names []string
	for _, g := range b.Groups {
		if g.InLine {
			names = append(names, g.Name)
		}
	}
	for _, c := range b.Cells {
		if c.InLine && b.Groups == nil {
			names = append(names, b.Label(c.Tile))
		}
	}
	if names == nil {
		return ""
	}
	return "The line is " + words.List(names, "and") + "."
}

// Free says where the next move can be in p, whose board is b. Of many cells it gives those beside
// the last move.
func (b Board) Free(p game.Position) string {
	const few = 20
	legal, lead := p.LegalMoves(), "Free: "
	if i := b.Confined(); i >= 0 {
		return b.Group(i)
	}
	if b.Groups != nil {
		return cmp.Or(b.Guide, "The game is over.") + " Ask for one, such as board 5."
	}
	if len(legal) > few {
		lead = words.Count(len(legal), "cell") + " are free."
		last := slices.IndexFunc(b.Cells, func(c Cell) bool { return c.Last })
		column, row := b.Locate(game.Cell(last + 1))
		if legal = slices.DeleteFunc(legal, func(c game.Cell) bool {
			x, y := b.Locate(c)
			return last < 0 || max(x-column, column-x, y-row, row-y) > 1
		}); len(legal) == 0 {
			return lead
		}
		lead += " Beside the last move: "
	}
	return lead + cmp.Or(b.list(legal, "and"), "none") + "."
}

func (b Board) list(cells []game.Cell, conjunction string) string {
	names := make([]string, len(cells))
	for i, c := range cells {
		if names[i] = b.Label(c); b.Groups != nil {
			names[i] = b.Call(c)
		}
	}
	return words.List(names, conjunction)
}
