package gomoku

import (
	"math/rand/v2"
	"testing"

	"tictactoe.example/ttt.git/engine/internal/grid"
	"tictactoe.example/ttt.git/game"
)

// For any length of line, the threats that a board keeps up to date are those found by trying each
// cell, and undo restores everything.
func TestThreatsAreKeptUpToDate(t *testing.T) {
	chance := rand.New(rand.NewPCG(1, 1))
	for range 40 {
		width, height := 3+chance.IntN(18), 3+chance.IntN(5)
		rules, _ := game.NewRules(width, height, 3+chance.IntN(min(8, max(width, height))-2), false)
		b, g := newBoard(rules), grid.New(rules)
		for p := rules.Start(); !p.Over(); {
			plain := g.Board(p)
			for _, c := range p.LegalMoves() {
				five := plain.Completes(c, p.Turn())
				ways := len(plain.Threats(p.Turn()))
				plain.Place(c)
				made := len(plain.Threats(p.Turn()))
				plain.Lift(c)
				makes := func(t threat) bool { return new(b.cells(b.turn, t)).has(c) }
				wrongFive := makes(makesFive) != five
				wrongFours := makes(makesFour) != (made > 0) || makes(makesDouble) != (made > 1)
				if wrongFive || ways == 0 && wrongFours {
					pattern := b.outlooks[c].pattern(b.turn)
					t.Fatalf("%s, line %d: cell %d has the pattern %04x", p, rules.Line(), c, pattern)
				}
			}
			c := p.LegalMoves()[chance.IntN(len(p.LegalMoves()))]
			summary, states, rays := b.summary, b.cellStates, b.rays
			b.play(c)
			b.undo()
			if b.summary != summary || b.cellStates != states || b.rays != rays {
				t.Fatalf("%s: undoing %d left a trace", p, c)
			}
			b.play(c)
			p, _ = p.Play(c)
		}
	}
}
