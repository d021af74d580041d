package arena

import (
	"context"
	"iter"
	"math"
	"math/rand/v2"
	"testing"

	"tictactoe.example/ttt.git/game"
	"tictactoe.example/ttt.git/internal/play/match"
)

// A world has players of some true ratings.
type world struct {
	elo      []float64
	draws    float64 // the most of their games that are drawn
	openings int     // if not 0, they play without chance: each of so many openings always goes the same way
}

func expected(lead float64) float64 { return 1 / (1 + math.Pow(10, -lead/400)) }

func (w world) games(chance *rand.Rand, count int) iter.Seq[Game] {
	big, _ := game.NewRules(20, 20, 0, false)
	never := func(_, _ match.Player) bool { return false }
	config := Config{Players: make([]match.Player, len(w.elo)), Games: count, Opens: never}
	return func(yield func(Game) bool) {
		openings, fate := make([]int, count*len(w.elo)*len(w.elo)), chance.Uint64()
		for i := range openings {
			openings[i] = chance.IntN(200 * 200)
		}
		for g := range config.schedule(context.Background()) {
			line, luck := chance.IntN(200*200), chance.Float64()
			if w.openings > 0 {
				line = openings[g.Pair] % w.openings
				luck = rand.New(rand.NewPCG(fate, uint64(2*line+g.Players[game.X]))).Float64()
			}
			g.Record.Game, _ = game.NewGame(big.Start()).Play(game.Cell(1 + line%200))
			g.Record.Game, _ = g.Record.Game.Play(game.Cell(201 + line/200))
			share := expected(w.elo[g.Players[game.X]] - w.elo[g.Players[game.O]])
			drawn := w.draws * 2 * min(share, 1-share)
			switch {
			case luck < drawn:
				g.Record.Ending = game.DrawAgreed
			case luck < share+drawn/2:
				g.Record.Ending = game.OResigned
			default:
				g.Record.Ending = game.XResigned
			}
			if !yield(g) {
				return
			}
		}
	}
}

func (w world) results(chance *rand.Rand, count int) Results {
	results := NewResults(len(w.elo))
	for g := range w.games(chance, count) {
		results.Add(g)
	}
	return results
}

func TestTheMarginHoldsTheTruth(t *testing.T) {
	const trials = 400
	chance := rand.New(rand.NewPCG(1, 2))
	for _, w := range []world{
		{elo: []float64{0, 0}}, {elo: []float64{100, -100}}, {elo: []float64{250, -250}, draws: 0.8},
		{elo: []float64{50, -50}, openings: 1}, {elo: []float64{50, -50}, openings: 8},
		{elo: []float64{50, -50}, openings: 40, draws: 0.5}, {elo: []float64{150, -20, -130}},
	} {
		for _, games := range []int{20, 100} {
			truth := 0.0
			for _, other := range w.elo[1:] {
				truth += expected(w.elo[0]-other) / float64(len(w.elo)-1)
			}
			points, elo := 0, 0
			for range trials {
				results := w.results(chance, games)
				if math.Abs(results[0].Share().Part()-truth) <= results[0].Margin() {
					points++
				}
				if r := results.Ratings()[0]; math.Abs(r.Elo-w.elo[0]) <= r.Margin {
					elo++
				}
			}
			t.Logf("%v, %d games: points %d, Elo %d of %d", w, games, points, elo, trials)
			if min(points, elo) < trials*93/100 || points == trials && w.openings == 0 && w.draws == 0 && games == 100 {
				t.Errorf("%v, %d games: %d and %d of %d, want about 95%%", w, games, points, elo, trials)
			}
		}
	}
}

func TestACleanSheetIsFiniteAndUncertain(t *testing.T) {
	results := world{elo: []float64{5000, -5000}}.results(rand.New(rand.NewPCG(1, 2)), 11)
	if r := results.Ratings()[0]; results[0].Wins != 11 || math.Abs(r.Elo-200*math.Log10(23)) > 1 || r.Margin < 100 {
		t.Errorf("%+v, %+v", results[0], r)
	}
}

func TestTheSequentialTestKeepsItsErrorRate(t *testing.T) {
	const trials = 100
	chance := rand.New(rand.NewPCG(3, 4))
	for lead, right := range map[float64]Verdict{0: Close, 31: FirstIsStronger, -100: SecondIsStronger} {
		verdicts := map[Verdict]int{}
		for range trials {
			test := NewTest()
			for g := range (world{elo: []float64{lead, 0}, draws: 0.3}).games(chance, 5000) {
				if test.Add(g); test.Verdict() != Undecided {
					break
				}
			}
			verdicts[test.Verdict()]++
		}
		t.Log(lead, verdicts)
		if wrong := trials - verdicts[right] - verdicts[Undecided]; wrong > trials/20 || verdicts[right] < trials*8/10 {
			t.Errorf("with a lead of %v: %v", lead, verdicts)
		}
	}
}
