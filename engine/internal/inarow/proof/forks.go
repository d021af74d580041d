package proof

// A fork is a move that leaves two ways to complete a line. Where no line is one mark from complete,
// an attacker who can fork has won. So a defender who faces a fork must take its cell or one of its
// two ways, or gain time with a threat of their own: any other move loses, and needs no search.

// forks returns the cells on which the attacker can fork, and the defender's moves that may stop all
// of them.
func (p *position) forks() (cells, defences set) {
	var ways [maxCells]set
	for _, line := range p.lines[attacker] {
		if line.size() == 2 {
			a, b := line.first(), line.rest().first()
			ways[a] |= 1 << b
			if ways[a].rest() != 0 {
				cells |= 1 << a
			}
			ways[b] |= 1 << a
			if ways[b].rest() != 0 {
				cells |= 1 << b
			}
		}
	}
	defences = ^set(0)
	if cells == 0 {
		return 0, defences
	}
	for rest := cells; rest != 0; rest = rest.rest() {
		defences &= 1<<rest.first() | ways[rest.first()]
	}
	for _, line := range p.lines[defender] {
		if line.size() == 2 {
			defences |= line
		}
	}
	return cells, defences
}
