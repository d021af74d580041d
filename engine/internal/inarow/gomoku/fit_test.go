//go:build tune

package gomoku

import (
	"flag"
	"math/rand/v2"
	"os"
	"slices"
	"testing"

	"tictactoe.example/ttt.git/engine/internal/learn"
	"tictactoe.example/ttt.git/engine/internal/network"
	"tictactoe.example/ttt.git/game"
)

var (
	steps = flag.Int("steps", 10_000, "how long TestFit learns")
	fresh = flag.Bool("fresh", false, "TestFit starts from nothing, as it must for a network of another shape")
)

// TestFit rewrites weights.bin from the games of TestPlay. The network learns what the search expected, and the order
// what it chose.
func TestFit(t *testing.T) {
	games, err := learn.Games(*folder)
	if err != nil {
		t.Fatal(err)
	}
	learned := slices.Concat(fitNetwork(t, games), fitOrder(t, games))
	if err := os.WriteFile("weights.bin", network.Encode(learned), 0o600); err != nil {
		t.Fatal(err)
	}
}

// replay visits each turn of some games at which there is a choice, with the board before it and the share to learn.
func replay(games []learn.Game, visit func(*board, learn.Turn, float32)) {
	const trust = 0.7
	boards := map[game.Rules]*board{}
	for _, g := range games {
		if boards[g.Rules] == nil {
			boards[g.Rules] = newBoard(g.Rules)
		}
		b := boards[g.Rules]
		b.load(g.Rules.Start())
		for _, c := range g.Opening {
			b.play(c)
		}
		for i, share := range g.Blended(trust) {
			if !b.can(1-b.turn, makesFive) {
				visit(b, g.Turns[i], share)
			}
			b.play(g.Turns[i].Played)
		}
	}
}

func fitNetwork(t *testing.T, games []learn.Game) []int16 {
	var examples []learn.Example
	replay(games, func(b *board, _ learn.Turn, share float32) {
		examples = append(examples, learn.Example{Terms: b.terms(), Mover: b.turn, Head: b.mood(), Share: share})
	})
	t.Logf("%d games, %d positions", len(games), len(examples))
	learner := learn.New(netShape, 0.005, 1)
	if !*fresh {
		learner = learn.Resume(netShape, network.Decode(weights)[:netShape.Weights()], 1)
	}
	learner.Anneal(*steps, 0.0006, func(chance *rand.Rand, x *learn.Example) {
		drawn := examples[chance.IntN(len(examples))]
		drawn.Terms = append(x.Terms, drawn.Terms...)
		*x = drawn
	}, t.Logf)
	return learner.Weights()
}

// terms returns the features of the position.
func (b *board) terms() (terms []learn.Term) {
	counts := make([]uint16, netShape.Features)
	counts[int(turnFeature)+b.turn]++
	for c := range b.free.all() {
		for side, k := range b.outlooks[c].kinds {
			if k < telling {
				continue
			}
			for _, pair := range b.kinds[k].pairs() {
				counts[2*pair+side]++
			}
		}
	}
	for f, count := range counts {
		if count > 0 {
			terms = append(terms, learn.Term{Feature: network.Feature(f), Count: count})
		}
	}
	return terms
}

// perMove is how many weights make up a move's promise.
const perMove = 15

func fitOrder(t *testing.T, games []learn.Game) []int16 {
	const lost = 0.001 // below this share, one move is as good as another
	choosers := [moods]*learn.Chooser{learn.NewChooser(orderWeights), learn.NewChooser(orderWeights)}
	var moves []uint16
	surprise, choices := 0.0, 0.0
	replay(games, func(b *board, turn learn.Turn, _ float32) {
		cells, _ := b.candidates()
		if turn.Share < lost || !cells.has(turn.Chosen) {
			return
		}
		moves = b.appendPromise(moves[:0], turn.Chosen)
		cells.flip(turn.Chosen)
		for c := range cells.all() {
			moves = b.appendPromise(moves, c)
		}
		surprise += choosers[b.mood()].Study(moves, perMove, 0, 0.07)
		choices++
	})
	t.Logf("order: surprise %.3f", surprise/choices)
	return slices.Concat(choosers[0].Weights(orderUnit), choosers[1].Weights(orderUnit))
}

// appendPromise appends the indexes of the weights that make up a move's promise.
func (b *board) appendPromise(indexes []uint16, c game.Cell) []uint16 {
	own, other := b.kinds[b.outlooks[c].kinds[b.turn]], b.kinds[b.outlooks[c].kinds[1-b.turn]]
	for _, pair := range own.pairs() {
		indexes = append(indexes, uint16(ownWeights+pair))
	}
	for _, pair := range other.pairs() {
		indexes = append(indexes, uint16(otherWeights+pair))
	}
	return append(indexes,
		uint16(bothWeights+16*int(own[0])+int(other[0])),
		uint16(lastWeights+int(bearingOf[b.offset(b.last, c)])),
		uint16(formerWeights+int(bearingOf[b.offset(b.former, c)])),
	)
}
