package ultimate

import (
	"math/rand/v2"
	"slices"
	"testing"

	"tictactoe.example/ttt.git/engine/internal/budget"
	"tictactoe.example/ttt.git/engine/internal/core"
	"tictactoe.example/ttt.git/engine/internal/table"
	"tictactoe.example/ttt.git/game"
)

func TestTheSumsFollowAGame(t *testing.T) {
	t.Parallel()
	chance := rand.New(rand.NewPCG(1, 2))
	for i := range 100 {
		majority := i%2 == 0
		u := New(majority, table.NewMemory(1))
		fresh := New(majority, table.NewMemory(1))
		b := board{active: allNine}
		u.look(&b)
		for b.active != 0 {
			before, moves := b, b.moves()
			u.advance(&b, &before, moves[chance.IntN(len(moves))])
			fresh.look(&b)
			if !slices.Equal(u.sums[b.ply], fresh.sums[b.ply]) {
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
	afterMove := func(u *Core, p game.Position, chance *rand.Rand) game.Position {
		guess := u.Search(p, p.LegalMoves(), chance, budget.New(t.Context(), 3000, nil))
		next, _ := p.Play(guess.Line[0])
		return next
	}
	for seed := range uint64(games) {
		u := New(false, table.NewMemory(1<<20))
		chance := rand.New(rand.NewPCG(seed, 0))
		p := rules.Start()
		for p.Ply() < 20 {
			p = afterMove(u, p, chance)
			opponent := New(false, table.NewMemory(1))
			p = afterMove(opponent, p, rand.New(rand.NewPCG(0, 0)))
		}
		seen[p] = true
	}
	t.Log(len(seen))
	if len(seen) < games*3/4 {
		t.Errorf("%d games had %d openings", games, len(seen))
	}
}

// An engine lives from one game to the next, and the errors at the end of a game are large.
func TestEarlierErrorsDoNotSwayASearch(t *testing.T) {
	t.Parallel()
	rules, _ := game.ParseVariant("ultimate")
	search := func(u *Core) core.Guess {
		p := rules.Start()
		return u.Search(p, p.LegalMoves(), rand.New(rand.NewPCG(1, 1)), budget.New(t.Context(), 3000, nil))
	}
	used := New(false, table.NewMemory(1<<20))
	for i := range used.errors {
		used.errors[i] = int16(i - 2000)
	}
	got, want := search(used), search(New(false, table.NewMemory(1<<20)))
	if got.Share != want.Share || !slices.Equal(got.Line, want.Line) {
		t.Errorf("got %v, want %v", got, want)
	}
}
