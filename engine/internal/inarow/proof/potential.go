package proof

import (
	"slices"

	"tictactoe.example/ttt.git/engine/internal/grid"
	"tictactoe.example/ttt.git/game"
)

// The Erdős–Selfridge bound. Weigh each of the attacker's lines by 2^-n, for its
// n free cells, and call the sum the potential. A complete line weighs 1. A
// defender who always takes the heaviest cell removes at least as much as the
// attacker's next mark can add. So if the potential is below 1 at the defender's
// turn, no line is ever completed.

// one is a potential of 1, in fixed point.
const one = 1 << game.MaxSide

func weight(free int) int32 { return one >> (free & 31) }

// Harmless reports whether the bound shows that m cannot win, whoever is to
// move: an attacker's move at most doubles the potential. It takes any board.
func Harmless(b *grid.Board, m game.Mark) bool {
	potential := 0
	for line := range b.Lines {
		potential += one >> b.Missing(line, m)
	}
	return 2*potential < one
}

// tooLight reports whether the bound holds whichever move the attacker makes now. The survey must
// be for the attacker's turn.
func (s *survey) tooLight() bool {
	return s.potential < one && s.potential+slices.Max(s.appeal[:]) < one
}
