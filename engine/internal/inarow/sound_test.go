package inarow

import (
	"math/rand/v2"
	"testing"

	"tictactoe.example/ttt.git/engine/internal/budget"
	"tictactoe.example/ttt.git/engine/internal/core"
	"tictactoe.example/ttt.git/engine/internal/grid"
	"tictactoe.example/ttt.git/engine/internal/table"
	"tictactoe.example/ttt.git/game"
)

// The prover and the threat search prune most on positions that are too big for a naive minimax.
// Here they meet package minimax, which uses none of their techniques, and which the engine's tests
// hold to the naive one.
func TestPruningIsSound(t *testing.T) {
	chance, rounds := rand.New(rand.NewPCG(7, 8)), 150
	if testing.Short() {
		rounds = 10
	}
	seen := map[string]int{}
	for range rounds {
		width, height := 4+chance.IntN(5), 3+chance.IntN(5)
		rules, _ := game.NewRules(width, height, min(3+chance.IntN(3), width), false)
		n := New(rules, table.NewMemory(8<<20)).(normal)
		b := budget.New(t.Context(), 0, nil)
		for range 20 {
			p := quietPosition(n.grid, chance, 10+chance.IntN(7))
			if p.Over() {
				continue
			}
			exact := n.minimax().Shortest(n.grid.Board(p), b)
			var byThreats core.Proof
			b.Within(300, func() { byThreats = n.gomoku().ForcedWin(p, true, b) })
			byProver := n.proveBothWays(p, n.grid.Board(p), b)
			for name, s := range map[string]core.Proof{"prover": byProver, "threats": byThreats} {
				if name == "threats" && !s.Known {
					continue
				}
				seen[name+" "+s.Winner.String()]++
				next, err := p.Play(s.Best)
				kept := next.Winner()
				if !next.Over() {
					kept = n.minimax().Result(n.grid.Board(next), b).Winner
				}
				tooSoon := s.Plies != 0 && s.Plies < exact.Plies
				if err != nil || s.Winner != exact.Winner || kept != exact.Winner || tooSoon {
					t.Fatalf("%s, line %d: the %s gives %v, and minimax %v", p, rules.Line(), name, s, exact)
				}
			}
		}
	}
	t.Log(seen)
	if len(seen) != 5 {
		t.Error("some kind of result never came up")
	}
}

// quietPosition plays at random until that many cells are free, blocking lines and making none, so
// that the position is seldom decided at a glance.
func quietPosition(g *grid.Grid, chance *rand.Rand, free int) game.Position {
	p := g.Rules.Start()
	for !p.Over() && freeCells(p) > free {
		cells := p.LegalMoves()
		cell := cells[chance.IntN(len(cells))]
		if chance.IntN(3) > 0 {
			cell = core.Shortlist(cells, 1, weigh(g.Board(p), p.Turn().Other()))[0]
		}
		p, _ = p.Play(cell)
	}
	return p
}
