package tui

import (
	"cmp"
	"slices"

	"tictactoe.example/ttt.git/game"
	"tictactoe.example/ttt.git/internal/show/scene"
	"tictactoe.example/ttt.git/internal/show/words"
)

// A cursor is where a player points. On a board of groups it keeps to the playable cells, and with
// a free choice a first digit chooses a group, in which the second plays.
type cursor struct {
	cell       game.Cell
	chosen     int    // the group that a digit chose, or -1
	typed      string // of a cell's name
	afterDigit bool   // the last key was a digit that played
}

// newCursor returns a cursor on the playable cell that is nearest the middle, or else on the middle.
func newCursor(b scene.Board) cursor {
	column, row := (b.Width-1)/2, (b.Height-1)/2
	c := cursorOn(b.At(column, row).Tile)
	if b.Groups != nil {
		c.settle(b)
		return c
	}
	c.seek(b, column, row, func(dx, dy int) int {
		if !b.At(column+dx, row+dy).Playable {
			return 0
		}
		return 1 + dx*dx + dy*dy
	})
	return c
}

func cursorOn(c game.Cell) cursor { return cursor{cell: c, chosen: -1} }

// group returns the index of the group in which a digit plays, or -1.
func (c cursor) group(b scene.Board) int { return max(c.chosen, b.Confined()) }

func (c cursor) mayRest(b scene.Board, cell scene.Cell) bool {
	return b.Groups == nil || cell.Playable && (c.chosen < 0 || cell.Group == c.chosen)
}

// settle moves the cursor, if it must move, to the middle of where it may be.
func (c *cursor) settle(b scene.Board) {
	if c.mayRest(b, b.Cell(c.cell)) {
		return
	}
	column, row := b.Locate(c.cell)
	if i := c.group(b); i >= 0 {
		g := b.Groups[i]
		column, row = g.Column+g.Side/2, g.Row+g.Side/2
	}
	c.seek(b, column, row, func(dx, dy int) int { return 1 + dx*dx + dy*dy })
}

// farKeys are those that go as far as they can, each with its arrow.
var farKeys = map[string]string{"home": "left", "end": "right", "pgup": "up", "pgdown": "down"}

// steer moves the cursor for an arrow, to the nearest cell that way, and for Home, End and the page
// keys, to the farthest. It keeps to its line if it can, and reports whether the key was one of those.
func (c *cursor) steer(key string, b scene.Board) bool {
	far, jump := farKeys[key]
	right, down := arrow(cmp.Or(far, key))
	column, row := b.Locate(c.cell)
	c.seek(b, column, row, func(dx, dy int) int {
		ahead, aside := dx*right+dy*down, dx*down+dy*right
		switch {
		case ahead <= 0, jump && aside != 0:
			return 0
		case jump:
			return game.MaxSide - ahead
		}
		return ahead + 10*aside*aside
	})
	return right != 0 || down != 0
}

// seek moves the cursor to the cell with the least distance from a place. A distance of 0 rules a
// cell out.
func (c *cursor) seek(b scene.Board, column, row int, distance func(dx, dy int) int) {
	least := 0
	for _, cell := range b.Cells {
		x, y := b.Locate(cell.Tile)
		if d := distance(x-column, y-row); d > 0 && (least == 0 || d < least) && c.mayRest(b, cell) {
			c.cell = cell.Tile
			least = d
		}
	}
}

// digit takes a digit key for a move in p, whose board is b. It returns the cell to play; or else
// 0, and what to tell the player.
func (c *cursor) digit(key string, b scene.Board, p game.Position, l words.Labels) (game.Cell, string) {
	switch group := c.group(b); {
	case group >= 0:
		key = b.Groups[group].Digit + "/" + key
	case b.Groups != nil:
		i := slices.IndexFunc(b.Groups, func(g scene.Group) bool { return g.Digit == key && g.Active })
		if i < 0 {
			return 0, "There is no open board " + key + "."
		}
		c.chosen = i
		c.settle(b)
		return 0, "Now a tile of " + b.Groups[i].Name + ", or Esc for another board."
	}
	cell, err := l.Parse(p, key)
	if err != nil {
		return 0, words.Refusal(err, l) + "."
	}
	c.afterDigit = true
	return cell, ""
}

// on returns b with the cursor on it, if there is a place for that.
func (c cursor) on(b scene.Board) board {
	drawn := newBoard(b)
	if c.mayRest(b, b.Cell(c.cell)) {
		drawn.cursor = c.cell
		drawn.chosen = c.group(b)
	}
	return drawn
}
