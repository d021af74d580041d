// Package inarow is the core for the ordinary game on any board, and for misère. It picks among
// the searches of packages minimax, proof and gomoku.
package inarow

import (
	"tictactoe.example/ttt.git/engine/internal/budget"
	"tictactoe.example/ttt.git/engine/internal/core"
	"tictactoe.example/ttt.git/engine/internal/grid"
	"tictactoe.example/ttt.git/engine/internal/inarow/gomoku"
	"tictactoe.example/ttt.git/engine/internal/inarow/minimax"
	"tictactoe.example/ttt.git/engine/internal/inarow/proof"
	"tictactoe.example/ttt.git/engine/internal/table"
	"tictactoe.example/ttt.git/game"
)

const (
	// smallBoard is the most free cells for which distances are always exact.
	smallBoard = 16
	// distanceNodes is the effort to find a distance on a bigger board.
	distanceNodes = 20_000
)

// New returns the core for a game.
func New(rules game.Rules, memory *table.Memory) core.Core {
	t := &tools{grid: grid.New(rules), memory: memory}
	if rules.Misere() {
		return misere{t}
	}
	return normal{t}
}

// tools are the searches for one game, each made when first needed. Their parts of the memory
// leave an eighth for everything else.
type tools struct {
	grid     *grid.Grid
	memory   *table.Memory
	solver   *minimax.Solver
	prover   *proof.Prover
	searcher *gomoku.Searcher
}

func (t *tools) minimax() *minimax.Solver {
	if t.solver == nil {
		t.solver = minimax.New(t.grid.Rules, t.memory, 1.0/4)
	}
	return t.solver
}

func (t *tools) proof() *proof.Prover {
	if t.prover == nil {
		t.prover = proof.New(t.grid, t.memory, 1.0/2)
	}
	return t.prover
}

func (t *tools) gomoku() *gomoku.Searcher {
	if t.searcher == nil {
		t.searcher = gomoku.New(t.grid.Rules, t.memory, 1.0/8)
	}
	return t.searcher
}

func (t *tools) Measure(p game.Position, win core.Proof, b *budget.Budget) core.Proof {
	shortest := func() {
		if exact := t.minimax().Shortest(t.grid.Board(p), b); exact.Known {
			win = exact
		}
	}
	if freeCells(p) <= smallBoard {
		shortest()
	} else if win.Plies == 0 {
		b.Within(distanceNodes, shortest)
	}
	return win
}

// reach is for a position that a full proof may or may not take on.
func reach(p game.Position, provable bool) core.Reach {
	switch {
	case freeCells(p) <= smallBoard:
		return core.Small
	case provable:
		return core.Within
	}
	return core.Beyond
}

// weigh says how much a cell matters to the given sides. Of equal cells, the one nearer the middle
// weighs a fraction more.
func weigh(b *grid.Board, sides ...game.Mark) func(game.Cell) float64 {
	return func(c game.Cell) float64 {
		sum := 1 / float64(2+b.OffCentre[c])
		for _, m := range sides {
			sum += float64(b.Weight(c, m))
		}
		return sum
	}
}

func freeCells(p game.Position) int { return p.Rules().Cells() - p.Ply() }
