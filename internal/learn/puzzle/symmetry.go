package puzzle

import (
	"slices"

	"tictactoe.example/ttt.git/game"
)

// Symmetries returns how many ways there are to turn and reflect a board.
func Symmetries(rules game.Rules) int {
	if rules.Width() == rules.Height() {
		return 8
	}
	return 4
}

// Image returns where one of the [Symmetries] takes a cell.
func Image(rules game.Rules, c game.Cell, symmetry int) game.Cell {
	column, row := rules.Locate(c)
	if symmetry&1 != 0 {
		column = rules.Width() - 1 - column
	}
	if symmetry&2 != 0 {
		row = rules.Height() - 1 - row
	}
	if symmetry&4 != 0 {
		column, row = row, column
	}
	return rules.CellAt(column, row)
}

// shapeOf is the same for positions whose marks are the same but for a symmetry. Marks that vanish go by their age,
// and not by whose they are.
func shapeOf(p game.Position) string {
	rules := p.Rules()
	marks := make([]byte, rules.Cells())
	for i := range marks {
		marks[i] = byte(p.At(game.Cell(i + 1)))
	}
	for age, c := range p.Queue() {
		marks[c-1] = byte(1 + age)
	}
	images := make([]string, Symmetries(rules))
	image := make([]byte, len(marks))
	for symmetry := range images {
		for i := range image {
			image[i] = marks[Image(rules, game.Cell(i+1), symmetry)-1]
		}
		images[symmetry] = string(image)
	}
	return slices.Min(images)
}
