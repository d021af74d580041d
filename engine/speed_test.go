package engine_test

import (
	"testing"

	"tictactoe.example/ttt.git/engine"
	"tictactoe.example/ttt.git/game"
)

// BenchmarkSearch has the engine play the first moves of some games against itself. The seed and the count of nodes
// make those the same in every build, so e2e's BenchmarkBuilds compares builds by it.
func BenchmarkSearch(b *testing.B) {
	const games, plies, nodes = 2, 24, 40_000
	boards := map[string]game.Rules{"15x15": rules(b, 15, 15, 5, false), "Ultimate": variant(b, "ultimate")}
	for name, r := range boards {
		b.Run(name, func(b *testing.B) {
			var searched, latest int64
			count := func(nodes int64) { latest = nodes }
			for b.Loop() {
				e := engine.New(engine.Options{Nodes: nodes, Memory: 16 << 20, Progress: count})
				for range games {
					for p := r.Start(); p.Ply() < plies && !p.Over(); {
						move, _ := e.Choose(b.Context(), p, engine.Perfect)
						p, _ = p.Play(move.Cell)
						searched += latest
						latest = 0
					}
				}
			}
			b.ReportMetric(float64(searched)/float64(b.N), "nodes")
			b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(searched), "ns/node")
		})
	}
}
