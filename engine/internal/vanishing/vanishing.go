// Package vanishing is the core for Vanishing, which it solves outright when first used.
package vanishing

import (
	"math/rand/v2"

	"tictactoe.example/ttt.git/engine/internal/budget"
	"tictactoe.example/ttt.git/engine/internal/core"
	"tictactoe.example/ttt.git/game"
)

// Core is the [core.Core] for Vanishing. It needs no budget.
type Core struct{}

// Glance implements [core.Core]. Beyond wins and blocks, a beginner likes the cells that lie on
// the most lines.
func (Core) Glance(p game.Position) core.Glance {
	var lines [10]float64
	for line := range p.Rules().Lines() {
		for _, c := range line {
			lines[c]++
		}
	}
	g := core.LookAhead(p)
	g.Builds = func(c game.Cell) float64 { return lines[c] }
	g.Matters = g.Builds
	return g
}

// Reach implements [core.Core].
func (Core) Reach(game.Position) core.Reach { return core.Small }

// Prove implements [core.Core].
func (Core) Prove(p game.Position, b *budget.Budget) core.Proof {
	b.Spend()
	t, q := solved(), queueOf(p)
	distance, found := t.distances[q], core.Proof{Known: true}
	if distance > 0 {
		found.Winner = [...]game.Mark{p.Turn(), p.Turn().Other()}[distance%2]
		found.Plies = int(distance - 1)
	}
	for _, c := range p.LegalMoves() {
		if t.distances[q.play(queue(c))] == max(0, distance-1) {
			found.Best = c
			break
		}
	}
	return found
}

// Measure implements [core.Core].
func (Core) Measure(_ game.Position, win core.Proof, _ *budget.Budget) core.Proof { return win }

// ForcedWin implements [core.Core].
func (v Core) ForcedWin(p game.Position, b *budget.Budget) core.Proof { return v.Prove(p, b) }

// LosesWithin implements [core.Core].
func (v Core) LosesWithin(p game.Position, plies int, b *budget.Budget) bool {
	found := v.Prove(p, b)
	return found.Winner == p.Turn().Other() && found.Plies <= plies
}

// Search implements [core.Core]. All is proven before it is asked, so any cell will do.
func (Core) Search(_ game.Position, cells []game.Cell, chance *rand.Rand, _ *budget.Budget) core.Guess {
	return core.Guess{Line: []game.Cell{cells[chance.IntN(len(cells))]}, Share: 0.5}
}
