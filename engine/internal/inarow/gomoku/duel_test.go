//go:build tune

package gomoku

import (
	"flag"
	"fmt"
	"math/bits"
	"math/rand/v2"
	"slices"
	"testing"

	"tictactoe.example/ttt.git/engine/internal/budget"
	"tictactoe.example/ttt.git/engine/internal/learn"
	"tictactoe.example/ttt.git/engine/internal/table"
	"tictactoe.example/ttt.git/game"
)

// duellists are two searchers that play each other.
type duellists struct {
	sides    [2]*Searcher
	memories [2]*table.Memory
}

func newDuellists() (d duellists) {
	rules, _ := game.NewRules(15, 15, 5, false)
	for i := range d.sides {
		d.memories[i] = table.NewMemory(2 << 20)
		d.sides[i] = New(rules, d.memories[i], 1)
	}
	return d
}

// pair plays an even opening with both colours, and returns the first side's share of the points.
func (d duellists) pair(t *testing.T, chance *rand.Rand, nodes int64) float64 {
	judge := d.sides[0]
	for {
		p := judge.rules.Start()
		for _, c := range opening(judge.rules, chance) {
			p, _ = p.Play(c)
		}
		guess := judge.Best(p, p.LegalMoves(), 0, budget.New(t.Context(), 1000, nil))
		if guess.Share > 0.35 && guess.Share < 0.65 {
			return (d.game(t, p, 0, nodes) + d.game(t, p, 1, nodes)) / 2
		}
	}
}

// game plays until both sides see the same winner, and returns the first side's points.
func (d duellists) game(t *testing.T, p game.Position, mover int, nodes int64) float64 {
	for i, s := range d.sides {
		d.memories[i].Reclaim()
		s.table = table.Of[slot](d.memories[i], 1, s.rules.Cells())
		s.experience = [2]experience{}
		s.load(p)
	}
	for last := 0; len(d.sides[0].history) < 100; mover = 1 - mover {
		s := d.sides[mover]
		c, score := s.best(slices.Collect(s.free.all()), uint64(mover), budget.New(t.Context(), nodes, nil))
		if score == won-1 || score > decided && last < -decided {
			return float64(1 - mover)
		}
		last = score
		d.sides[0].play(c)
		d.sides[1].play(c)
	}
	return 0.5
}

var duelNodes = flag.Int64("nodes", 15_000, "the nodes for a move in TestGamblesPay")

// TestGamblesPay plays the search against itself without each gamble in turn.
func TestGamblesPay(t *testing.T) {
	for g := gamble(1); g < gambles; g <<= 1 {
		t.Run(fmt.Sprint(bits.TrailingZeros16(uint16(g))), func(t *testing.T) {
			duel := learn.Fight(1200, 1, func() func(*rand.Rand) float64 {
				d := newDuellists()
				d.sides[1].off = g
				return func(chance *rand.Rand) float64 { return d.pair(t, chance, *duelNodes) }
			})
			t.Log(duel)
			if duel.Lost() {
				t.Fail()
			}
		})
	}
}
