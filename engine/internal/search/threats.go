package search

import (
	"tictactoe.example/ttt.git/engine/internal/budget"
	"tictactoe.example/ttt.git/engine/internal/core"
	"tictactoe.example/ttt.git/game"
)

// Threat search proves wins. It limits the attacker to fours, open threes and a few quiet moves,
// which can only make it miss a win. It limits the defender only by [board.defences], which leaves
// out nothing but moves that lose to a double. So every win that it finds is real.

// What each kind of attacking move takes from the effort allowed.
const (
	fourCost  = 1
	threeCost = 2
	quietCost = 9
	maxEffort = 40
	quietTry  = 4 // how many quiet moves are tried
)

// ForcedWin looks for a forced win for the side to move and, if either is set, for the other side,
// with ever more effort until the budget runs out. The loser's best move is the longest defence found.
func (s *Searcher) ForcedWin(p game.Position, either bool, b *budget.Budget) core.Proof {
	s.load(p)
	s.budget = b
	for effort := 0; effort <= maxEffort && !b.Out(); effort++ {
		if plies, best := s.attack(effort); plies > 0 {
			return core.Proof{Known: true, Winner: p.Turn(), Plies: plies, Best: best}
		}
		if !either {
			continue
		}
		if plies, best := s.defend(effort, true); plies > 0 {
			return core.Proof{Known: true, Winner: p.Turn().Other(), Plies: plies, Best: best}
		}
	}
	return core.Proof{}
}

// attack returns the length of a win for the side to move, and its first move, or zeros.
func (s *Searcher) attack(effort int) (plies int, best game.Cell) {
	mine, theirs := &s.threats[s.turn], &s.threats[1-s.turn]
	switch score := s.settled(0); {
	case s.budget.Spend(), score < 0:
		return 0, 0
	case score == won-1:
		return 1, mine[makesFive].first()
	case score > 0:
		return won - score, mine[makesDouble].first()
	case !theirs[makesFive].empty():
		return s.tryAttack(theirs[makesFive].first(), effort, false)
	case effort < fourCost:
		return 0, 0
	}
	key := ^s.key // apart from the entries of the alpha-beta search
	if entry := s.table.At(key); entry.key == key && (entry.score > 0 || int(entry.depth) >= effort) {
		return int(entry.score), game.Cell(entry.best)
	}
	if plies, best = s.attackBy(effort); plies > 0 || !s.budget.Out() {
		*s.table.At(key) = slot{key: key, score: int16(plies), best: int16(best), depth: int16(effort)}
	}
	return plies, best
}

func (s *Searcher) attackBy(effort int) (plies int, best game.Cell) {
	mine := &s.threats[s.turn]
	cells, _ := s.candidates()
	forcing := mine[makesFour]
	if effort >= threeCost {
		forcing.unite(&mine[makesThree])
	}
	if effort < quietCost {
		cells.intersect(&forcing)
	}
	moves := s.list(&cells, 0)
	defer s.release(moves)
	for i, quiet := 0, 0; i < len(moves) && plies == 0 && !s.budget.Out(); i++ {
		switch c := pick(moves, i); {
		case mine[makesFour].has(c):
			plies, best = s.tryAttack(c, effort-fourCost, false)
		case forcing.has(c):
			plies, best = s.tryAttack(c, effort-threeCost, false)
		case quiet < quietTry:
			quiet++
			plies, best = s.tryAttack(c, effort-quietCost, true)
		}
	}
	return plies, best
}

func (s *Searcher) tryAttack(c game.Cell, effort int, quiet bool) (plies int, best game.Cell) {
	s.play(c)
	defer s.undo()
	if plies, _ = s.defend(effort, quiet); plies == 0 {
		return 0, 0
	}
	return plies + 1, c
}

// defend returns how long the side to move lasts, and with which move, or zeros if it is not shown
// to lose. Where it faces no threat, it gives up unless told to try every cell.
func (s *Searcher) defend(effort int, everyCell bool) (plies int, best game.Cell) {
	cells, forced := s.candidates()
	switch score := s.settled(0); {
	case s.budget.Spend(), score > 0, !forced && !everyCell:
		return 0, 0
	case score < 0:
		return won + score, cells.first()
	case !forced:
		cells = s.free
	case s.threats[1-s.turn][makesFive].empty():
		plies, best = 4, s.threats[1-s.turn][makesDouble].first() // any other move loses to the double
	}
	moves := s.list(&cells, 0)
	defer s.release(moves)
	for i := range moves {
		c := pick(moves, i)
		s.play(c)
		rest, _ := s.attack(effort)
		s.undo()
		if rest == 0 {
			return 0, 0
		}
		if rest+1 > plies {
			plies, best = rest+1, c
		}
	}
	return plies, best
}
