package gomoku

// A defender who faces no immediate threat may play anywhere, but few cells matter. Let it pass, and
// take the attacker's win from there. One more mark of the defender's can spoil that win only by
// lying on a cell that the win uses, or by giving the defender a five or a four where it had none.
// Those cells are the win's zone. A move outside it loses just as the pass does.

// zone returns the moves that may do better than a pass, and the length of the win after a pass, or
// 0 if none is found.
func (s *Searcher) zone(effort int) (cells cellSet, plies int) {
	s.pass()
	defer s.unpass()
	plies, _ = s.attackGently(effort, 0)
	if plies == 0 {
		return cells, 0
	}
	w := walk{Searcher: s, effort: effort, seen: map[uint64]int{}}
	if walked := w.attacker(); walked < unwalkable {
		w.cells.intersect(&s.free)
		return w.cells, walked
	}
	return s.free, plies
}

// A walk goes through a win, and gathers its zone.
type walk struct {
	*Searcher
	effort int
	cells  cellSet
	seen   map[uint64]int // the lengths of the wins walked
}

// unwalkable is the length given to a win that has a quiet move of its own, or is not found again.
const unwalkable = 1 << 20

func (w *walk) attacker() int {
	if plies, ok := w.seen[w.key]; ok {
		return plies
	}
	found, c := w.attack(w.effort, 0)
	if found == 0 {
		return unwalkable
	}
	w.gather(1-w.turn, four)
	w.cells.add(c)
	if found == 1 {
		return 1
	}
	w.play(c)
	plies := 1 + w.defender()
	w.undo()
	w.seen[w.key] = plies
	return plies
}

func (w *walk) defender() (plies int) {
	defences, forced := w.candidates()
	switch {
	case !forced:
		return unwalkable
	case w.can(1-w.turn, makesFive):
		w.cells.unite(&defences)
		if defences.size() > 1 {
			return 2
		}
	default:
		plies = 4
		w.gather(w.turn, three)
		for double := range new(w.board.cells(1-w.turn, makesDouble)).all() {
			w.cells.unite(new(w.spoilers(double)))
		}
	}
	for c := range defences.all() {
		w.play(c)
		plies = max(plies, 1+w.attacker())
		w.undo()
		if plies >= unwalkable {
			break
		}
	}
	return plies
}

// gather adds the cells on which a side would get at least some shape.
func (w *walk) gather(side int, least shape) {
	for c := range w.free.all() {
		if w.kinds[w.outlooks[c].kinds[side]][0] >= least {
			w.cells.add(c)
		}
	}
}
