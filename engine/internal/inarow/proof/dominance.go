package proof

// A cell dominates another if it lies on every line through that one. It is then
// at least as good a move for either side: swapping the marks of the two cells in
// any later board can only gain the mover lines, and cost the opponent some.

// dominator returns a cell that dominates c, or -1. Of cells that dominate each
// other, the first counts as the better.
func (s *survey) dominator(c int) int {
	for others := ^s.apart[c] &^ (1 << c); others != 0; others = others.rest() {
		if d := others.first(); d < c || s.apart[d]>>c&1 != 0 {
			return d
		}
	}
	return -1
}

// undominated returns the cells that are worth trying.
func (s *survey) undominated() set {
	cells := s.live
	for rest := s.live; rest != 0; rest = rest.rest() {
		if s.dominator(rest.first()) >= 0 {
			cells &^= 1 << rest.first()
		}
	}
	return cells
}

// dominators returns the cells whose domination spared the given ones a try.
func (s *survey) dominators(cells set) set {
	var found set
	for ; cells != 0; cells = cells.rest() {
		for d := s.dominator(cells.first()); d >= 0; d = s.dominator(d) {
			found |= 1 << d
		}
	}
	return found
}
