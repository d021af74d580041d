package gomoku

import (
	"tictactoe.example/ttt.git/engine/internal/budget"
	"tictactoe.example/ttt.git/engine/internal/core"
	"tictactoe.example/ttt.git/engine/internal/network"
	"tictactoe.example/ttt.git/game"
)

// Threat search proves wins. The attacker has an effort to spend, of which unlikely moves and dull
// positions take the most; that can only make it miss a win. The defender is spared only moves that
// are shown to lose, by [board.defences] or by a zone. So every win that it finds is real.
//
// Alpha-beta sees a long win much sooner, but skips defences. So it goes ahead as a scout, and a move
// that it believes to win costs no effort.

// What takes from the effort.
const (
	fourCost   = 4
	threeCost  = 8
	quietCost  = 16
	breathCost = 8 // of leaving the defender with no threat to answer
	oddsCost   = 6 // for each unit of log-odds by which a move is less likely than another

	effortStep = 8
	maxEffort  = 1000
)

// These set the table's entries apart from those of alpha-beta.
const (
	attackKey = 0x9E3779B97F4A7C15
	defendKey = 0xC2B2AE3D27D4EB4F
)

// ForcedWin looks for a forced win for the side to move and, if either is set, for the other side,
// with ever more effort until the budget runs out. The loser's best move is the longest defence found.
func (s *Searcher) ForcedWin(p game.Position, either bool, b *budget.Budget) core.Proof {
	s.load(p)
	s.budget = b
	var depth, score int
	credit := int64(-300) // the nodes that the scout may spend: twice those of the proof, unless that is quick
	for effort := 0; effort <= maxEffort && !b.Out(); effort += effortStep {
		began := b.Nodes()
		if plies, best := s.attack(effort, 0); plies > 0 {
			return core.Proof{Known: true, Winner: p.Turn(), Plies: plies, Best: best}
		}
		if either {
			if plies, best := s.defend(effort, 0); plies > 0 {
				return core.Proof{Known: true, Winner: p.Turn().Other(), Plies: plies, Best: best}
			}
		}
		credit += 2 * (b.Nodes() - began)
		for credit > 0 && max(score, -score) < decided && depth < maxDepth && !b.Out() {
			began = b.Nodes()
			depth++
			score = s.search(-infinite, infinite, depth*onePly, 0)
			credit -= b.Nodes() - began
		}
	}
	return core.Proof{}
}

// attack returns the length of a win for the side to move, and its first move, or zeros. It begins
// with hint, unless that is 0.
func (s *Searcher) attack(effort int, hint game.Cell) (plies int, best game.Cell) {
	switch score := s.settled(0); {
	case s.budget.Spend(), score < 0:
		return 0, 0
	case score == won-1:
		return 1, s.first(s.turn, makesFive)
	case score > 0:
		return won - score, s.first(s.turn, makesDouble)
	case s.can(1-s.turn, makesFive):
		return s.tryAttack(s.first(1-s.turn, makesFive), effort, hint)
	}
	if entry, ok := s.table.Get(s.key ^ attackKey); ok && (entry.score > 0 || int(entry.depth) >= effort) {
		return int(entry.score), game.Cell(entry.best)
	}
	if tip, _ := s.table.Get(s.key); tip.score > decided && tip.bound&atLeast != 0 {
		c := game.Cell(tip.best)
		plies, best = s.tryAttack(c, effort+breathCost*count(!s.makes(s.turn, makesFour|makesThree, c)), 0)
	}
	if plies == 0 && effort >= fourCost {
		plies, best = s.attackBy(effort, hint)
	}
	if plies > 0 || !s.budget.Out() {
		s.table.Put(s.key^attackKey, slot{score: int16(plies), best: int16(best), depth: int16(effort)})
	}
	return plies, best
}

func (s *Searcher) attackBy(effort int, hint game.Cell) (plies int, best game.Cell) {
	effort -= max(0, network.Unit-s.evaluate()) * oddsCost / network.Unit
	cells, _ := s.candidates()
	if effort < quietCost+breathCost {
		forcing := s.cells(s.turn, makesFour)
		forcing.unite(new(s.cells(s.turn, makesThree)))
		cells.intersect(&forcing)
	}
	moves := s.list(&cells, &noMerits)
	defer s.release(moves)
	likeliest := promote(moves, hint)
	for i := 0; i < len(moves) && plies == 0 && !s.budget.Out(); i++ {
		c, left := pick(moves, i), effort
		if c != hint {
			left -= int(likeliest-moves[i].order()) * oddsCost / orderUnit
		}
		switch {
		case left < fourCost:
			return 0, 0
		case s.makes(s.turn, makesFour, c):
			left -= fourCost
		case s.makes(s.turn, makesThree, c):
			left -= threeCost
		default:
			left -= quietCost
		}
		if left >= 0 {
			plies, best = s.tryAttack(c, left, 0)
		}
	}
	return plies, best
}

// attackGently is attack for a position that is likely won. It begins with little effort, since a
// search with more than it needs goes far down wrong ways.
func (s *Searcher) attackGently(most int, hint game.Cell) (plies int, best game.Cell) {
	const step = 10
	for effort := most % step; effort <= most && plies == 0; effort += step {
		plies, best = s.attack(effort, hint)
	}
	return plies, best
}

func (s *Searcher) tryAttack(c game.Cell, effort int, hint game.Cell) (plies int, best game.Cell) {
	s.play(c)
	defer s.undo()
	plies, _ = s.defend(effort, hint)
	if plies == 0 {
		return 0, 0
	}
	return plies + 1, c
}
