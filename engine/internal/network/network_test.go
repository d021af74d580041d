package network

import (
	"math/rand/v2"
	"slices"
	"testing"
)

func random(chance *rand.Rand, s Shape) *Network {
	weights := make([]int16, s.Weights())
	for i := range weights {
		weights[i] = int16(chance.IntN(255) - 127)
	}
	return New(s, Decode(Encode(weights)))
}

func someFeatures(chance *rand.Rand, s Shape) []Feature {
	features := make([]Feature, chance.IntN(9))
	for i := range features {
		features[i] = Feature(chance.IntN(s.Features))
	}
	return features
}

func TestTheTwinsAgree(t *testing.T) {
	t.Parallel()
	if !HasAVX2() {
		t.Skip("there is only the plain one")
	}
	chance := rand.New(rand.NewPCG(1, 1))
	for _, s := range []Shape{{2, 64, 1}, {40, 128, 3}, {700, 192, 20}} {
		fast := random(chance, s)
		plain := *fast
		plain.vector = false
		sums := fast.NewSums(3)
		for range 2000 {
			added, removed := someFeatures(chance, s), someFeatures(chance, s)
			mover, head := chance.IntN(2), chance.IntN(s.Heads)
			plain.Update(sums[1], sums[0], added, removed)
			fast.Update(sums[0], sums[0], added, removed)
			got, want := fast.Evaluate(sums[0], mover, head), plain.Evaluate(sums[1], mover, head)
			if got != want || !slices.Equal(sums[0], sums[1]) {
				t.Fatalf("%v: AVX2 gives %d from %v, and Go %d from %v", s, got, sums[0], want, sums[1])
			}
		}
		if slices.ContainsFunc(sums[2], func(v int16) bool { return v != 0 }) {
			t.Errorf("%v: an update wrote beyond its sums", s)
		}
	}
}

func TestAWorkedExample(t *testing.T) {
	t.Parallel()
	s := Shape{2, 64, 1}
	weights := make([]int16, s.Weights())
	rows, heads, biases := Split(s, weights)
	rows[0], rows[64] = 2*RowUnit, RowUnit/5          // 1 once clipped, for the owner; 0.2 for the other
	heads[0], heads[64], biases[0] = HeadUnit, -32, 7 // 1 for the mover; -0.5 for the other
	n := New(s, weights)
	sums := n.NewSums(1)[0]
	n.Update(sums, sums, []Feature{0}, nil)
	if x, o := n.Evaluate(sums, 0, 0), n.Evaluate(sums, 1, 0); x != 100-2+7 || o != 4-50+7 {
		t.Errorf("X has %d and O %d, want 105 and -39", x, o)
	}
}

func BenchmarkTwins(b *testing.B) {
	n := random(rand.New(rand.NewPCG(1, 1)), Shape{700, 128, 20})
	sums := n.NewSums(2)
	for name, vector := range map[string]bool{"best": n.vector, "plain": false} {
		b.Run(name, func(b *testing.B) {
			n.vector = vector
			for b.Loop() {
				n.Update(sums[1], sums[0], []Feature{1, 90, 300, 650}, []Feature{40, 660})
				n.Evaluate(sums[1], 0, 3)
			}
		})
	}
}
