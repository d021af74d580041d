//go:build tune

package ultimate

import (
	"flag"
	"math"
	"math/bits"
	"math/rand/v2"
	"os"
	"testing"

	"tictactoe.example/ttt.git/engine/internal/budget"
	"tictactoe.example/ttt.git/engine/internal/core"
	"tictactoe.example/ttt.git/engine/internal/learn"
	"tictactoe.example/ttt.git/engine/internal/network"
	"tictactoe.example/ttt.git/engine/internal/table"
)

var rounds = flag.Int("rounds", 90, "how often to play and then learn")

// A lesson is a position under one of the two rules for a full board.
type lesson struct {
	board
	majority bool
}

// TestTrain learns the weights from nothing, and rewrites weights.bin. In each round the latest
// network plays itself, with a deeper search than in the last, and learns what the search found.
func TestTrain(t *testing.T) {
	const games, steps = 1500, 450
	learner := learn.New(shape, 0.05, 1)
	var played [][]learn.Turn[lesson] // by round
	for round := range *rounds {
		progress := float64(round+1) / float64(*rounds)
		net := network.New(shape, learner.Weights())
		played = append(played, learn.Play(games, uint64(round), 0.6, func() func(*rand.Rand) []learn.Turn[lesson] {
			memory := table.NewMemory(1 << 20)
			return func(chance *rand.Rand) []learn.Turn[lesson] {
				memory.Reclaim()
				return newCore(chance.IntN(2) == 0, memory, net).selfPlay(t, chance, 200+int64(2000*progress*progress))
			}
		}))
		recent := played[round/2:]
		rate := float32(0.00003 + 0.001*(1+math.Cos(math.Pi*progress)))
		loss := learner.Fit(steps, rate, func(chance *rand.Rand, x *learn.Example) {
			turns := recent[chance.IntN(len(recent))]
			pose(&turns[chance.IntN(len(turns))], chance.IntN(8), x)
		})
		t.Logf("round %d: %d positions, loss %.5f", round+1, len(played[round]), loss)
		if err := os.WriteFile("weights.bin", network.Encode(learner.Weights()), 0o600); err != nil {
			t.Fatal(err)
		}
	}
}

// selfPlay plays until the result is seen. Some moves are by chance, since a search meets many
// positions that good play does not.
func (u *Core) selfPlay(t *testing.T, chance *rand.Rand, nodes int64) (turns []learn.Turn[lesson]) {
	b := board{active: allNine}
	opening := int16(chance.IntN(6))
	for {
		var moves []rootMove
		for _, m := range b.moves(nil) {
			moves = append(moves, rootMove{m, chance.IntN(2 * whim(int(b.ply)))})
		}
		u.budget = budget.New(t.Context(), nodes, nil)
		score := u.deepen(&b, moves)
		strayed := b.ply < opening || chance.IntN(20) == 0
		turns = append(turns, learn.Turn[lesson]{
			Position: lesson{b, u.majority},
			Share:    float32(core.Share(score, network.Unit)),
			Strayed:  strayed,
		})
		if strayed {
			moves = moves[chance.IntN(len(moves)):]
		}
		u.play(&b, moves[0].move)
		if _, over := u.settled(&b); over {
			return turns
		}
	}
}

// pose makes an example of a turn, under one of the eight symmetries.
func pose(turn *learn.Turn[lesson], symmetry int, x *learn.Example) {
	from, image := &turn.Position, &images[symmetry]
	b := board{ply: from.ply, closed: image[from.closed], active: image[from.active]}
	for side, smalls := range from.tiles {
		b.won[side] = image[from.won[side]]
		for i, tiles := range smalls {
			b.tiles[side][bits.TrailingZeros16(image[1<<i])] = image[tiles]
		}
	}
	u := usualPoser
	if from.majority {
		u = majorityPoser
	}
	var room [128]network.Feature
	for _, f := range u.features(room[:0], &b) {
		x.Terms = append(x.Terms, learn.Term{Feature: f, Count: 1})
	}
	x.Mover, x.Head, x.Share = b.turn(), u.head(&b), turn.Share
}

// These cores only list features, and so need no network.
var (
	usualPoser    = &Core{tables: sharedTables()}
	majorityPoser = &Core{tables: sharedTables(), majority: true}
)

// images holds each set under each symmetry.
var images = func() (images [8][allNine + 1]nine) {
	for symmetry := range images {
		for set := nine(1); set <= allNine; set++ {
			i := bits.TrailingZeros16(set)
			column, row := i%3, i/3
			for range symmetry % 4 {
				column, row = 2-row, column
			}
			if symmetry >= 4 {
				column, row = row, column
			}
			images[symmetry][set] = images[symmetry][set&(set-1)] | 1<<(3*row+column)
		}
	}
	return images
}()
