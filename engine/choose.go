package engine

import (
	"context"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"

	"tictactoe.example/ttt.git/engine/internal/core"
	"tictactoe.example/ttt.git/game"
)

// threatShare is the part of the time for a move that goes to looking for a forced win.
const threatShare = 0.08

// provingNodes is the least that is worth spending where a result can be proven.
const provingNodes = 3000

// An effort is how one of the middle levels plays: it searches that many nodes, but for a share of
// its moves, which it makes by instinct.
type effort struct {
	nodes int64
	slips float64
}

// effortOf spaces the levels. Where nothing can be proven, even a little search beats instinct
// nearly always, so there Medium gets some and Hard less.
func (c *call) effortOf(level Level, p game.Position) effort {
	switch beyond := c.core.Reach(p) == core.Beyond; {
	case beyond && level == Medium:
		return effort{40, 0.75}
	case beyond:
		return effort{300, 0.3}
	case level == Medium:
		return effort{0, 1}
	}
	// A bigger board has more moves to slip on.
	return effort{provingNodes, 0.72 / math.Sqrt(float64(p.Rules().Cells()))}
}

// Choose returns the move that the computer plays in p at the given level. The
// move's Value is [Unknown] unless the choice proved it.
//
// It takes until the deadline of ctx at most, or one second if there is neither a
// deadline nor a node limit. It fails if the game is over ([game.ErrOver]), if
// there is no such level, or if ctx is cancelled before its deadline.
func (e *Engine) Choose(ctx context.Context, p game.Position, level Level) (Move, error) {
	if p.Over() {
		return Move{}, game.ErrOver
	}
	ctx, cancel := e.limit(ctx)
	defer cancel()
	c := e.begin(ctx, p.Rules())
	c.chance = rand.New(rand.NewPCG(e.chance.Uint64(), 0))
	g := c.core.Glance(p)

	var move Move
	switch level {
	case Easy:
		move.Cell = c.easyMove(p, g, easysEye)
	case Medium, Hard:
		move = c.moveWith(c.effortOf(level, p), p, g)
	case Perfect:
		move = c.bestMove(p, g)
	default:
		return Move{}, fmt.Errorf("there is no %s", level)
	}
	if errors.Is(ctx.Err(), context.Canceled) {
		return Move{}, ctx.Err()
	}
	return move, nil
}

func (c *call) moveWith(e effort, p game.Position, g core.Glance) (move Move) {
	if e.nodes == 0 || c.chance.Float64() < e.slips {
		return Move{Cell: c.mediumMove(p, g)}
	}
	c.budget.Within(e.nodes, func() { move = c.bestMove(p, g) })
	return move
}

// bestMove proves what it can, and chooses among the moves that are left.
func (c *call) bestMove(p game.Position, g core.Glance) Move {
	if len(g.Wins) > 0 {
		return Move{c.anyOf(g.Wins), Value{resultFor(p.Turn()), 1}}
	}
	cells := g.Sensible(p)
	reach := c.core.Reach(p)
	var value Value
	if reach == core.Beyond {
		var win Solution
		c.budget.Share(threatShare, func() { win = solution(c.core.ForcedWin(p, c.budget)) })
		if win.Result != Unknown {
			return Move{win.Best, win.Value}
		}
	} else {
		c.budget.Share(0.6, func() { cells, value = keepBest(c.analyze(p), cells, p.Turn()) })
	}
	var cell game.Cell
	c.budget.Share(0.95, func() {
		switch {
		case len(cells) == 1, value.Plies > 0:
			cell = c.anyOf(cells)
		case value.Result == Draw && reach == core.Small:
			cell = c.trickiest(p, cells)
		default:
			cell = c.core.Search(p, cells, c.chance, c.budget).Line[0]
		}
	})
	return Move{cell, value}
}

// keepBest narrows cells to those that achieve the value of the position, or, if
// that is unknown, to those not proven to lose.
func keepBest(a Analysis, cells []game.Cell, mover game.Mark) ([]game.Cell, Value) {
	moves := slices.DeleteFunc(a.Moves, func(m Move) bool {
		return !slices.Contains(cells, m.Cell) || a.Result != Unknown && m.Result != a.Result
	})
	if len(moves) == 0 {
		return cells, Value{}
	}
	best := slices.MaxFunc(moves, func(x, y Move) int { return x.rank(mover) - y.rank(mover) })
	var kept []game.Cell
	for _, m := range moves {
		if m.rank(mover) == best.rank(mover) {
			kept = append(kept, m.Cell)
		}
	}
	if a.Result == Unknown {
		return kept, Value{}
	}
	return kept, best.Value
}
