package learn

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"tictactoe.example/ttt.git/engine/internal/network"
	"tictactoe.example/ttt.git/game"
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
	g := Game{Turns: []Turn{{0.5, 1, 2}, {0.5, 3, 3}, {0.5, 4, 4}, {1, 5, 5}}}
	if got, want := g.Blended(0.5), []float32{0.5, 0.625, 0.25, 1}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestEachBatchAddsOtherGames(t *testing.T) {
	t.Parallel()
	folder := t.TempDir()
	if _, err := Games(folder); err == nil {
		t.Error("an empty folder gave games")
	}
	rules, _ := game.ParseVariant("ultimate")
	play := func(chance *rand.Rand) Game { return Game{Rules: rules, Turns: []Turn{{Share: chance.Float32()}}} }
	for range 2 {
		if err := Play(folder, 3, func() func(*rand.Rand) Game { return play }); err != nil {
			t.Fatal(err)
		}
	}
	games, err := Games(folder)
	distinct := map[float32]bool{}
	for _, g := range games {
		distinct[g.Turns[0].Share] = g.Rules == rules
	}
	if err != nil || len(distinct) != 6 || !distinct[games[5].Turns[0].Share] {
		t.Errorf("got %v, %v", games, err)
	}
}
