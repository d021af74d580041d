// Package minimax finds the exact result of a position, and how long it takes,
// by alpha-beta search. It serves every board and misère, because it prunes
// only by rules that keep both.
package minimax

import (
	"tictactoe.example/ttt.git/engine/internal/budget"
	"tictactoe.example/ttt.git/engine/internal/core"
	"tictactoe.example/ttt.git/engine/internal/grid"
	"tictactoe.example/ttt.git/engine/internal/table"
	"tictactoe.example/ttt.git/game"
)

// A score is for the side to move: 0 is a draw, and a win that ends with t marks
// on the board is won-t. Counting marks from the empty board, rather than from
// the root, makes a score the same wherever its position is met.
const won = 1000

// A slot remembers the bounds on a position's score.
type slot struct {
	low, high int32
}

// A Solver solves positions of one game, and remembers what it learns.
type Solver struct {
	table  *table.Table[slot]
	board  *grid.Board
	budget *budget.Budget
	moves  []move // a stack, shared by the nodes on the current path
}

// New returns a solver whose table takes at most a part of the memory.
func New(rules game.Rules, memory *table.Memory, part float64) *Solver {
	return &Solver{table: table.Of[slot](memory, part, rules.Cells())}
}

// Result proves who wins on a board whose game is not over, without the
// distance. It proves nothing if the budget runs out.
func (s *Solver) Result(board *grid.Board, b *budget.Budget) core.Proof {
	s.board = board
	s.budget = b
	return s.answer(max(-1, min(1, s.search(-1, 1))), 0)
}

// Shortest is [Solver.Result] with the distance. It looks for ever longer wins,
// so it finds a short one even on a board that is too big to solve.
func (s *Solver) Shortest(board *grid.Board, b *budget.Budget) core.Proof {
	s.board = board
	s.budget = b
	for end := board.Ply() + 1; end <= board.Rules.Cells() && !b.Out(); end++ {
		plies, score := end-board.Ply(), won-end
		if moverWins := (plies%2 == 1) != board.Rules.Misere(); moverWins {
			if s.search(score-1, score) >= score {
				return s.answer(score, plies)
			}
		} else if s.search(-score, 1-score) <= -score {
			return s.answer(-score, plies)
		}
	}
	return s.answer(0, 0)
}

// LosesWithin reports whether the side to move loses within that many plies. The answer means
// nothing if the budget runs out.
func (s *Solver) LosesWithin(board *grid.Board, plies int, b *budget.Budget) bool {
	s.board = board
	s.budget = b
	score := won - board.Ply() - min(plies, board.Rules.Cells())
	return s.search(-score, 1-score) <= -score
}

// answer finds a move that scores at least score, which the position is known
// to do unless that is a loss of unknown length.
func (s *Solver) answer(score, plies int) core.Proof {
	a := core.Proof{Known: true, Plies: plies}
	switch {
	case score > 0:
		a.Winner = s.board.Turn()
	case score < 0:
		a.Winner = s.board.Turn().Other()
	}
	moves := s.generate()
	defer s.release(moves)
	a.Best = moves[0].cell
	for _, m := range moves {
		if score == -1 || s.try(m, score-1, score) >= score {
			a.Best = m.cell
			break
		}
	}
	if s.budget.Out() {
		return core.Proof{}
	}
	return a
}

// search returns the score if it is strictly between alpha and beta. A result
// at or below alpha is an upper bound, and one at or above beta a lower bound.
// The result means nothing once the budget has run out.
func (s *Solver) search(alpha, beta int) int {
	if s.budget.Spend() {
		return 0
	}
	low, high := s.bounds()
	key := s.board.Key()
	if entry, ok := s.table.Get(key); ok {
		low, high = max(low, int(entry.low)), min(high, int(entry.high))
	}
	if low >= beta || low == high {
		return low
	}
	if high <= alpha {
		return high
	}
	alpha, beta = max(alpha, low), min(beta, high)

	moves := s.generate()
	defer s.release(moves)
	best := -won
	for _, m := range moves {
		best = max(best, s.try(m, max(alpha, best), beta))
		if s.budget.Out() {
			return 0
		}
		if best >= beta {
			break
		}
	}
	if best > alpha {
		low = best
	}
	if best < beta {
		high = best
	}
	s.table.Put(key, slot{int32(low), int32(high)})
	return best
}

// try scores a move for the side that makes it.
func (s *Solver) try(m move, alpha, beta int) int {
	if m.ends {
		score := won - s.board.Ply() - 1
		if s.board.Rules.Misere() {
			return -score
		}
		return score
	}
	s.board.Place(m.cell)
	defer s.board.Lift(m.cell)
	return -s.search(-beta, -alpha)
}

// bounds limits the score by how soon each side could make a line if the other
// helped. This is what cuts the search off at the distance asked for, and it
// makes a draw of a board with no line left to make.
func (s *Solver) bounds() (low, high int) {
	b := s.board
	scoreAt := func(end int) int {
		if end > b.Rules.Cells() {
			return 0
		}
		return won - end
	}
	mine := scoreAt(b.Ply() + 2*b.Need(b.Turn()) - 1)
	theirs := scoreAt(b.Ply() + 2*b.Need(b.Turn().Other()))
	if b.Rules.Misere() {
		return -mine, theirs
	}
	return -theirs, mine
}
