package learn

import (
	"math"
	"slices"
)

// A Chooser learns which of some moves a search will choose. A move is a list of the indexes of its
// weights, and its log-odds are their sum.
type Chooser struct {
	weights, squares []float64 // the second of the slopes so far, as in AdaGrad
	odds             []float64
}

// NewChooser returns a chooser with that many weights, all zero.
func NewChooser(weights int) *Chooser {
	return &Chooser{weights: make([]float64, weights), squares: slices.Repeat([]float64{1}, weights)}
}

// Study takes a step towards one choice, and returns how surprising it was. The moves lie end to
// end, and each has that many indexes.
func (c *Chooser) Study(moves []uint16, each, chosen int, rate float64) (loss float64) {
	total := 0.0
	c.odds = c.odds[:0]
	for move := range slices.Chunk(moves, each) {
		sum := 0.0
		for _, i := range move {
			sum += c.weights[i]
		}
		c.odds = append(c.odds, math.Exp(sum))
		total += c.odds[len(c.odds)-1]
	}
	slopes := make([]float64, len(c.weights))
	for n, i := range moves {
		slopes[i] += c.odds[n/each] / total
	}
	for _, i := range moves[each*chosen:][:each] {
		slopes[i]--
	}
	for i, slope := range slopes {
		if slope != 0 {
			c.squares[i] += slope * slope
			c.weights[i] -= rate * slope / math.Sqrt(c.squares[i])
		}
	}
	return -math.Log(c.odds[chosen] / total)
}

// Weights returns the weights, rounded so that a unit of log-odds is that many points.
func (c *Chooser) Weights(unit float64) (whole []int16) {
	for _, w := range c.weights {
		whole = append(whole, int16(math.Round(w*unit)))
	}
	return whole
}
