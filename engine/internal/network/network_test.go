package network

import (
	"math/rand/v2"
	"slices"
	"testing"
)

func randomWeights(chance *rand.Rand, s Shape) []int16 {
	weights := make([]int16, s.Weights())
	for i := range weights {
		weights[i] = int16(chance.IntN(255) - 127)
	}
	return Decode(Encode(weights))
}

func someFeatures(chance *rand.Rand, s Shape) []Feature {
	features := make([]Feature, chance.IntN(9))
	for i := range features {
		features[i] = Feature(chance.IntN(s.Features))
	}
	return features
}

// paths returns the network for each kind of loop that this build can run.
func paths(s Shape, weights []int16) map[string]*Network {
	all := map[string]*Network{"packed": newNetwork(s, weights, false)}
	if HasVectors() {
		all["vectors"] = newNetwork(s, weights, true)
	}
	return all
}

// byDefinition evaluates a position that has each feature so many times.
func byDefinition(s Shape, weights []int16, counts []int, mover, head int) int {
	rows, heads, biases := Split(s, weights)
	var total int64
	for place, side := range []int{mover, 1 - mover} {
		for i := range s.Width {
			sum := 0
			for f, count := range counts {
				sum += count * int(rows[(f^side)*s.Width+i])
			}
			clipped := int64(max(0, min(RowUnit, sum)))
			total += clipped * clipped * int64(heads[(2*head+place)*s.Width+i])
		}
	}
	return int(total*Unit/(RowUnit*RowUnit*HeadUnit)) + int(biases[head])
}

// e2e's TestEveryBuildEvaluatesAlike runs this in WebAssembly and on arm64 too.
func TestEveryPathKeepsToTheDefinition(t *testing.T) {
	t.Parallel()
	for _, s := range []Shape{{2, 64, 1}, {40, 128, 3}, {100, 192, 20}} {
		chance := rand.New(rand.NewPCG(1, 1))
		weights := randomWeights(chance, s)
		for name, n := range paths(s, weights) {
			t.Logf("%s, %v", name, s)
			sums, counts := n.NewSums(3), make([]int, s.Features)
			at := 0
			for range 300 {
				added, removed := someFeatures(chance, s), someFeatures(chance, s)
				for _, f := range added {
					counts[f]++
				}
				for _, f := range removed {
					counts[f]--
				}
				next := chance.IntN(2)
				n.Update(sums[next], sums[at], added, removed)
				at = next
				mover, head := chance.IntN(2), chance.IntN(s.Heads)
				got, want := n.Evaluate(sums[at], mover, head), byDefinition(s, weights, counts, mover, head)
				if got != want {
					t.Fatalf("%s, %v: got %d, want %d", name, s, got, want)
				}
			}
			if !slices.Equal(sums[2], n.NewSums(1)[0]) {
				t.Errorf("%s, %v: an update wrote beyond its sums", name, s)
			}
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

func BenchmarkPaths(b *testing.B) {
	s := Shape{700, 128, 20}
	for name, n := range paths(s, randomWeights(rand.New(rand.NewPCG(1, 1)), s)) {
		sums := n.NewSums(2)
		b.Run(name+"/update", func(b *testing.B) {
			for b.Loop() {
				n.Update(sums[1], sums[0], []Feature{1, 90, 300}, []Feature{40, 660})
			}
		})
		b.Run(name+"/evaluate", func(b *testing.B) {
			for b.Loop() {
				n.Evaluate(sums[1], 0, 3)
			}
		})
	}
}
