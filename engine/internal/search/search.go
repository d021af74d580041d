package search

import (
	"cmp"
	"slices"

	"tictactoe.example/ttt.git/engine/internal/budget"
	"tictactoe.example/ttt.git/engine/internal/grid"
	"tictactoe.example/ttt.git/game"
)

// A Searcher searches positions of one game, and remembers what it learns.
type Searcher struct {
	*board
	table  []slot
	budget *budget.Budget
	salt   uint64
	moves  []move // a stack, shared by the nodes on the current path
}

// New returns a searcher whose table takes at most memory bytes.
func New(rules game.Rules, memory int) *Searcher {
	return &Searcher{board: newBoard(rules), table: budget.Table[slot](memory, rules.Cells())}
}

const maxDepth = 60

// Best returns the strongest of the allowed moves that it finds within the
// budget. It is an estimate, and proves nothing. The salt varies the choice
// among moves that are nearly equal.
func (s *Searcher) Best(p game.Position, allowed []game.Cell, salt uint64, b *budget.Budget) game.Cell {
	s.load(p)
	s.budget, s.salt = b, salt
	moves := s.rootMoves(allowed)
	for depth := 1; depth <= maxDepth && len(moves) > 1; depth++ {
		if score := s.searchRoot(moves, depth); b.Out() || max(score, -score) > decided {
			break
		}
	}
	return moves[0]
}

func (s *Searcher) rootMoves(allowed []game.Cell) []game.Cell {
	cells, _ := s.candidates()
	if s.settled(0) == won-3 {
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
		s.play(c)
		score := best + 1
		if i > 0 {
			score = -s.search(-best-1, -best, depth-1, 1)
		}
		if score > best {
			score = -s.search(-infinite, -best, depth-1, 1)
		}
		s.undo()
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

func (s *Searcher) estimate() int {
	return max(-decided, min(decided, s.evaluate()+int(grid.Mix(s.key^s.salt)&7)))
}

func (s *Searcher) search(alpha, beta, depth, ply int) int {
	if s.budget.Spend() || s.free.empty() {
		return 0
	}
	if score := s.settled(ply); score != 0 {
		return score
	}
	cells, forced := s.candidates()
	if depth <= 0 && (!forced || depth < -4) {
		return s.estimate()
	}
	var first game.Cell
	if entry := s.slot(); entry.key == s.key {
		score := shift(int(entry.score), -ply)
		if int(entry.depth) >= depth && (entry.bound&atLeast != 0 && score >= beta || entry.bound&atMost != 0 && score <= alpha) {
			return score
		}
		first = game.Cell(entry.best)
	}
	base := len(s.moves)
	for c := range cells.all() {
		m := move{int32(c), s.promise(c)}
		if c == first {
			m.order = 1 << 30
		}
		s.moves = append(s.moves, m)
	}
	moves := s.moves[base:]
	best := -won + ply + 4
	for i := range min(len(moves), 14) {
		c := pick(moves, i)
		s.play(c)
		score := -s.search(-beta, -max(alpha, best), depth-1, ply+1)
		s.undo()
		if score > best {
			best, first = score, c
		}
		if best >= beta || s.budget.Out() {
			break
		}
	}
	s.moves = s.moves[:base]
	if !s.budget.Out() {
		s.remember(best, alpha, beta, depth, ply, first)
	}
	return best
}
