package gomoku

import (
	"tictactoe.example/ttt.git/engine/internal/budget"
	"tictactoe.example/ttt.git/game"
)

// Unlike the threat search, this misses no win: it tries every move that could be one, to a fixed
// depth. It is quick because a mark never hurts its owner. A defender who would survive a pass
// survives, and an attacker who lacks more marks than there are moves left cannot win.

// LosesWithin reports whether the side to move loses within that many plies, whatever it does. The
// answer means nothing if the budget runs out.
func (s *Searcher) LosesWithin(p game.Position, plies int, b *budget.Budget) bool {
	s.load(p)
	s.budget = b
	return s.losesWithin(plies)
}

func (s *Searcher) losesWithin(plies int) bool {
	switch score := s.settled(0); {
	case s.budget.Spend(), plies < 2, score > 0, s.free.empty():
		return false
	case score < 0:
		return true
	case plies < 4:
		return false
	}
	cells, forced := s.candidates()
	if !forced {
		s.pass()
		threatened := s.winsWithin(plies - 1)
		s.unpass()
		if !threatened {
			return false
		}
		cells = s.free
	}
	return !s.anyMove(&cells, func() bool { return !s.winsWithin(plies - 1) })
}

func (s *Searcher) winsWithin(plies int) bool {
	switch score := s.settled(0); {
	case s.budget.Spend(), score < 0:
		return false
	case score > 0:
		return won-score <= plies
	}
	cells := s.cells(1-s.turn, makesFive)
	if cells.empty() {
		if plies < 5 {
			return false // that would take a double
		}
		cells = s.free
	}
	if plies < 7 && cells.size() > 1 {
		s.keepThrees(&cells)
	}
	return s.anyMove(&cells, func() bool { return s.losesWithin(plies - 1) })
}

// keepThrees drops the cells that make less than a three. With three moves left and no double on
// the board, the first must help to make one.
func (s *Searcher) keepThrees(cells *cellSet) {
	for c := range cells.all() {
		if p := s.outlooks[c].pattern(s.turn); max(p.along(0), p.along(1), p.along(2), p.along(3)) < three {
			cells.flip(c)
		}
	}
}

// anyMove reports whether something holds after one of some moves. It tries the likeliest first.
func (s *Searcher) anyMove(cells *cellSet, holds func() bool) bool {
	moves := s.list(cells, &noMerits)
	defer s.release(moves)
	for i := range moves {
		s.play(pick(moves, i))
		found := holds()
		s.undo()
		if found || s.budget.Out() {
			return found
		}
	}
	return false
}
