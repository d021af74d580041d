package rating

import "math"

// A belief is how likely each strength is, on a grid. Elo's and Glicko's formulas keep a number or two, and so take
// dozens of games to reach a player who is far from their first guess. This takes about six.
type belief [gridPoints]float64

const (
	gridPoints = 76
	gridLowest = 100
	gridStep   = 40
)

const (
	// firstSpread is how far from a newcomer half of all people are taken to be.
	firstSpread = 300
	// drift is how far a person's strength may move from one game to the next, as a standard deviation.
	drift = 30.0
)

func strengthAt(i int) float64 { return gridLowest + gridStep*float64(i) }

// firstBelief has heavy tails, so that a few wins are enough to believe in an expert.
func firstBelief() (b belief) {
	for i := range b {
		spreads := (strengthAt(i) - float64(Newcomer)) / firstSpread
		b[i] = 1 / (1 + spreads*spreads)
	}
	return b
}

// drifted returns b a game later: some of each point's weight has gone to its neighbours.
func (b belief) drifted() (next belief) {
	const share = drift * drift / (2 * gridStep * gridStep)
	for i := range b {
		below := b[max(i-1, 0)]
		above := b[min(i+1, len(b)-1)]
		next[i] = (1-2*share)*b[i] + share*(below+above)
	}
	return next
}

// after weighs each strength by how well it explains a result. The weights then add up to 1.
func (b belief) after(r Result) belief {
	total := 0.0
	for i := range b {
		b[i] *= likelihood(r, strengthAt(i))
		total += b[i]
	}
	for i := range b {
		b[i] /= total
	}
	return b
}

// upsets is the share of results that say nothing: a slip of the finger, or a game given up for supper.
const upsets = 0.02

func likelihood(r Result, strength float64) float64 {
	expected := 1 / (1 + math.Exp((float64(r.Against)-strength)*math.Ln10/400))
	expected = upsets/2 + (1-upsets)*expected
	switch {
	case r.Points >= 1:
		return expected
	case r.Points <= 0:
		return 1 - expected
	}
	return math.Sqrt(expected * (1 - expected))
}

// median takes each point's weight as spread evenly over its step.
func (b belief) median() float64 {
	below := 0.0
	for i, weight := range b {
		if below+weight >= 0.5 {
			return strengthAt(i) + gridStep*((0.5-below)/weight-0.5)
		}
		below += weight
	}
	return strengthAt(len(b) - 1)
}
