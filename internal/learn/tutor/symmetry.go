package tutor

import (
	"math"

	"tictactoe.example/ttt.git/game"
	"tictactoe.example/ttt.git/internal/learn/puzzle"
)

// symmetries is how many ways there are to turn and reflect a 3x3 board.
var symmetries = puzzle.Symmetries(game.Rules{})

// turned returns a branch under one of the symmetries.
func (b branch) turned(symmetry int) branch {
	image := branch{Pupil: b.Pupil}
	for _, c := range b.Moves {
		image.Moves = append(image.Moves, puzzle.Image(game.Rules{}, c, symmetry))
	}
	return image
}

// turnedAnotherWay returns an image of b that looks different, if it has one. It tries the symmetries in some order.
func (b branch) turnedAnotherWay(order []int) branch {
	for _, symmetry := range order {
		if image := b.turned(symmetry); image.marks() != b.marks() {
			return image
		}
	}
	return b
}

// marks holds the pupil's mark in its lowest two bits, and each cell's mark in the two at its number.
func (b branch) marks() int {
	marks := int(b.Pupil)
	for i, c := range b.Moves {
		marks |= (1 + i%2) << (2 * c)
	}
	return marks
}

// key is the same for two branches if the pupil has the same mark, and one's position is an image of the other's.
func (b branch) key() int {
	least := math.MaxInt
	for symmetry := range symmetries {
		least = min(least, b.turned(symmetry).marks())
	}
	return least
}
