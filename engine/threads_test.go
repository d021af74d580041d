package engine_test

import (
	"math/rand/v2"
	"testing"

	"tictactoe.example/ttt.git/engine"
	"tictactoe.example/ttt.git/game"
)

// Helpers join only a search that takes long, so these positions are too big for the naive minimax.
// The judge is one thread, which the other tests hold to that. The tables are tiny, so that the
// threads often write to the same slots.
func TestThreadsChangeNoResult(t *testing.T) {
	for name, draw := range map[string]func(*rand.Rand) game.Position{
		"four in a row": func(c *rand.Rand) game.Position {
			return randomPosition(c, rules(t, 7, 4, 4, false), 25+c.IntN(2))
		},
		"five in a row": func(c *rand.Rand) game.Position {
			return randomPosition(c, rules(t, 7, 7, 5, false), 45+c.IntN(3))
		},
		"misère": func(c *rand.Rand) game.Position {
			return randomPosition(c, rules(t, 5, 4, 4, true), 13)
		},
		"ultimate": func(c *rand.Rand) game.Position {
			return endgame(c, variant(t, "ultimate-majority"), 26)
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			const long = 10_000
			chance := rand.New(rand.NewPCG(5, 6))
			for shared, tries := 0, 0; shared < max(2, scaled(10)); tries++ {
				p, one := draw(chance), engine.New(engine.Options{Nodes: 300_000, Memory: 8 << 20})
				want := one.Solve(t.Context(), p)
				if tries > 500 {
					t.Fatal("too few positions take long enough")
				} else if want.Result == engine.Unknown || want.Nodes < long {
					continue
				}
				shared++
				got := engine.New(engine.Options{Threads: 3, Memory: 1 << 20}).Solve(t.Context(), p)
				next, err := p.Play(got.Best)
				kept := one.Solve(t.Context(), next).Result
				spoilt := kept != want.Result && kept != engine.Unknown
				if got.Result != want.Result || err != nil || spoilt {
					t.Fatalf("%s: three threads give %v, after which it is %v; one gives %v", p, got, kept, want)
				}
			}
		})
	}
}
