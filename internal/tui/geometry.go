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
}

func (b board) at(s scale) geometry {
	g := geometry{scale: s, board: b}
	if !b.Digits {
		g.margin = size{3, 1}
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
	if g.ruled {
		return size{x + g.width, y + g.height}
	}
	return size{x + g.width + 1, y + g.height} // with room for the cursor
}

// corner returns the top left of a cell.
func (g geometry) corner(c game.Cell) (x, y int) {
	column, row := g.Locate(c)
	return g.margin.width + column*g.pitch().width, g.margin.height + row*g.pitch().height
}

// cellAt returns the cell at a point, or 0 for a rule or the outside.
func (g geometry) cellAt(x, y int) game.Cell {
	x, y = x-g.margin.width, y-g.margin.height
	pitch := g.pitch()
	if x < 0 || y < 0 || g.ruled && (x%pitch.width == g.width || y%pitch.height == g.height) {
		return 0
	}
	return g.At(x/pitch.width, y/pitch.height).Tile
}
