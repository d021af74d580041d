package gomoku

import "tictactoe.example/ttt.git/game"

// winByFours looks for a win in which every move is a four, in a position that is not settled
// and has no four to block. It returns its length in plies, or 0.
//
// Each four leaves the opponent one reply, so whatever it finds is certain. To stay cheap it
// tries only fours that build something else too, each in line with the one before (after, or 0).
func (s *Searcher) winByFours(depth int, after game.Cell) int {
	me := s.turn
	if !s.can(me, makesFour) {
		return 0
	}
	fours, forced := s.cells(me, makesFour), s.first(1-me, makesFive)
	if after != 0 && forced == 0 {
		fours.intersect(&s.inLine[after])
	}
	for c := range fours.all() {
		if c != forced && (forced != 0 || !s.lively(c)) {
			continue
		}
		if s.budget.Spend() {
			return 0
		}
		s.play(c)
		s.play(s.first(me, makesFive))
		plies := 0
		if score := s.settled(0); score > 0 {
			plies = won - score
		} else if score == 0 && depth > 1 {
			plies = s.winByFours(depth-1, c)
		}
		s.undo()
		s.undo()
		if plies > 0 {
			return plies + 2
		}
	}
	return 0
}

// lively reports whether the mover's four on c would build something else too.
func (b *board) lively(c game.Cell) bool { return b.traits[b.outlooks[c].pattern(b.turn)].lively }
