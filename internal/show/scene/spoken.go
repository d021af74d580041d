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
	return sentences(holdings(b.Cells, b.Digits), b.Order)
}

// spokenGroups gives the groups that have marks, each in a sentence, and counts the rest.
func (b Board) spokenGroups() string {
	var lines []string
	for i, g := range b.Groups {
		name := words.Capital(g.Name)
		switch {
		case g.Owner != game.None:
			lines = append(lines, fmt.Sprintf("%s is %s's.", name, words.Mark(g.Owner)))
		case g.Closed:
			lines = append(lines, name+" is full.")
		case b.Confined() == i || anyMarked(b.groupCells(i)):
			lines = append(lines, b.Group(i))
		}
	}
	if empty := len(b.Groups) - len(lines); empty > 0 {
		lines = append(lines, fmt.Sprintf("Empty: %s.", words.Count(empty, "board")))
	}
	return strings.Join(lines, "\n")
}

func anyMarked(cells []Cell) bool {
	return slices.ContainsFunc(cells, func(c Cell) bool { return c.Mark != game.None })
}

// holdings says who has which of some cells. By digit, it also says which are free.
func holdings(cells []Cell, byDigit bool) string {
	var labels [game.O + 1][]string
	for _, c := range cells {
		label := c.Name
		if byDigit {
			label = c.Digit
		}
		labels[c.Mark] = append(labels[c.Mark], label)
	}
	list := func(m game.Mark) string { return cmp.Or(words.List(labels[m], "and"), "none") }
	spoken := fmt.Sprintf("X has %s. O has %s.", list(game.X), list(game.O))
	if byDigit {
		spoken += fmt.Sprintf(" Free: %s.", list(game.None))
	}
	return spoken
}

// Call names a cell. One of nine also has its place, since a bare digit is hard to picture.
func (b Board) Call(c game.Cell) string {
	cell := b.Cell(c)
	switch {
	case b.Digits:
		return cell.Digit + ", " + words.Places[c-1]
	case b.Groups != nil:
		return words.TileOf(cell.Digit, b.Groups[cell.Group].Digit)
	}
	return b.Label(c)
}

// Settled says, after a space, what has become of the group of the cell just played; or returns "".
func (b Board) Settled(c game.Cell) string {
	if b.Groups == nil {
		return ""
	}
	g := b.Groups[b.Cell(c).Group]
	switch {
	case !g.Closed:
		return ""
	case g.Owner == game.None:
		return fmt.Sprintf(" That fills %s.", g.Name)
	}
	return fmt.Sprintf(" That wins %s.", g.Name)
}

// Row says who has what in a row, counted from 0.
func (b Board) Row(row int) string {
	return b.part(fmt.Sprint("Row ", row+1), func(_, y int) bool { return y == row })
}

// Column says who has what in a column, counted from 0.
func (b Board) Column(column int) string {
	name := "Column " + strings.ToUpper(words.Column(column))
	return b.part(name, func(x, _ int) bool { return x == column })
}

// part says who has what in a named part of the board.
func (b Board) part(name string, in func(column, row int) bool) string {
	cells := b.cellsWhere(func(c Cell) bool { return in(b.Locate(c.Tile)) })
	if !anyMarked(cells) {
		return name + " is empty."
	}
	return name + ": " + holdings(cells, b.Digits)
}

// Group says who has what in one of the groups.
func (b Board) Group(i int) string {
	return words.Capital(b.Groups[i].Name) + ": " + holdings(b.groupCells(i), true)
}

// Last says what the last move was.
func (b Board) Last() string {
	last, ok := b.lastMove()
	if !ok {
		return "No move has been made."
	}
	return fmt.Sprintf("%s played %s.", words.Mark(last.Mark), b.Call(last.Tile))
}

func (b Board) lastMove() (Cell, bool) {
	for _, c := range b.Cells {
		if c.Last {
			return c, true
		}
	}
	return Cell{}, false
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
	if i := b.Confined(); i >= 0 {
		return b.Group(i)
	}
	if b.Groups != nil {
		return cmp.Or(b.Guide, "The game is over.") + " Ask for one, such as board 5."
	}
	legal := p.LegalMoves()
	if len(legal) <= few {
		return fmt.Sprintf("Free: %s.", cmp.Or(b.list(legal, "and"), "none"))
	}
	near := b.besideLastMove(legal)
	if len(near) == 0 {
		return fmt.Sprintf("%d cells are free.", len(legal))
	}
	return fmt.Sprintf("%d cells are free. Beside the last move: %s.", len(legal), b.list(near, "and"))
}

// besideLastMove returns those of some cells that touch the last move, if there is one.
func (b Board) besideLastMove(cells []game.Cell) (near []game.Cell) {
	last, ok := b.lastMove()
	if !ok {
		return nil
	}
	column, row := b.Locate(last.Tile)
	for _, c := range cells {
		x, y := b.Locate(c)
		if max(x-column, column-x, y-row, row-y) <= 1 {
			near = append(near, c)
		}
	}
	return near
}

func (b Board) list(cells []game.Cell, conjunction string) string {
	names := make([]string, len(cells))
	for i, c := range cells {
		if b.Groups != nil {
			names[i] = b.Call(c)
		} else {
			names[i] = b.Label(c)
		}
	}
	return words.List(names, conjunction)
}
