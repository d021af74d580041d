package engine

import (
	"context"

	"tictactoe.example/ttt.git/engine/internal/core"
	"tictactoe.example/ttt.git/game"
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
	s.Nodes = c.budget.Total()
	return s
}

// prove finds the result of p, and perhaps not its distance.
func (c *call) prove(p game.Position) Solution {
	if p.Over() {
		return Solution{Value: Value{Result: resultFor(p.Winner())}}
	}
	return solution(c.core.Prove(p, c.budget))
}

// measure adds the distance to a win in p, where that is affordable.
func (c *call) measure(p game.Position, s Solution) Solution {
	if p.Over() || s.Result.Winner() == game.None {
		return s
	}
	win := core.Proof{Known: true, Winner: s.Result.Winner(), Plies: s.Plies, Best: s.Best}
	return solution(c.core.Measure(p, win, c.budget))
}

func solution(proof core.Proof) Solution {
	if !proof.Known {
		return Solution{}
	}
	return Solution{Value: Value{resultFor(proof.Winner), proof.Plies}, Best: proof.Best}
}
