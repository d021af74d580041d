package engine

import (
	"math"

	"tictactoe.example/ttt.git/engine/internal/core"
	"tictactoe.example/ttt.git/game"
)

// This file chooses moves with no looking ahead.

// An eye is how often a beginner notices a line that is one mark from complete: their own, the other's, and a run that
// hardly anybody overlooks.
type eye struct{ own, other, glaring float64 }

var (
	novicesEye = eye{own: 0.5, other: 0.1, glaring: 0.5}
	easysEye   = eye{own: 0.85, other: 0.45, glaring: 1}
)

// toward returns the eye that is a part of the way to another.
func (e eye) toward(sharper eye, part float64) eye {
	between := func(from, to float64) float64 { return from + part*(to-from) }
	return eye{between(e.own, sharper.own), between(e.other, sharper.other), between(e.glaring, sharper.glaring)}
}

// happens draws whether something does. What is certain takes no draw.
func (c *call) happens(chance float64) bool { return chance >= 1 || c.chance.Float64() < chance }

func (c *call) easyMove(p game.Position, g core.Glance, sees eye) game.Cell {
	seesOwn := c.happens(sees.own)
	switch {
	case seesOwn && len(g.Wins) > 0:
		return c.anyOf(g.Wins)
	case !seesOwn && len(g.Blunders) > 0:
		return c.anyOf(p.LegalMoves())
	case len(g.Glaring) > 0 && c.happens(sees.glaring):
		return c.anyOf(g.Glaring)
	case len(g.Blocks) > 0 && c.happens(sees.other):
		return c.anyOf(g.Blocks)
	}
	return c.favour(core.Shortlist(g.Careful(p), 9, g.Builds), 1, g.Builds)
}

func (c *call) mediumMove(p game.Position, g core.Glance) game.Cell {
	switch {
	case g.Matters == nil:
		return c.anyOf(g.Sensible(p))
	case len(g.Wins) == 0 && len(g.Glaring) > 0:
		return c.favour(g.Glaring, 2, g.Matters)
	}
	return c.favour(core.Shortlist(g.Sensible(p), 8, g.Matters), 2, g.Matters)
}

// favour draws a cell, with a chance in proportion to its weight to the given
// power.
func (c *call) favour(cells []game.Cell, power float64, weight func(game.Cell) float64) game.Cell {
	chosen, total := cells[0], 0.0
	for _, cell := range cells {
		w := math.Pow(weight(cell), power)
		total += w
		if c.chance.Float64()*total < w {
			chosen = cell
		}
	}
	return chosen
}

func (c *call) anyOf(cells []game.Cell) game.Cell { return cells[c.chance.IntN(len(cells))] }
