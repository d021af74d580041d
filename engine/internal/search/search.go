package search

import (
	"cmp"
	"slices"

	"tictactoe.example/ttt.git/engine/internal/budget"
	"tictactoe.example/ttt.git/engine/internal/core"
	"tictactoe.example/ttt.git/game"
)

// A Searcher searches positions of one game, and remembers what it learns.
type Searcher struct {
	*board
	table  budget.Slots[slot]
	budget *budget.Budget
	salt   uint64
	moves  []move // a stack, shared by the nodes on the current path
}

// New returns a searcher whose table takes at most a part of the memory.
func New(rules game.Rules, memory *budget.Memory, part float64) *Searcher {
	return &Searcher{board: newBoard(rules), table: budget.NewSlots[slot](memory, part, rules.Cells())}
}

const maxDepth = 60

// These are fitted with the engine's BenchmarkCalibration.
const (
	scale    = 165 // as for [core.Share]
	flattery = 30  // by which a score overrates X, who never has fewer marks
)

// Best returns the strongest of the allowed moves that it finds within the budget. The salt varies
// the choice among moves that are nearly equal.
func (s *Searcher) Best(p game.Position, allowed []game.Cell, salt uint64, b *budget.Budget) core.Guess {
	c, score := s.best(p, allowed, salt, b)
	return core.Guess{Line: s.line(c), Share: core.Share(score-flattery*(1-2*(p.Ply()%2)), scale)}
}

// line returns a move and the play that the table expects after it.
func (s *Searcher) line(c game.Cell) (cells []game.Cell) {
	for s.free.has(c) && len(cells) < maxDepth {
		if cells = append(cells, c); s.threats[s.turn][makesFive].has(c) {
			break
		}
		s.play(c)
		mine, theirs := &s.threats[s.turn], &s.threats[1-s.turn]
		c = cmp.Or(mine[makesFive].first(), theirs[makesFive].first(), mine[makesDouble].first())
		if entry := s.table.At(s.key); c == 0 && entry.key == s.key {
			c = game.Cell(entry.best)
		}
	}
	return cells // the next load takes the moves back
}

func (s *Searcher) best(p game.Position, allowed []game.Cell, salt uint64, b *budget.Budget) (c game.Cell, score int) {
	s.load(p)
	s.budget, s.salt = b, salt
	moves := s.rootMoves(allowed)
	score = cmp.Or(s.settled(0), s.estimate())
	for depth := 1; depth <= maxDepth && (score < decided || depth == 1 && score < won-1) && !b.Out(); depth++ {
		if found := s.searchRoot(moves, depth); found > -infinite {
			score = found
		}
	}
	return moves[0], score
}

func (s *Searcher) rootMoves(allowed []game.Cell) []game.Cell {
	cells, _ := s.candidates()
	switch s.settled(0) {
	case won - 1:
		return []game.Cell{s.threats[s.turn][makesFive].first()}
	case won - 3:
		cells = s.threats[s.turn][makesDouble]
	}
	moves := slices.DeleteFunc(slices.Clone(allowed), func(c game.Cell) bool { return !cells.has(c) })
	if len(moves) == 0 {
		moves = slices.Clone(allowed)
	}
	slices.SortStableFunc(moves, func(a, b game.Cell) int { return cmp.Compare(s.promise(b), s.promise(a)) })
	return moves
}

// searchRoot brings the best move to the front, and returns its score.
func (s *Searcher) searchRoot(moves []game.Cell, depth int) int {
	best := -infinite
	for i, c := range moves {
		score := best + 1
		if less := s.reduction(c, depth, i, false, true); less > 0 && best > -decided {
			score = s.try(c, best, best+1, depth-1-less, 0)
		}
		if i > 0 && score > best {
			score = s.try(c, best, best+1, depth-1, 0)
		}
		if score > best {
			score = s.try(c, best, infinite, depth-1, 0)
		}
		if s.budget.Out() {
			break
		}
		if score > best {
			best = score
			copy(moves[1:i+1], moves[:i])
			moves[0] = c
		}
	}
	return best
}
