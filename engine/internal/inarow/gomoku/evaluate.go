package gomoku

import (
	_ "embed" // for the weights
	"sync"

	"tictactoe.example/ttt.git/engine/internal/network"
)

// weights.bin is written by TestFit. It holds the network's weights, and then the order's.
//
//go:embed weights.bin
var weights []byte

// The network's features are the pairs of shapes at the free cells, and the turn.
var netShape = network.Shape{Features: 2 * (pairCount + 1), Width: 64, Heads: moods}

const turnFeature = network.Feature(2 * pairCount)

// moods counts the states that are judged apart: the mover is free, or must stop a double.
const moods = 2

// A judge is all that was learned.
type judge struct {
	net   *network.Network // with a feature for each kind, and then the turn
	turn  network.Feature
	order [moods]*ordering
}

var trained = sync.OnceValue(func() *judge { return newJudge(network.Decode(weights)) })

func newJudge(weights []int16) *judge {
	kinds := sharedCatalogue().kinds
	bags := make([][]network.Feature, len(kinds), len(kinds)+1)
	for i, k := range kinds {
		for _, pair := range k.pairs() {
			bags[i] = append(bags[i], network.Feature(2*pair))
		}
	}
	n := netShape.Weights()
	return &judge{
		net:   network.Combine(netShape, weights[:n], append(bags, []network.Feature{turnFeature})),
		turn:  network.Feature(2 * len(kinds)),
		order: [moods]*ordering{newOrdering(weights[n:]), newOrdering(weights[n+orderWeights:])},
	}
}

func (b *board) mood() int { return count(b.can(1-b.turn, makesDouble)) }

// A summing tells how far the network's sums have followed a board. They catch up only when a
// position is evaluated, which most of those in a run of threats never are.
type summing struct {
	at      int // their index: one more than the length of the history then, or 0 for no features
	changes int // how many they cover
	turn    network.Feature
}

// evaluate estimates the position for the side to move.
func (s *Searcher) evaluate() int {
	changes := s.changes[s.summed.changes:]
	if room := 2*len(changes) + 1; len(s.added) < room {
		s.added = make([]network.Feature, 2*room)
		s.removed = make([]network.Feature, 2*room)
	}
	now := summing{len(s.history) + 1, len(s.changes), s.judge.turn + network.Feature(s.turn)}
	added, removed := s.added, s.removed
	added[0], removed[0] = now.turn, s.summed.turn
	a, r := 1, count(s.summed.at > 0)
	note := func(was, is kind, side network.Feature) {
		added[a], removed[r] = network.Feature(2*is)+side, network.Feature(2*was)+side
		differs := count(was != is)
		a, r = a+differs&count(is >= telling), r+differs&count(was >= telling)
	}
	for i := range changes {
		ch := &changes[i]
		note(ch.was.kinds[0], ch.kinds[0], 0)
		note(ch.was.kinds[1], ch.kinds[1], 1)
	}
	for len(s.sums) <= now.at {
		s.sums = append(s.sums, s.judge.net.NewSums(32)...)
	}
	s.judge.net.Update(s.sums[now.at], s.sums[s.summed.at], added[:a], removed[:r])
	s.summed = now
	return s.judge.net.Evaluate(s.sums[now.at], s.turn, s.mood())
}
