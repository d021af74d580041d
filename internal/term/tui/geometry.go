package tui

import (
	"tictactoe.example/ttt.git/game"
)

// A geometry places the cells of a board at some scale. One column, and when ruled
// one row, lies between neighbours.
type geometry struct {
	scale
	board
	margin size // for the labels
	frame  size // what each group's frame adds to the space between two cells
}

func (b board) at(s scale) geometry {
	g := geometry{scale: s, board: b}
	if !b.Digits {
		g.margin = size{3, 1}
	}
	if b.Groups != nil && s.ruled {
		g.margin = size{4, 2}
	} else if b.Groups != nil {
		g.margin = size{5, 2}
		g.frame = size{2, 1}
	}
	return g
}

func (g geometry) pitch() size {
	if g.ruled {
		return size{g.width + 1, g.height + 1}
	}
	return size{g.width + 1, g.height}
}

func (g geometry) total() size {
	x, y := g.corner(game.Cell(len(g.Cells)))
	switch {
	case g.Groups != nil:
		return size{x + g.width + 1 + g.frame.width/2, y + g.height + 1}
	case g.ruled:
		return size{x + g.width, y + g.height}
	}
	return size{x + g.width + 1, y + g.height} // with room for the cursor
}

// corner returns the top left of a cell.
func (g geometry) corner(c game.Cell) (x, y int) {
	column, row := g.Locate(c)
	x, y = g.margin.width+column*g.pitch().width, g.margin.height+row*g.pitch().height
	if g.Groups != nil {
		x, y = x+column/g.Groups[0].Side*g.frame.width, y+row/g.Groups[0].Side*g.frame.height
	}
	return x, y
}

// cellAt returns the cell at a point, or 0 for a rule or the outside.
func (g geometry) cellAt(x, y int) game.Cell {
	reach := g.size
	if !g.ruled {
		reach.width++ // the gap after a cell is part of it
	}
	for _, c := range g.Cells {
		if left, top := g.corner(c.Tile); x >= left && y >= top && reach.holds(size{x - left + 1, y - top + 1}) {
			return c.Tile
		}
	}
	return 0
}
