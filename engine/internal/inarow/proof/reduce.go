package proof

import "slices"

// Two cells that lie on just the same lines of the attacker's are a pair that costs the defender
// nothing: answer a mark on one with the other, and all those lines are blocked. So they can be
// struck out before searching, along with any line of the defender's that needs the two cells.
//
// This binds the defender to one plan. If the defender holds what is left, they hold the position;
// but a win for the attacker is weak: it shows nothing, and must be proven again without it. Even then
// each of the attacker's moves is first tried with it, since that is the cheap way to refute one.

// reduce strikes out lines for as long as there are such pairs, and returns the cells of the pairs.
func (p *position) reduce() (used set) {
	for {
		paired := twins(p.lines[attacker])
		if paired == 0 {
			return used
		}
		used |= paired
		for side, lines := range p.lines {
			p.lines[side] = without(lines, lines, paired)
		}
		p.symmetries = p.symmetries[:0]
	}
}

// twins returns disjoint pairs of cells, each of which lie on just the same lines.
func twins(lines []set) (paired set) {
	var apart [maxCells]set
	var live set
	for _, line := range lines {
		live |= line
		for rest := line; rest != 0; rest = rest.rest() {
			apart[rest.first()] |= ^line
		}
	}
	for ; live != 0; live = live.rest() {
		a := live.first()
		if ^apart[a]&paired != 0 {
			continue // its lines are struck out already
		}
		for others := ^apart[a] & live.rest(); others != 0; others = others.rest() {
			if b := others.first(); apart[b] == apart[a] {
				paired |= 1<<a | 1<<b
				break
			}
		}
	}
	return paired
}

// without returns the lines that hold none of some cells, in the memory of room. It counts rather
// than branches, since no processor can guess which they are.
func without(room, lines []set, cells set) []set {
	kept := slices.Grow(room[:0], len(lines))[:len(lines)]
	n := 0
	for _, line := range lines {
		kept[n] = line
		if line&cells == 0 {
			n++
		}
	}
	return kept[:n]
}
