package learn

import (
	"math"
	"math/rand/v2"

	"tictactoe.example/ttt.git/engine/internal/network"
)

// Resume returns a learner that begins with the weights of a network.
func Resume(shape network.Shape, whole []int16, seed uint64) *Learner {
	l := New(shape, 0, seed)
	scale := func(weights []float32, whole []int16, unit float32) {
		for i, w := range whole {
			weights[i] = float32(w) / unit
		}
	}
	rows, heads, biases := network.Split(shape, l.weights)
	wholeRows, wholeHeads, wholeBiases := network.Split(shape, whole)
	scale(rows, wholeRows, network.RowUnit)
	scale(heads, wholeHeads, network.HeadUnit)
	scale(biases, wholeBiases, network.Unit)
	return l
}

// Anneal is [Learner.Fit] in stages, at a rate that rises to its peak and then dies away. It logs each stage's loss.
func (l *Learner) Anneal(steps int, peak float64, draw func(*rand.Rand, *Example), logf func(string, ...any)) {
	const stages = 20
	for stage := range stages {
		rate := peak * (1 + math.Cos(math.Pi*float64(stage)/stages)) / 2
		if stage == 0 {
			rate /= 10 // Adam does not know the size of the slopes yet
		}
		logf("stage %d of %d: loss %.5f", stage+1, stages, l.Fit(steps/stages, float32(rate), draw))
	}
}
