package ultimate

import (
	"math/rand/v2"
	"slices"
	"testing"

	"tictactoe.example/ttt.git/engine/internal/budget"
	"tictactoe.example/ttt.git/engine/internal/table"
	"tictactoe.example/ttt.git/game"
)

func TestTheSumsFollowAGame(t *testing.T) {
	t.Parallel()
	chance := rand.New(rand.NewPCG(1, 2))
	for i := range 100 {
		u, fresh, b := New(i%2 == 0, table.NewMemory(1)), New(i%2 == 0, table.NewMemory(1)), board{active: allNine}
		for u.look(&b); b.active != 0; {
			before, moves := b, b.moves(nil)
			u.advance(&b, &before, moves[chance.IntN(len(moves))])
			if fresh.look(&b); !slices.Equal(u.sums[b.ply], fresh.sums[b.ply]) {
				t.Fatalf("the sums of %v differ by steps and afresh", b)
			}
		}
	}
}

// The opponent always answers alike, as one who has memorised a game does.
func TestOpeningsVary(t *testing.T) {
	t.Parallel()
	rules, _ := game.ParseVariant("ultimate")
	const games = 20
	seen := map[game.Position]bool{}
	for seed := range uint64(games) {
		u, p, chance := New(false, table.NewMemory(1<<20)), rules.Start(), rand.New(rand.NewPCG(seed, 0))
		for p.Ply() < 20 {
			p, _ = p.Play(u.Search(p, p.LegalMoves(), chance, budget.New(t.Context(), 3000, nil)).Line[0])
			p, _ = p.Play(New(false, table.NewMemory(1)).Search(p, p.LegalMoves(), rand.New(rand.NewPCG(0, 0)), budget.New(t.Context(), 3000, nil)).Line[0])
		}
		seen[p] = true
	}
	if t.Log(len(seen)); len(seen) < games*3/4 {
		t.Errorf("%d games had %d openings", games, len(seen))
	}
}
