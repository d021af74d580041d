package engine

import (
	"cmp"
	"math"
	"slices"

	"tictactoe.example/ttt.git/engine/internal/grid"
	"tictactoe.example/ttt.git/game"
)

// This file chooses moves with no looking ahead.

// How often Easy notices a line that is one mark from complete.
const (
	easySeesOwn   = 0.85
	easySeesOther = 0.45
)

func (c *call) easyMove(p game.Position, b *grid.Board) game.Cell {
	me := p.Turn()
	seesOwn := c.chance.Float64() < easySeesOwn
	wins, blocks := b.Threats(me), b.Threats(me.Other())
	switch {
	case p.Rules().Misere() && seesOwn:
		return c.favour(sensibleMoves(p, b), 1, weigh(b, me))
	case p.Rules().Misere():
		return c.anyOf(p.LegalMoves())
	case seesOwn && len(wins) > 0:
		return c.anyOf(wins)
	case len(blocks) > 0 && c.chance.Float64() < easySeesOther:
		return c.anyOf(blocks)
	}
	return c.favour(shortlist(p.LegalMoves(), 9, weigh(b, me)), 1, weigh(b, me))
}

func (c *call) mediumMove(p game.Position, b *grid.Board) game.Cell {
	cells := sensibleMoves(p, b)
	if p.Rules().Misere() {
		return c.anyOf(cells)
	}
	weight := weigh(b, game.X, game.O)
	return c.favour(shortlist(cells, 8, weight), 2, weight)
}

// sensibleMoves returns the moves that win at once or, failing that, do not lose
// at once if that can be helped. There is at least one.
func sensibleMoves(p game.Position, b *grid.Board) []game.Cell {
	own := b.Threats(p.Turn())
	if p.Rules().Misere() {
		if len(own) == freeCells(p) {
			return own
		}
		return slices.DeleteFunc(p.LegalMoves(), func(c game.Cell) bool { return slices.Contains(own, c) })
	}
	if len(own) > 0 {
		return own
	}
	if blocks := b.Threats(p.Turn().Other()); len(blocks) > 0 {
		return blocks
	}
	return p.LegalMoves()
}

// opening returns one of the cells nearest the middle that lie on the most lines.
func (c *call) opening(b *grid.Board, cells []game.Cell) game.Cell {
	return c.anyOf(shortlist(cells, 1+len(cells)/50, weigh(b, game.X)))
}

// lightest returns the misère move that does least to build the mover's lines,
// and to block the opponent's.
func (c *call) lightest(b *grid.Board, cells []game.Cell) game.Cell {
	weight := weigh(b, b.Turn(), b.Turn(), b.Turn().Other())
	c.chance.Shuffle(len(cells), func(i, j int) { cells[i], cells[j] = cells[j], cells[i] })
	return slices.MinFunc(cells, func(x, y game.Cell) int { return int(weight(x)) - int(weight(y)) })
}

// heaviest returns the cell that matters most to the given sides.
func heaviest(b *grid.Board, cells []game.Cell, sides ...game.Mark) game.Cell {
	return shortlist(cells, 1, weigh(b, sides...))[0]
}

// weigh says how much a cell matters to the given sides. Of equal cells, the one
// nearer the middle weighs a fraction more.
func weigh(b *grid.Board, sides ...game.Mark) func(game.Cell) float64 {
	return func(c game.Cell) float64 {
		sum := 1 / float64(2+b.OffCentre(c))
		for _, m := range sides {
			sum += float64(b.Weight(c, m))
		}
		return sum
	}
}

// shortlist sorts cells by weight, and returns the heaviest n.
func shortlist(cells []game.Cell, n int, weight func(game.Cell) float64) []game.Cell {
	var weights [game.MaxSide*game.MaxSide + 1]float64
	for _, c := range cells {
		weights[c] = weight(c)
	}
	slices.SortStableFunc(cells, func(x, y game.Cell) int { return cmp.Compare(weights[y], weights[x]) })
	return cells[:min(n, len(cells))]
}

// favour draws a cell, with a chance in proportion to its weight to the given
// power.
func (c *call) favour(cells []game.Cell, power float64, weight func(game.Cell) float64) game.Cell {
	chosen, total := cells[0], 0.0
	for _, cell := range cells {
		w := math.Pow(weight(cell), power)
		if total += w; c.chance.Float64()*total < w {
			chosen = cell
		}
	}
	return chosen
}

func (c *call) anyOf(cells []game.Cell) game.Cell { return cells[c.chance.IntN(len(cells))] }
