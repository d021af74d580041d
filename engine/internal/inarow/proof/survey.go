package proof

import (
	"math"
	"sync"

	"tictactoe.example/ttt.git/game"
)

// A survey is what one pass over the lines tells about the cells.
type survey struct {
	live      set             // the cells on any line
	potential int32           // the attacker's
	appeal    [maxCells]int32 // to the side to move, of the lines through a cell
	apart     [maxCells]set   // the cells missing from some line through a cell
}

// appeals are by the side to move, the side whose line it is, and the line's free cells.
//
// The attacker goes by the [weight] of its own lines alone, on which [survey.tooLight] relies. The
// defender's proofs end in pairings, which need every line gone or paired, so it gives long lines
// more than their weight. Its own lines matter by how soon they gain it time. The numbers are those
// that made the smallest proofs, of samples from 8x8 with five in a row and of narrow boards with four.
var appeals = sync.OnceValue(func() *[2][2][32]int32 {
	var table [2][2][32]int32
	for free := range game.MaxSide + 1 {
		table[attacker][attacker][free] = weight(free)
		table[defender][attacker][free] = int32(one * math.Pow(1.4, float64(2-free)))
		table[defender][defender][free] = int32(one * 1.75 * math.Pow(2.8, float64(2-free)))
	}
	return &table
})

func (s *survey) take(p *position, turn int) {
	*s = survey{}
	for side, lines := range p.lines {
		appeals := &appeals()[turn][side]
		for _, line := range lines {
			appeal := appeals[line.size()&31]
			if side == attacker {
				s.potential += weight(line.size())
			}
			s.live |= line
			for rest := line; rest != 0; rest = rest.rest() {
				s.appeal[rest.first()] += appeal
				s.apart[rest.first()] |= ^line
			}
		}
	}
}

// best returns the most promising of some cells.
func (s *survey) best(cells set) int {
	best, most := 0, int32(-1)
	for ; cells != 0; cells = cells.rest() {
		if c := cells.first(); s.appeal[c] > most {
			best, most = c, s.appeal[c]
		}
	}
	return best
}
