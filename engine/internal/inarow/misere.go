package inarow

import (
	"math/rand/v2"
	"slices"

	"tictactoe.example/ttt.git/engine/internal/budget"
	"tictactoe.example/ttt.git/engine/internal/core"
	"tictactoe.example/ttt.git/game"
)

// misereReach is the most free cells with which a misère game is searched to its end.
const misereReach = 32

// misere is the core for the game in which a line loses.
type misere struct{ *tools }

func (m misere) Glance(p game.Position) core.Glance {
	board := m.grid.Board(p)
	return core.Glance{Blunders: board.Threats(p.Turn()), Builds: weigh(board, p.Turn())}
}

func (misere) Reach(p game.Position) core.Reach { return reach(p, freeCells(p) <= misereReach) }

func (m misere) Prove(p game.Position, b *budget.Budget) core.Proof {
	if freeCells(p) <= misereReach {
		return m.minimax().Result(m.grid.Board(p), b)
	}
	return m.minimax().Shortest(m.grid.Board(p), b)
}

// ForcedWin finds none: with so many cells free, nobody can be forced to make a line.
func (misere) ForcedWin(game.Position, *budget.Budget) core.Proof { return core.Proof{} }

// Best returns the move that does least to build the mover's lines, and to block the opponent's.
func (m misere) Best(p game.Position, cells []game.Cell, chance *rand.Rand, _ *budget.Budget) game.Cell {
	weight := weigh(m.grid.Board(p), p.Turn(), p.Turn(), p.Turn().Other())
	chance.Shuffle(len(cells), func(i, j int) { cells[i], cells[j] = cells[j], cells[i] })
	return slices.MinFunc(cells, func(x, y game.Cell) int { return int(weight(x)) - int(weight(y)) })
}
