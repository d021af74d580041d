package engine_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"tictactoe.example/ttt.git/engine"
	"tictactoe.example/ttt.git/game"
)

// BenchmarkCalibration has the engine play itself from random openings. For each fifth of the
// range it reports X's points less the estimate, over the positions that were not proven. "stretch"
// is the factor on the estimates' log-odds that fits best: divide a core's scale by it.
func BenchmarkCalibration(b *testing.B) {
	for _, r := range []game.Rules{
		rules(b, 15, 15, 5, false),
		variant(b, "ultimate"),
		variant(b, "ultimate-majority"),
	} {
		b.Run(r.String(), func(b *testing.B) {
			const games, nodes = 600, 10_000
			chance := rand.New(rand.NewPCG(2, 1))
			e := engine.New(engine.Options{Nodes: nodes, Memory: 16 << 20})
			var samples [][2]float64 // an estimate, and the points
			for range games {
				p, first := r.Start(), len(samples)
				for range 2 + chance.IntN(5) {
					p, _ = p.Play(nearTheMiddle(chance, p))
				}
				for !p.Over() {
					o := e.Assess(b.Context(), p)
					p, _ = p.Play(o.Continuation[0])
					if o.Result == engine.Unknown {
						samples = append(samples, [2]float64{o.Estimate})
					}
				}
				for i := first; i < len(samples); i++ {
					samples[i][1] = map[game.Mark]float64{game.X: 1, game.None: 0.5}[p.Winner()]
				}
			}
			var count, gap [5]float64
			for _, s := range samples {
				count[int(5*s[0])]++
				gap[int(5*s[0])] += s[1] - s[0]
			}
			for i := range count {
				b.ReportMetric(100*gap[i]/max(1, count[i]), fmt.Sprintf("gap%d(n=%.0f)", i+1, count[i]))
			}
			b.ReportMetric(bestStretch(samples), "stretch")
		})
	}
}

func bestStretch(samples [][2]float64) (best float64) {
	least := math.Inf(1)
	for stretch := 0.1; stretch < 6; stretch *= 1.05 {
		loss := 0.0
		for _, s := range samples {
			miss := s[1] - 1/(1+math.Pow((1-s[0])/s[0], stretch))
			loss += miss * miss
		}
		if loss < least {
			best, least = stretch, loss
		}
	}
	return best
}

// nearTheMiddle draws a legal cell, at most four from the middle in each direction.
func nearTheMiddle(chance *rand.Rand, p game.Position) game.Cell {
	r := p.Rules()
	near := slices.DeleteFunc(p.LegalMoves(), func(c game.Cell) bool {
		column, row := r.Locate(c)
		return max(column-r.Width()/2, r.Width()/2-column, row-r.Height()/2, r.Height()/2-row) > 4
	})
	return near[chance.IntN(len(near))]
}
