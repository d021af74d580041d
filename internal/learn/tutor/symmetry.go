package tutor

import (
	"math"

	"tictactoe.example/ttt.git/game"
)

// symmetries is how many ways there are to turn and reflect a 3x3 board.
const symmetries = 8

// turned returns a branch under one of the symmetries.
func (b branch) turned(symmetry int) branch {
	var rules game.Rules
	image := branch{Pupil: b.Pupil}
	for _, c := range b.Moves {
		column, row := rules.Locate(c)
		if symmetry >= 4 {
			column = 2 - column
		}
		for range symmetry % 4 {
			column, row = 2-row, column
		}
		image.Moves = append(image.Moves, rules.CellAt(column, row))
	}
	return image
}

// key is the same for two branches if the pupil has the same mark, and one's position is an image of the other's.
func (b branch) key() int {
	least := math.MaxInt
	for symmetry := range symmetries {
		marks := int(b.Pupil) // in the lowest two bits, and each cell's mark in the two at its number
		for i, c := range b.turned(symmetry).Moves {
			marks |= (1 + i%2) << (2 * c)
		}
		least = min(least, marks)
	}
	return least
}
