package engine

import (
	"math/rand/v2"
	"testing"

	"tictactoe.example/ttt.git/game"
)

// The prover and the threat search prune most on positions that are too big for a naive minimax.
// Here they meet package minimax, which uses none of their techniques, and which the other tests
// hold to the naive one.
func TestPruningIsSound(t *testing.T) {
	t.Parallel()
	chance, rounds := rand.New(rand.NewPCG(7, 8)), 150
	if testing.Short() {
		rounds = 10
	}
	seen := map[string]int{}
	for range rounds {
		width, height := 4+chance.IntN(5), 3+chance.IntN(5)
		rules, _ := game.NewRules(width, height, min(3+chance.IntN(3), width), false)
		e := New(Options{Memory: 8 << 20})
		for range 20 {
			c := e.begin(t.Context(), rules)
			p := quietPosition(c, chance, 10+chance.IntN(7))
			if p.Over() {
				continue
			}
			exact := solution(c.minimax().Shortest(c.grid.Board(p), c.budget))
			var byThreats Solution
			c.budget.Within(300, func() { byThreats = c.forcedWin(p, true) })
			for name, s := range map[string]Solution{"prover": c.proveBothWays(p, c.grid.Board(p)), "threats": byThreats} {
				if name == "threats" && s.Result == Unknown {
					continue
				}
				seen[name+" "+s.Result.String()]++
				next := play(p, s.Best)
				kept := resultFor(next.Winner())
				if !next.Over() {
					kept = solution(c.minimax().Result(c.grid.Board(next), c.budget)).Result
				}
				if s.Result != exact.Result || kept != exact.Result || next == p || s.Plies != 0 && s.Plies < exact.Plies {
					t.Fatalf("%s, line %d: the %s gives %v, and minimax %v", p, rules.Line(), name, s, exact)
				}
			}
		}
	}
	if t.Log(seen); len(seen) != 5 {
		t.Error("some kind of result never came up")
	}
}

// quietPosition plays at random until that many cells are free, blocking lines and making none, so
// that the position is seldom decided at a glance.
func quietPosition(c *call, chance *rand.Rand, free int) game.Position {
	p := c.grid.Rules.Start()
	for !p.Over() && freeCells(p) > free {
		b, cells := c.grid.Board(p), p.LegalMoves()
		cell := cells[chance.IntN(len(cells))]
		if chance.IntN(3) > 0 {
			cell = heaviest(b, cells, p.Turn().Other())
		}
		p = play(p, cell)
	}
	return p
}
