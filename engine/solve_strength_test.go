package engine_test

import (
	"testing"

	"tictactoe.example/ttt.git/engine"
	"tictactoe.example/ttt.git/game"
)

// Whatever a hint or an analysis proves, so does Solve with the same effort.
func TestSolveIsNeverTheWeakest(t *testing.T) {
	for _, r := range []game.Rules{
		rules(t, 15, 15, 5, false), rules(t, 8, 8, 5, false), rules(t, 7, 6, 4, false), rules(t, 9, 4, 4, false),
		rules(t, 5, 5, 4, true), variant(t, "ultimate"),
	} {
		t.Run(r.String(), func(t *testing.T) {
			t.Parallel()
			fresh := func() *engine.Engine { return engine.New(engine.Options{Nodes: 2000, Memory: 1 << 20}) }
			player, proven := engine.New(engine.Options{Seed: 1, Memory: 1 << 20}), 0
			for p := r.Start(); !p.Over(); p, _ = p.Play(choose(t, player, p, engine.Hard)) {
				if fresh().Solve(t.Context(), p).Result != engine.Unknown {
					proven++
					continue
				}
				move, _ := fresh().Choose(t.Context(), p, engine.Perfect)
				analysis := fresh().Analyze(t.Context(), p)
				if move.Result != engine.Unknown || analysis.Result != engine.Unknown {
					t.Errorf("%s: Solve gives up, but Choose gives %v and Analyze %v", p, move.Value, analysis.Value)
				}
			}
			if proven == 0 {
				t.Error("nothing was proven")
			}
		})
	}
}
