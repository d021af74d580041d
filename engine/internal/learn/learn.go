// Package learn keeps the engine's games against itself, fits weights to them, and holds matches between two searches.
// Only the tests that retrain the engine use it.
package learn

import (
	"math"
	"math/rand/v2"
	"sync"

	"tictactoe.example/ttt.git/engine/internal/network"
)

// An Example is a position, and what the network should make of it.
type Example struct {
	Terms       []Term
	Mover, Head int
	Share       float32 // of the points, for the mover
}

// A Term is a feature, and how often a position has it.
type Term struct {
	Feature network.Feature
	Count   uint16
}

// Each step learns from this many parts of a batch at once. The number of cores makes no difference
// to the result.
const (
	parts     = 2
	partSize  = 1024
	mostWeigh = 127.0 / network.HeadUnit // which also keeps the sums within 16 bits
)

// A Learner is a network in floating point.
type Learner struct {
	shape                 network.Shape
	weights, mean, square []float32 // the last two are of the slopes
	parts                 [parts]part
}

// A part gathers the slope of the loss over some examples.
type part struct {
	chance         *rand.Rand
	slopes, hidden []float32
	example        Example
	loss           float64
}

// New returns a learner that knows nothing. Its rows start at random, with that spread.
func New(shape network.Shape, spread float64, seed uint64) *Learner {
	n := shape.Weights()
	l := &Learner{shape: shape, weights: make([]float32, n), mean: make([]float32, n), square: make([]float32, n)}
	for i := range l.parts {
		l.parts[i] = part{
			chance: rand.New(rand.NewPCG(seed, uint64(i))),
			slopes: make([]float32, n),
			hidden: make([]float32, 2*shape.Width),
		}
	}
	rows, heads, _ := network.Split(shape, l.weights)
	for i := range rows {
		rows[i] = float32(spread * (0.1 + l.parts[0].chance.NormFloat64()))
	}
	for i := range heads {
		heads[i] = float32(0.1 * l.parts[0].chance.NormFloat64())
	}
	return l
}

// Fit takes some steps at a rate, and returns the mean square of the error in the shares. Several
// goroutines call draw at once, to fill in an example.
func (l *Learner) Fit(steps int, rate float32, draw func(*rand.Rand, *Example)) (loss float64) {
	for range steps {
		var workers sync.WaitGroup
		for i := range l.parts {
			p := &l.parts[i]
			workers.Go(func() {
				clear(p.slopes)
				p.loss = 0
				for range partSize {
					p.example.Terms = p.example.Terms[:0]
					draw(p.chance, &p.example)
					l.study(p)
				}
			})
		}
		workers.Wait()
		for i := range l.parts {
			loss += l.parts[i].loss
			workers.Go(func() { l.step(i*len(l.weights)/parts, (i+1)*len(l.weights)/parts, rate) })
		}
		workers.Wait()
	}
	return loss / float64(steps*parts*partSize)
}

// study adds the slope of the cross-entropy on the part's example.
func (l *Learner) study(p *part) {
	x, width := &p.example, l.shape.Width
	rows, heads, biases := network.Split(l.shape, l.weights)
	rowSlopes, headSlopes, biasSlopes := network.Split(l.shape, p.slopes)
	hidden, own, other := p.hidden, p.hidden[:width], p.hidden[width:]
	head, headSlope := heads[2*width*x.Head:][:len(hidden)], headSlopes[2*width*x.Head:][:len(hidden)]

	clear(hidden)
	for _, t := range x.Terms {
		f := int(t.Feature) ^ x.Mover
		addScaled(own, rows[f*width:], float32(t.Count))
		addScaled(other, rows[(f^1)*width:], float32(t.Count))
	}
	odds := biases[x.Head]
	for i, h := range hidden {
		hidden[i] = clip(h)
		odds += hidden[i] * hidden[i] * head[i]
	}
	miss := float32(Share(float64(odds))) - x.Share
	p.loss += float64(miss * miss)

	biasSlopes[x.Head] += miss
	for i, h := range hidden {
		headSlope[i] += miss * h * h
		hidden[i] = 2 * miss * head[i] * (h - float32(int32(h))) // flat where it was clipped
	}
	for _, t := range x.Terms {
		f := int(t.Feature) ^ x.Mover
		addScaled(rowSlopes[f*width:][:width], own, float32(t.Count))
		addScaled(rowSlopes[(f^1)*width:][:width], other, float32(t.Count))
	}
}

// clip brings x between 0 and 1. Floats that are not negative compare as their bits do, which takes
// no branch.
func clip(x float32) float32 {
	const one = 0x3F800000
	return math.Float32frombits(uint32(min(one, max(0, int32(math.Float32bits(x))))))
}

// step moves a range of the weights against their slopes, and a little towards zero.
func (l *Learner) step(from, to int, rate float32) {
	const decay, tiny = 0.01, 1e-12 // tiny keeps unused weights clear of slow, denormal numbers
	for i := from; i < to; i++ {
		slope := float32(tiny)
		for p := range l.parts {
			slope += l.parts[p].slopes[i]
		}
		l.mean[i] += 0.1 * (slope - l.mean[i])
		l.square[i] += 0.005 * (slope*slope - l.square[i])
		w := l.weights[i] - rate*(l.mean[i]/(float32(math.Sqrt(float64(l.square[i])))+1e-4)+decay*l.weights[i])
		if w > -mostWeigh && w < mostWeigh {
			l.weights[i] = w
		}
	}
}

// Weights returns the weights, rounded for [network.New].
func (l *Learner) Weights() (whole []int16) {
	round := func(weights []float32, unit float64) {
		for _, w := range weights {
			whole = append(whole, int16(math.Round(float64(w)*unit)))
		}
	}
	rows, heads, biases := network.Split(l.shape, l.weights)
	round(rows, network.RowUnit)
	round(heads, network.HeadUnit)
	round(biases, network.Unit)
	return whole
}

// Share turns log-odds into a share of the points.
func Share(odds float64) float64 { return 1 / (1 + math.Exp(-odds)) }

// addScaledPlain adds from, times a factor, to to.
func addScaledPlain(to, from []float32, factor float32) {
	for i := range to {
		to[i] += factor * from[i]
	}
}
