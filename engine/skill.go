package engine

import (
	"context"
	"errors"
	"math"
	"math/rand/v2"

	"tictactoe.example/ttt.git/engine/internal/budget"
	"tictactoe.example/ttt.git/engine/internal/core"
	"tictactoe.example/ttt.git/game"
)

// A skill is a way to play, on one unbroken scale. From a novice to Easy, the eye grows sharper. From there to a
// careful player, more and more moves take every win and block. From there to the top, more and more are searched, and
// ever deeper. So a weak player's move always has a purpose, and only overlooks something.
type skill float64

const (
	noviceSkill  = 0
	easySkill    = 2
	carefulSkill = 4
	topSkill     = 14
)

const (
	// The nodes of a search, just past carefulSkill and at the top. A slow phone does the most in half a second.
	fewestNodes = 20
	mostNodes   = 8000
	// scratchMemory is ample for that.
	scratchMemory = 2 << 20
)

// between returns how far s is from one skill to another, from 0 to 1.
func (s skill) between(from, to skill) float64 { return float64((s - from) / (to - from)) }

// chooseWith is [Engine.Choose] for a skill. It begins with empty tables of a fixed size, on one thread, so that
// neither the machine nor earlier calls make it stronger.
func (e *Engine) chooseWith(ctx context.Context, p game.Position, s skill) (Move, error) {
	if p.Over() {
		return Move{}, game.ErrOver
	}
	e.scratch.Reclaim()
	c := &call{
		core:   families[p.Rules().Variant()].newCore(p.Rules(), e.scratch),
		budget: budget.New(ctx, e.options.Nodes, e.options.Progress),
		chance: rand.New(rand.NewPCG(e.chance.Uint64(), 0)),
	}
	move := c.skilledMove(p, s)
	if errors.Is(ctx.Err(), context.Canceled) {
		return Move{}, ctx.Err()
	}
	return move, nil
}

func (c *call) skilledMove(p game.Position, s skill) Move {
	g := c.core.Glance(p)
	switch {
	case s < easySkill:
		return Move{Cell: c.easyMove(p, g, novicesEye.toward(easysEye, s.between(noviceSkill, easySkill)))}
	case s < carefulSkill && c.happens(s.between(easySkill, carefulSkill)):
		return Move{Cell: c.mediumMove(p, g)}
	case s < carefulSkill:
		return Move{Cell: c.easyMove(p, g, easysEye)}
	}
	part := s.between(carefulSkill, topSkill)
	e := effort{nodes: int64(fewestNodes * math.Pow(mostNodes/fewestNodes, part)), slips: (1 - part) * (1 - part)}
	if c.core.Reach(p) == core.Small {
		e.nodes = max(e.nodes, provingNodes)
	}
	return c.moveWith(e, p, g)
}
