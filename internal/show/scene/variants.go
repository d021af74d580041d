package scene

import (
	"slices"
	"strings"

	"tictactoe.example/ttt.git/game"
	"tictactoe.example/ttt.git/internal/show/words"
)

// This file shows what a position may have beside its marks: groups of cells, and a mark that is
// about to go.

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

// addGroups comes after the cells are filled in.
func (b *Board) addGroups(p game.Position, l words.Labels, ongoing bool) {
	for i, g := range p.Groups() {
		column, row := b.Locate(g.Cells[0])
		last, _ := b.Locate(g.Cells[len(g.Cells)-1])
		group := Group{
			Digit: l.Digit(i + 1), Column: column, Row: row, Side: last - column + 1, Owner: g.Owner, Closed: g.Closed, Active: g.Active && ongoing,
		}
		group.Name = "board " + group.Digit + " (" + g.Place + ")"
		for tile, c := range g.Cells {
			cell := &b.Cells[c-1]
			cell.Group, cell.Digit = i, l.Digit(tile+1)
			group.InLine = group.InLine || cell.InLine
		}
		b.Groups = append(b.Groups, group)
	}
	for i := range b.Cells {
		if c := &b.Cells[i]; c.Playable && b.Groups != nil {
			next, _ := p.Play(c.Tile)
			c.Sends = activeGroups(next)
			c.Preview = c.Name + " " + b.sends(c.Sends, words.Mark(p.Turn().Other())) + "."
		}
	}
}

func (b Board) sends(to GroupSet, opponent string) string {
	for i, g := range b.Groups {
		if to == 1<<i {
			return "sends " + opponent + " to " + g.Name
		}
	}
	if to == 0 {
		return "ends the game"
	}
	return "gives " + opponent + " a free choice"
}

// guide says in words what the board shows of the next move beside its marks, or returns "".
func (b Board) guide(turn game.Mark) string {
	mover := words.Mark(turn)
	if i := slices.IndexFunc(b.Cells, func(c Cell) bool { return c.Fading }); i >= 0 {
		return mover + "'s mark on " + b.Label(b.Cells[i].Tile) + " vanishes with this move."
	}
	switch i := b.Confined(); {
	case i >= 0:
		return mover + " must play in " + b.Groups[i].Name + "."
	case b.Groups != nil && turn != game.None:
		return mover + " may play in any open board."
	}
	return ""
}

// Sends says where the playable tiles send the opponent, for a front end that cannot point at one.
// It is "" in a game without groups.
func (b Board) Sends() string {
	if b.Groups == nil {
		return ""
	}
	var closed []string
	for _, g := range b.Groups {
		if g.Closed {
			closed = append(closed, g.Digit)
		}
	}
	sentence := "A tile sends your opponent to the board with its number"
	if slices.Sort(closed); closed != nil {
		sentence += "; " + words.List(closed, "or") + " gives a free choice"
	}
	return sentence + "."
}

// spokenGroups gives the groups that have marks, each in a sentence.
func (b Board) spokenGroups() (spoken string) {
	for i, g := range b.Groups {
		cells := slices.DeleteFunc(slices.Clone(b.Cells), func(c Cell) bool { return c.Group != i })
		switch name := words.Capital(g.Name); {
		case g.Owner != game.None:
			spoken += name + " is " + words.Mark(g.Owner) + "'s.\n"
		case g.Closed:
			spoken += name + " is full.\n"
		case g.Active && b.Confined() == i || slices.ContainsFunc(cells, func(c Cell) bool { return c.Mark != game.None }):
			spoken += b.Group(i) + "\n"
		}
	}
	if empty := len(b.Groups) - strings.Count(spoken, "\n"); empty > 0 {
		spoken += "Empty: " + words.Count(empty, "board") + "."
	}
	return strings.TrimSpace(spoken)
}

// HowToPlay gives the whole of the rules, for a page of help.
func HowToPlay(r game.Rules) string {
	text := "Take turns to mark a free cell; X goes first. " + r.Goal() + " A row runs across, down or diagonally. "
	switch {
	case r.Start().Groups() != nil:
		return text + "A small board is won by three in a row. One that is won or full is closed, and whoever is sent there may play in any open one."
	case r.Endless():
		return text + "The same position for the third time is a draw."
	}
	return text + "A full board with no line is a draw. " + words.Fork
}
