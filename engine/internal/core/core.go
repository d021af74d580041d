// Package core is what the engine asks of a family of games. The levels, the budgets and the
// sharing of time are written once, over this.
package core

import (
	"math"
	"math/rand/v2"

	"tictactoe.example/ttt.git/engine/internal/budget"
	"tictactoe.example/ttt.git/game"
)

// A Core searches the positions of one game, and remembers what it learns. It is given no
// position that is over.
type Core interface {
	// Glance reads p with no looking ahead.
	Glance(p game.Position) Glance
	// Reach says how much can be proven of p in the time for a move.
	Reach(p game.Position) Reach
	// Prove finds the result of p, by the quickest means that is sound for it.
	Prove(p game.Position, b *budget.Budget) Proof
	// Measure adds the distance to a proven win, where that is affordable.
	Measure(p game.Position, win Proof, b *budget.Budget) Proof
	// ForcedWin looks for a win for the mover in a position that is [Beyond] a full proof.
	ForcedWin(p game.Position, b *budget.Budget) Proof
	// LosesWithin reports whether the mover loses within that many plies, whatever they do. Both
	// answers are proofs, unless the budget runs out.
	LosesWithin(p game.Position, plies int, b *budget.Budget) bool
	// Search finds the one of some legal cells that looks strongest, even with no budget left.
	Search(p game.Position, cells []game.Cell, chance *rand.Rand, b *budget.Budget) Guess
}

// A Guess is what a search expects. It proves nothing.
type Guess struct {
	Line  []game.Cell // at least the first move
	Share float64     // of the points, for the mover
}

// Share turns a score into a share of the points. At a score of scale the odds are e to 1; a core
// fits its scale with the engine's BenchmarkCalibration.
func Share(score int, scale float64) float64 { return 1 / (1 + math.Exp(-float64(score)/scale)) }

// A Reach is how much can be proven of a position.
type Reach uint8

// The reaches.
const (
	Beyond Reach = iota // only a short forced win
	Within              // every move's result is worth trying for
	Small               // every result and distance comes at once
)

// A Proof is a result under best play. The zero Proof proves nothing.
type Proof struct {
	Known  bool
	Winner game.Mark // None for a draw
	Plies  int       // of a win, at most; 0 if not sought
	Best   game.Cell // a move that achieves it
}

// Log returns the natural logarithm of a depth, or of a move's place in the order, in sixteenths.
func Log(n int) int { return int(logs[min(n, len(logs)-1)]) }

var logs = func() (logs [64]uint8) {
	for n := 1; n < len(logs); n++ {
		logs[n] = uint8(16 * math.Log(float64(n)))
	}
	return logs
}()

// Clamp brings n between -most and most.
func Clamp(n, most int) int { return max(-most, min(most, n)) }

// Belies reports whether a search with the window from alpha to beta has shown an evaluation to be wrong. A bound does
// so only from one side.
func Belies(score, evaluation, alpha, beta int) bool {
	if score < evaluation {
		return score < beta
	}
	return score > alpha
}
