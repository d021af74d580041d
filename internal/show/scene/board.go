package scene

import (
	"slices"

	"tictactoe.example/ttt.git/game"
	"tictactoe.example/ttt.git/internal/show/words"
)

// A Board is the cells of a game, each with all that there is to show of it.
type Board struct {
	Width   int            `json:"width"`
	Height  int            `json:"height"`
	Digits  bool           `json:"digits,omitempty"`  // the cells are labelled by digit, and not by column and row
	Cells   []Cell         `json:"cells"`             // in reading order
	Strokes [][2]game.Cell `json:"strokes,omitempty"` // the ends of each line that ended the game
	Groups  []Group        `json:"groups,omitempty"`
	Guide   string         `json:"guide,omitempty"` // where the next move must be, or what goes with it

	Order  string `json:"-"`                // in which marks vanish, for a front end that may have no room to draw it
	Legend string `json:"legend,omitempty"` // for one that does draw it

	ThreatLines []ThreatLine `json:"threats,omitempty"` // in a lesson
}

// A Cell is one place on a [Board].
type Cell struct {
	Tile     game.Cell `json:"-"`
	Name     string    `json:"name"`            // as a request gives it
	Digit    string    `json:"digit,omitempty"` // on a board with Digits, or within its group
	Mark     game.Mark `json:"mark,omitempty"`
	Playable bool      `json:"playable,omitempty"` // by whoever looks, now
	Last     bool      `json:"last,omitempty"`
	InLine   bool      `json:"in_line,omitempty"` // of the line that ended the game
	Pending  bool      `json:"-"`                 // its mark is on its way to the server
	Fading   bool      `json:"fading,omitempty"`  // its mark goes with the next move
	Life     int       `json:"life,omitempty"`    // the moves of its player's until it vanishes

	// The rest is for a board with groups.
	Group   int      `json:"group,omitempty"`   // the index of its own
	Sends   GroupSet `json:"sends,omitempty"`   // where the opponent could play after a move here
	Preview string   `json:"preview,omitempty"` // the same, in a sentence
}

// Label returns what the player calls a cell.
func (b Board) Label(c game.Cell) string {
	if b.Digits {
		return b.Cell(c).Digit
	}
	return b.Cell(c).Name
}

// BoardOf returns the board of a game, to look at and not to play on.
func BoardOf(g game.Game, keypad bool) Board {
	labels := words.Naming{Keypad: keypad}.Labels(g.Start().Rules())
	return boardOf(game.Record{Game: g}, labels, false)
}

// BoardToPlay returns the board of a game for whoever is to move.
func BoardToPlay(g game.Game, keypad bool) Board {
	labels := words.Naming{Keypad: keypad}.Labels(g.Start().Rules())
	return boardOf(game.Record{Game: g}, labels, true)
}

func boardOf(r game.Record, l words.Labels, playable bool) Board {
	p := r.Game.Position()
	ongoing := r.Status() == game.Ongoing
	b := Board{
		Width:  l.Rules.Width(),
		Height: l.Rules.Height(),
		Digits: l.Digits(),
		Cells:  make([]Cell, l.Rules.Cells()),
	}
	for i := range b.Cells {
		c := game.Cell(i + 1)
		b.Cells[i] = Cell{
			Tile:   c,
			Name:   l.Rules.CellName(c),
			Mark:   p.At(c),
			Last:   c == r.Game.LastMove(),
			Fading: ongoing && c == p.Vanishes(),
		}
		if b.Digits {
			b.Cells[i].Digit = l.Name(c)
		}
	}
	for _, c := range p.WinningCells() {
		b.Cells[c-1].InLine = true
	}
	if playable {
		for _, c := range p.LegalMoves() {
			b.Cells[c-1].Playable = true
		}
	}
	b.addGroups(p, l, ongoing)
	if ongoing {
		b.Guide = b.guide(p.Turn())
		b.addOrder(p)
	}
	if p.Winner() != game.None {
		b.addStrokes(l.Rules)
	}
	return b
}

// addStrokes strikes through cells that are in line or, on a board of groups, through the middles
// of the groups that are.
func (b *Board) addStrokes(rules game.Rules) {
	if b.Groups != nil {
		rules = game.Rules{} // the groups make a 3x3 board
	}
	notInLine := func(i game.Cell) bool {
		_, inLine := b.strokePoint(i)
		return !inLine
	}
	for line := range rules.Lines() {
		if !slices.ContainsFunc(line, notInLine) {
			first, _ := b.strokePoint(line[0])
			last, _ := b.strokePoint(line[len(line)-1])
			b.Strokes = append(b.Strokes, [2]game.Cell{first, last})
		}
	}
}

// strokePoint returns where a stroke crosses the ith cell or group, counted from 1, and whether that
// cell or group is in line.
func (b Board) strokePoint(i game.Cell) (middle game.Cell, inLine bool) {
	if b.Groups == nil {
		return i, b.Cell(i).InLine
	}
	g := b.Groups[i-1]
	return b.At(g.Column+g.Side/2, g.Row+g.Side/2).Tile, g.InLine
}

// Cell returns a cell that is on the board.
func (b Board) Cell(c game.Cell) Cell { return b.Cells[c-1] }

// At returns the cell in a column and a row, counted from 0, or the zero Cell off the board.
func (b Board) At(column, row int) Cell {
	if column < 0 || column >= b.Width || row < 0 || row >= b.Height {
		return Cell{}
	}
	return b.Cells[row*b.Width+column]
}

// Locate returns the column and row of a cell, as [Board.At] takes them.
func (b Board) Locate(c game.Cell) (column, row int) { return int(c-1) % b.Width, int(c-1) / b.Width }

// cellsWhere returns the cells that pass a test, in reading order.
func (b Board) cellsWhere(keep func(Cell) bool) []Cell {
	return slices.DeleteFunc(slices.Clone(b.Cells), func(c Cell) bool { return !keep(c) })
}
