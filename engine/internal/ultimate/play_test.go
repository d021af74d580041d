//go:build tune

package ultimate

import (
	"flag"
	"math/rand/v2"
	"testing"

	"tictactoe.example/ttt.git/engine/internal/budget"
	"tictactoe.example/ttt.git/engine/internal/core"
	"tictactoe.example/ttt.git/engine/internal/learn"
	"tictactoe.example/ttt.git/engine/internal/network"
	"tictactoe.example/ttt.git/engine/internal/table"
	"tictactoe.example/ttt.git/game"
)

var (
	folder  = flag.String("games", "games", "the folder of the games to learn from")
	batches = flag.Int("batches", 200, "how many thousand games TestPlay adds")
)

// TestPlay has the present weights play themselves, for TestFit to learn from.
func TestPlay(t *testing.T) {
	for range *batches {
		err := learn.Play(*folder, 1000, func() func(*rand.Rand) learn.Game {
			memory := table.NewMemory(1 << 19)
			return func(chance *rand.Rand) learn.Game {
				memory.Reclaim()
				return New(chance.IntN(2) == 0, memory).selfPlay(t, chance)
			}
		})
		if err != nil {
			t.Fatal(err)
		}
	}
}

func rulesOf(majority bool) game.Rules {
	name := "ultimate"
	if majority {
		name = "ultimate-majority"
	}
	rules, _ := game.ParseVariant(name)
	return rules
}

// selfPlay plays until the result is seen. Some moves are by chance, since a search meets many
// positions that good play does not.
func (u *Core) selfPlay(t *testing.T, chance *rand.Rand) learn.Game {
	const nodes = 1500
	g := learn.Game{Rules: rulesOf(u.majority)}
	b := board{active: allNine}
	opening := int16(chance.IntN(6))
	for {
		var moves []rootMove
		for _, m := range b.moves() {
			moves = append(moves, rootMove{m, chance.IntN(2 * whim(int(b.ply)))})
		}
		u.budget = budget.New(t.Context(), nodes, nil)
		score := u.deepen(&b, moves)
		played := moves[0]
		if b.ply < opening || chance.IntN(20) == 0 {
			played = moves[chance.IntN(len(moves))]
		}
		share := float32(core.Share(score, network.Unit))
		g.Turns = append(g.Turns, learn.Turn{Share: share, Chosen: moves[0].cell(), Played: played.cell()})
		u.play(&b, played.move)
		if _, over := u.settled(&b); over {
			return g
		}
	}
}
