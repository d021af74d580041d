package proof

import (
	"tictactoe.example/ttt.git/engine/internal/grid"
	"tictactoe.example/ttt.git/game"
)

// A symmetry gives the image of each cell. Where it maps a position onto
// itself, a move and its image have the same result, so one of them is enough.
type symmetry [maxCells]set

func (s *symmetry) of(cells set) set {
	var image set
	for ; cells != 0; cells = cells.rest() {
		image |= s[cells.first()]
	}
	return image
}

func symmetriesOf(b *grid.Board, cells []game.Cell, bit []set) []*symmetry {
	var found []*symmetry
next:
	for _, image := range b.Symmetries[1:] {
		for c, to := range image {
			if b.At(game.Cell(c)) != b.At(to) {
				continue next
			}
		}
		s := new(symmetry)
		for i, c := range cells {
			s[i] = bit[image[c]]
		}
		found = append(found, s)
	}
	return found
}

// fixing appends to kept the symmetries that survive a move on cell.
func fixing(symmetries []*symmetry, cell int, kept []*symmetry) []*symmetry {
	for _, s := range symmetries {
		if s[cell] == 1<<cell {
			kept = append(kept, s)
		}
	}
	return kept
}
