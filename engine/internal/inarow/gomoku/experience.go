package gomoku

import (
	"tictactoe.example/ttt.git/engine/internal/core"
	"tictactoe.example/ttt.git/game"
)

// experience is what a side's searches have shown lately. It carries over to positions that are only alike.
type experience struct {
	merits  merits
	answers [cellRoom]int16 // by the last move: the cell that refuted it
	errors  [cellRoom]int16 // by the last move: how much more than the evaluation a search found, in sixteenths
}

// merits tell how well each cell has done. Eight count as much as a point of promise.
type merits [cellRoom]int16

// noMerits leave the order to the promises alone.
var noMerits merits

// credit rewards a good move, at the cost of the hint and the moves that failed before it; by less as a merit nears its
// limit. With no hint, the merit of no cell pays.
func (s *Searcher) credit(good, hint game.Cell, failed []move, depth int) {
	const limit = 1170
	e := &s.experience[s.turn]
	amount := min(21*depth/8, limit/4)
	add := func(c game.Cell, signed int) { e.merits[c] += int16(signed - int(e.merits[c])*amount/limit) }
	add(hint, -amount)
	for _, m := range failed {
		add(m.cell(), -amount)
	}
	add(good, amount)
	e.answers[s.last] = int16(good)
}

// listByMerit is [Searcher.list] with the mover's merits, and a bonus for the cell that last refuted such a move.
func (s *Searcher) listByMerit(cells *cellSet) []move {
	const bonus = 1770
	if !s.uses(byMerit) {
		return s.list(cells, &noMerits)
	}
	e := &s.experience[s.turn]
	answer := game.Cell(e.answers[s.last])
	e.merits[answer] += bonus
	moves := s.list(cells, &e.merits)
	e.merits[answer] -= bonus
	return moves
}

// correction returns what to add to the evaluation.
func (s *Searcher) correction() int {
	if !s.uses(byErrors) {
		return 0
	}
	return int(s.experience[s.turn].errors[s.last]) * 10 / 256
}

// noteError moves the correction towards what a search found beyond the evaluation; further, the deeper it was.
func (s *Searcher) noteError(surprise, depth int) {
	const most = 300
	known := &s.experience[s.turn].errors[s.last]
	target := 16 * core.Clamp(surprise, most)
	*known += int16((target - int(*known)) * min(depth+onePly, 128) / 1024)
}
