package engine

import (
	"context"

	"tictactoe.example/ttt.git/engine/internal/grid"
	"tictactoe.example/ttt.git/engine/internal/minimax"
	"tictactoe.example/ttt.git/engine/internal/proof"
	"tictactoe.example/ttt.git/game"
)

const (
	// smallBoard is the most free cells for which distances are always exact.
	smallBoard = 16
	// misereReach is the most free cells with which a misère game is searched to its end.
	misereReach = 32
	// distanceNodes is the effort to find a distance on a bigger board.
	distanceNodes = 20_000
	// threatNodes is the effort on a threat search where a full proof can follow.
	threatNodes = 2000
)

// A Solution is the value of a position.
type Solution struct {
	Value
	Best  game.Cell // a move that achieves the value; 0 if it is Unknown or the game is over
	Nodes int64     // how many positions were searched
}

// Solve proves the result of p. It runs until it has, or until ctx ends or the
// node limit is reached; the result is then [Unknown].
func (e *Engine) Solve(ctx context.Context, p game.Position) Solution {
	c := e.begin(ctx, p.Rules())
	s := c.measure(p, c.prove(p))
	s.Nodes = c.budget.Nodes()
	return s
}

// prove finds the result of p, by the quickest means that is sound for it.
func (c *call) prove(p game.Position) Solution {
	if p.Over() {
		return Solution{Value: Value{Result: resultFor(p.Winner())}}
	}
	b := c.grid.Board(p)
	switch {
	case p.Rules().Misere() && freeCells(p) <= misereReach:
		return solution(c.minimax().Result(b, c.budget))
	case p.Rules().Misere():
		return solution(c.minimax().Shortest(b, c.budget))
	case proof.Harmless(b, game.X) && proof.Harmless(b, game.O):
		return Solution{Value: Value{Result: Draw}, Best: heaviest(b, p.LegalMoves(), b.Turn().Other())}
	case freeCells(p) <= smallBoard:
		return c.proveBothWays(p, b)
	}
	return c.proveOnBigBoard(p, b)
}

// proveOnBigBoard looks for a quick forced win before it tries for a full proof.
func (c *call) proveOnBigBoard(p game.Position, b *grid.Board) (s Solution) {
	byThreats := func() { s = c.forcedWin(p, true) }
	if !proof.Fits(b) {
		if c.budget.Share(0.9, byThreats); s.Result != Unknown {
			return s
		}
		return solution(c.minimax().Shortest(b, c.budget))
	}
	if c.budget.Share(0.3, func() { c.budget.Within(threatNodes, byThreats) }); s.Result != Unknown {
		return s
	}
	return c.proveBothWays(p, b)
}

// forcedWin looks for a win by threats, for the mover or for either side.
func (c *call) forcedWin(p game.Position, either bool) Solution {
	win, ok := c.search().Prove(p, either, c.budget)
	if !ok {
		return Solution{}
	}
	return Solution{Value: Value{resultFor(win.Winner), win.Plies}, Best: win.Best}
}

// proveBothWays asks whether the mover can force a win, and then the opponent.
func (c *call) proveBothWays(p game.Position, b *grid.Board) Solution {
	mover := p.Turn()
	wins, best, ok := c.proof().Prove(b, mover, c.budget)
	result := resultFor(mover)
	switch {
	case !ok || wins:
	case p.Ply() == 0:
		// Strategy stealing: the first player cannot win, so neither can the second,
		// who faces the same board with a mark against them. Any move holds.
		result, best = Draw, 0
	default:
		result = Draw
		if wins, best, ok = c.proof().Prove(b, mover.Other(), c.budget); wins {
			result, best = resultFor(mover.Other()), 0
		}
	}
	if !ok {
		return Solution{}
	}
	if best == 0 {
		best = heaviest(b, sensibleMoves(p, b), game.X, game.O)
	}
	return Solution{Value: Value{Result: result}, Best: best}
}

// measure adds the distance to a win in p, where that is affordable.
func (c *call) measure(p game.Position, s Solution) Solution {
	if p.Over() || s.Result.Winner() == game.None {
		return s
	}
	shortest := func() {
		if exact := solution(c.minimax().Shortest(c.grid.Board(p), c.budget)); exact.Result != Unknown {
			s = exact
		}
	}
	if freeCells(p) <= smallBoard {
		shortest()
	} else if s.Plies == 0 {
		c.budget.Within(distanceNodes, shortest)
	}
	return s
}

func solution(a minimax.Answer, ok bool) Solution {
	if !ok {
		return Solution{}
	}
	return Solution{Value: Value{resultFor(a.Winner), a.Plies}, Best: a.Best}
}

func freeCells(p game.Position) int { return p.Rules().Cells() - p.Ply() }
