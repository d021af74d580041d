package learn

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"tictactoe.example/ttt.git/engine/internal/network"
)

// No weighted sum of the features can tell whether the mover has exactly one of two things.
func TestTheRoundedNetworkKnowsWhatWasLearned(t *testing.T) {
	t.Parallel()
	shape := network.Shape{Features: 6, Width: 64, Heads: 2}
	shares := [2][4]float32{{0.2, 0.9, 0.9, 0.2}, {0.6, 0.3, 0.3, 0.6}} // by head, and by the things had
	pose := func(n int, x *Example) {
		x.Mover = n >> 2 & 1
		x.Head = n >> 3
		x.Share = shares[x.Head][n&3]
		x.Terms = append(x.Terms,
			Term{network.Feature(x.Mover), 1},
			Term{network.Feature(2 + x.Mover), uint16(n & 1)},
			Term{network.Feature(4 + x.Mover), uint16(n >> 1 & 1)},
		)
	}
	l := New(shape, 0.2, 1)
	for _, rate := range []float32{0.01, 0.001} {
		l.Fit(60, rate, func(chance *rand.Rand, x *Example) { pose(chance.IntN(16), x) })
	}
	net := network.New(shape, l.Weights())
	for n, sums := range net.NewSums(16) {
		var x Example
		pose(n, &x)
		for _, term := range x.Terms {
			net.Update(sums, sums, slices.Repeat([]network.Feature{term.Feature}, int(term.Count)), nil)
		}
		got := Share(float64(net.Evaluate(sums, x.Mover, x.Head)) / network.Unit)
		if math.Abs(got-float64(x.Share)) > 0.03 {
			t.Errorf("%v is given %.3f", x, got)
		}
	}
}

func TestASharePassesBackUntilAStrayMove(t *testing.T) {
	t.Parallel()
	got := Play(3, 1, 0.5, func() func(*rand.Rand) []Turn[int] {
		return func(*rand.Rand) []Turn[int] {
			return []Turn[int]{{1, 0.5, true}, {2, 0.5, false}, {3, 0.5, false}, {4, 1, false}}
		}
	})
	want := slices.Repeat([]Turn[int]{{1, 0.5, true}, {2, 0.625, false}, {3, 0.25, false}, {4, 1, false}}, 3)
	if !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
