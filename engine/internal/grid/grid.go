// Package grid lays a board out for searching: its lines, its symmetries, and a
// mutable board that keeps count of the marks in each line.
package grid

import (
	"tictactoe.example/ttt.git/game"
)

// A Grid is what never changes during a game. Its slices by cell are indexed
// by [game.Cell], and so have an unused element 0.
type Grid struct {
	Rules   game.Rules
	Lines   [][]game.Cell
	Through [][]int // by cell, the indexes of the lines through it
	// OffCentre holds the square of each cell's distance from the middle, in half cells.
	OffCentre []int
	// Symmetries holds each turn and reflection that maps the board onto itself,
	// the identity first, as the image of each cell.
	Symmetries [][]game.Cell
}

// New returns the grid of a game.
func New(rules game.Rules) *Grid {
	g := &Grid{Rules: rules, Through: make([][]int, rules.Cells()+1), OffCentre: make([]int, rules.Cells()+1)}
	for c := 1; c < len(g.OffCentre); c++ {
		column, row := rules.Locate(game.Cell(c))
		dx, dy := 2*column+1-rules.Width(), 2*row+1-rules.Height()
		g.OffCentre[c] = dx*dx + dy*dy
	}
	for line := range rules.Lines() {
		for _, c := range line {
			g.Through[c] = append(g.Through[c], len(g.Lines))
		}
		g.Lines = append(g.Lines, line)
	}
	const mirror, flip, transpose = 1, 2, 4
	count := 4
	if rules.Width() == rules.Height() {
		count = 8
	}
	for s := range count {
		image := make([]game.Cell, rules.Cells()+1)
		for c := 1; c < len(image); c++ {
			column, row := rules.Locate(game.Cell(c))
			if s&mirror != 0 {
				column = rules.Width() - 1 - column
			}
			if s&flip != 0 {
				row = rules.Height() - 1 - row
			}
			if s&transpose != 0 {
				column, row = row, column
			}
			image[c] = rules.CellAt(column, row)
		}
		g.Symmetries = append(g.Symmetries, image)
	}
	return g
}

// Mix scrambles x so that each bit of the result depends on all of x. It is a step of
// SplitMix64. Without the addition, Mix(2x) would often be 2*Mix(x), and sums would collide.
func Mix(x uint64) uint64 {
	x += 0x9E3779B97F4A7C15
	x = (x ^ x>>30) * 0xBF58476D1CE4E5B9
	x = (x ^ x>>27) * 0x94D049BB133111EB
	return x ^ x>>31
}

// Key returns the Zobrist key of a mark on a cell.
func Key(c game.Cell, m game.Mark) uint64 { return Mix(uint64(c)<<2 | uint64(m)) }
