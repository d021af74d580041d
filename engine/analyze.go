package engine

import (
	"context"
	"slices"

	"tictactoe.example/ttt.git/game"
)

// An Analysis is the value of a position and of each of its moves.
type Analysis struct {
	Value
	Moves []Move // every legal move, in reading order
}

// A Move is a cell with the value of playing there. Its Plies count the move
// itself.
type Move struct {
	Cell game.Cell
	Value
}

// Analyze proves the result of p and of each legal move. It shares its time among
// them, and those still open when ctx ends or the node limit is reached are
// [Unknown].
func (e *Engine) Analyze(ctx context.Context, p game.Position) Analysis {
	return e.begin(ctx, p.Rules()).analyze(p)
}

func (c *call) analyze(p game.Position) Analysis {
	if p.Over() {
		return Analysis{Value: c.prove(p).Value}
	}
	// The solutions of p itself and of the position after each move, by cell.
	cells := p.LegalMoves()
	var root Solution
	after := make([]Solution, p.Rules().Cells()+1)
	open := slices.Clone(cells)

	// Each round gives what is still open four times the nodes of the last, so that
	// one hard move does not starve the easy ones. The tables keep the work done.
	for nodes := int64(8); len(open) > 0 && !c.budget.Check(); nodes *= 4 {
		if root.Result == Unknown {
			c.budget.Within(nodes*int64(len(open)), func() { root = c.prove(p) })
		}
		open = slices.DeleteFunc(open, func(cell game.Cell) bool {
			if !c.budget.Out() {
				c.budget.Within(nodes, func() { after[cell] = c.prove(play(p, cell)) })
			}
			return after[cell].Result != Unknown
		})
	}

	a := Analysis{Value: c.measure(p, root).Value}
	for _, cell := range cells {
		next, s := play(p, cell), after[cell]
		if next.Over() {
			s = c.prove(next) // which takes no budget
		} else if !c.budget.Check() {
			s = c.measure(next, s)
		}
		switch {
		case s.Result.Winner() != game.None && (s.Plies > 0 || next.Over()):
			s.Plies++
		case s.Result != Unknown:
		case cell == root.Best:
			s.Value = root.Value
		case root.Result.Winner() == p.Turn().Other():
			s.Result = root.Result
		}
		a.Moves = append(a.Moves, Move{cell, s.Value})
	}
	a.conclude(p.Turn())
	return a
}

// conclude draws on the moves for the value of the position.
func (a *Analysis) conclude(mover game.Mark) {
	best := slices.MaxFunc(a.Moves, func(x, y Move) int { return x.rank(mover) - y.rank(mover) }).Value
	complete := !slices.ContainsFunc(a.Moves, func(m Move) bool { return m.Result == Unknown })
	switch {
	case best.Result.Winner() == mover:
		if best.rank(mover) > a.rank(mover) {
			a.Value = best
		}
	case complete && a.Plies == 0:
		a.Value = best
	}
}

// play makes a move that is known to be legal.
func play(p game.Position, c game.Cell) game.Position {
	next, _ := p.Play(c)
	return next
}
