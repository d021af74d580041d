package scene

import (
	"fmt"
	"slices"

	"tictactoe.example/ttt.git/game"
	"tictactoe.example/ttt.git/internal/show/words"
)

// A Group is a square of cells that is won as one.
type Group struct {
	Name   string    `json:"name"`   // such as "board 3 (top right)"
	Digit  string    `json:"digit"`  // that chooses it
	Column int       `json:"column"` // of its first cell
	Row    int       `json:"row"`
	Side   int       `json:"side"`
	Owner  game.Mark `json:"owner,omitempty"`
	Closed bool      `json:"closed,omitempty"`
	Active bool      `json:"active,omitempty"`  // the next move may be in it
	InLine bool      `json:"in_line,omitempty"` // of the line that ended the game
}

// A GroupSet has a bit for each of a board's groups.
type GroupSet uint

func activeGroups(p game.Position) (active GroupSet) {
	for i, g := range p.Groups() {
		if g.Active {
			active |= 1 << i
		}
	}
	return active
}

// Confined returns the index of the only group in which the next move may be, or -1.
func (b Board) Confined() int {
	active := func(g Group) bool { return g.Active }
	if i := slices.IndexFunc(b.Groups, active); i >= 0 && !slices.ContainsFunc(b.Groups[i+1:], active) {
		return i
	}
	return -1
}

func (b Board) groupCells(i int) []Cell {
	return b.cellsWhere(func(c Cell) bool { return c.Group == i })
}

// addGroups comes after the cells are filled in.
func (b *Board) addGroups(p game.Position, l words.Labels, ongoing bool) {
	for i, g := range p.Groups() {
		column, row := b.Locate(g.Cells[0])
		lastColumn, _ := b.Locate(g.Cells[len(g.Cells)-1])
		digit := l.Digit(i + 1)
		group := Group{
			Name:   fmt.Sprintf("board %s (%s)", digit, g.Place),
			Digit:  digit,
			Column: column,
			Row:    row,
			Side:   lastColumn - column + 1,
			Owner:  g.Owner,
			Closed: g.Closed,
			Active: g.Active && ongoing,
		}
		for tile, c := range g.Cells {
			cell := &b.Cells[c-1]
			cell.Group = i
			cell.Digit = l.Digit(tile + 1)
			group.InLine = group.InLine || cell.InLine
		}
		b.Groups = append(b.Groups, group)
	}
	if b.Groups != nil {
		b.addPreviews(p)
	}
}

// addPreviews gives each playable cell the groups to which it sends the opponent.
func (b *Board) addPreviews(p game.Position) {
	for i := range b.Cells {
		c := &b.Cells[i]
		if c.Playable {
			next, _ := p.Play(c.Tile)
			c.Sends = activeGroups(next)
			c.Preview = b.preview(*c, p.Turn().Other())
		}
	}
}
