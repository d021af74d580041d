package gomoku

import "tictactoe.example/ttt.git/game"

// A defence is the search for a way out of a position, in a threat search.
type defence struct {
	*Searcher
	plies int       // the longest so far
	best  game.Cell // and its move
	hint  game.Cell // the attacker's answer to the last try, which may serve for the next
}

// defend returns how long the side to move lasts, and with which move, or zeros if it is not shown
// to lose. hint is for the attacker's next move.
func (s *Searcher) defend(effort int, hint game.Cell) (plies int, best game.Cell) {
	score := s.settled(0)
	if s.budget.Spend() || score > 0 || s.free.empty() {
		return 0, 0
	}
	d := defence{Searcher: s, hint: hint}
	cells, forced := s.candidates()
	switch {
	case !forced && effort < breathCost:
		return 0, 0
	case score < 0:
		return won + score, cells.first()
	case !forced:
		effort -= breathCost
	case !s.can(1-s.turn, makesFive):
		d.plies, d.best = 4, s.first(1-s.turn, makesDouble) // any other move loses to the double
	}
	if cells.empty() {
		return d.plies, d.best
	}
	first := s.likeliestDefence(&cells)
	if !d.fails(first, effort, (*Searcher).attack) {
		return 0, 0
	}
	// Now a win is likely, and worth more effort.
	effort += effortStep
	if !forced {
		cells, plies = s.zone(effort + effortStep)
		if plies == 0 {
			return 0, 0
		}
		d.plies = max(d.plies, plies+1)
	}
	moves := s.list(&cells, &noMerits)
	defer s.release(moves)
	for i := range moves {
		if c := pick(moves, i); c != first && !d.fails(c, effort, (*Searcher).attackGently) {
			return 0, 0
		}
	}
	return d.plies, d.best
}

// likeliestDefence returns the move that held last time, or else the most promising.
func (s *Searcher) likeliestDefence(cells *cellSet) game.Cell {
	if entry, ok := s.table.Get(s.key ^ defendKey); ok && s.free.has(game.Cell(entry.best)) {
		return game.Cell(entry.best)
	}
	moves := s.list(cells, &noMerits)
	defer s.release(moves)
	return pick(moves, 0)
}

// fails reports whether a move is shown to lose.
func (d *defence) fails(c game.Cell, effort int, attack func(*Searcher, int, game.Cell) (int, game.Cell)) bool {
	d.play(c)
	rest, answer := attack(d.Searcher, effort, d.hint)
	d.undo()
	if rest == 0 {
		d.table.Put(d.key^defendKey, slot{best: int16(c)})
		return false
	}
	if !d.makes(d.turn, makesFour, c) { // whose answer is only a block
		d.hint = answer
	}
	if rest+1 > d.plies {
		d.plies = rest + 1
		d.best = c
	}
	return true
}
