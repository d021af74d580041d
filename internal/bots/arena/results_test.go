package arena

import (
	"context"
	"math"
	"math/rand/v2"
	"testing"

	"tictactoe.example/ttt.git/game"
	"tictactoe.example/ttt.git/internal/play/match"
)

// played returns the results of games between players of some true ratings, who never draw.
func played(chance *rand.Rand, elo []float64, games int) Results {
	results := NewResults(len(elo))
	config := Config{
		Players: make([]match.Player, len(elo)),
		Games:   games,
		Opens:   func(_, _ match.Player) bool { return false },
	}
	for g := range config.schedule(context.Background()) {
		g.Record.Ending = game.XResigned
		if chance.Float64() < 1/(1+math.Pow(10, (elo[g.Players[game.O]]-elo[g.Players[game.X]])/400)) {
			g.Record.Ending = game.OResigned
		}
		results.Add(g)
	}
	return results
}

func TestTheMarginHoldsTheTrueRating(t *testing.T) {
	const trials = 150
	chance := rand.New(rand.NewPCG(1, 2))
	for _, elo := range [][]float64{{100, -100}, {150, -20, -130}} {
		held := 0
		for range trials {
			if r := played(chance, elo, 100).Ratings()[0]; math.Abs(r.Elo-elo[0]) <= r.Margin {
				held++
			}
		}
		if held < trials*88/100 || held == trials {
			t.Errorf("%v: %d of %d, want about 95%%", elo, held, trials)
		}
	}
}

func TestACleanSheetIsFiniteAndUncertain(t *testing.T) {
	results := played(rand.New(rand.NewPCG(1, 2)), []float64{5000, -5000}, 11)
	if r := results.Ratings()[0]; results[0].Wins != 11 || math.Abs(r.Elo-200*math.Log10(23)) > 1 || r.Margin < 100 {
		t.Errorf("%+v, %+v", results[0], r)
	}
}
