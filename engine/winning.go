package engine

import (
	"context"

	"tictactoe.example/ttt.git/game"
)

// Winning returns every move with which the side to move wins within that many plies, the move
// included, on a board of any size. The list is exact: the moves that it leaves out are proven not
// to. ok is false if ctx ended or the node limit was reached first.
func (e *Engine) Winning(ctx context.Context, p game.Position, plies int) (cells []game.Cell, ok bool) {
	c := e.begin(ctx, p.Rules())
	for _, cell := range p.LegalMoves() {
		wins := c.winsWithin(p, cell, plies)
		if c.budget.Out() {
			return nil, false
		}
		if wins {
			cells = append(cells, cell)
		}
	}
	return cells, true
}

// winsWithin reports whether a move wins within that many plies. The answer means nothing if the
// budget runs out.
func (c *call) winsWithin(p game.Position, cell game.Cell, plies int) bool {
	next := play(p, cell)
	if next.Over() {
		return plies > 0 && next.Winner() == p.Turn()
	}
	return plies > 1 && c.core.LosesWithin(next, plies-1, c.budget)
}
