package proof

// A survey is what one pass over the lines tells about the cells.
type survey struct {
	live      set                // the cells on any line
	potential int32              // the attacker's
	weight    [2][maxCells]int32 // by side, the weight of the lines through a cell
	apart     [maxCells]set      // the cells missing from some line through a cell
}

func (s *survey) take(p *position) {
	*s = survey{}
	for side, lines := range p.lines {
		weights := &s.weight[side]
		for _, line := range lines {
			w := weight(line.size())
			if side == attacker {
				s.potential += w
			}
			s.live |= line
			for rest := line; rest != 0; rest = rest.rest() {
				weights[rest.first()] += w
				s.apart[rest.first()] |= ^line
			}
		}
	}
}

// best returns the most promising of some cells for a side. The attacker does best to think of
// its own lines only, while the defender's threats gain it time.
func (s *survey) best(cells set, side int) int {
	best, most := 0, int32(-1)
	for ; cells != 0; cells = cells.rest() {
		c := cells.first()
		if score := s.weight[attacker][c] + int32(side)*s.weight[defender][c]; score > most {
			best, most = c, score
		}
	}
	return best
}
