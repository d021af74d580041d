package engine

import (
	"fmt"
	"slices"
	"testing"

	"tictactoe.example/ttt.git/game"
)

// ratedGame returns the moves of a game between two levels by number, X's first.
func ratedGame(tb testing.TB, e *Engine, rules game.Rules, ratings [2]Rating) game.Game {
	g := game.NewGame(rules.Start())
	for g.Status() == game.Ongoing {
		move, err := e.ChooseRated(tb.Context(), g.Position(), ratings[g.Position().Turn()-game.X])
		if err == nil {
			g, err = g.Play(move.Cell)
		}
		if err != nil {
			tb.Fatal(err)
		}
	}
	return g
}

// ratedShare returns the share of the points that a level takes from the one 200 below.
func ratedShare(tb testing.TB, rules game.Rules, rating Rating, games int) (share float64) {
	e := New(Options{Seed: uint64(rating)})
	for i := range games {
		var ratings [2]Rating
		ratings[i%2], ratings[1-i%2] = rating, rating-200
		switch ratedGame(tb, e, rules, ratings).Status().Winner() {
		case game.X + game.Mark(i%2):
			share++
		case game.None:
			share += 0.5
		}
	}
	return share / float64(games)
}

func TestTwoHundredHigherTakesThreePointsInFour(t *testing.T) {
	for _, rules := range []game.Rules{{}, game.Variants()[0]} {
		if share := ratedShare(t, rules, 800, 400); share < 0.68 || share > 0.84 {
			t.Errorf("%s: 800 takes %.2f from 600", rules, share)
		}
	}
}

func TestEveryLadderRisesThroughEasyAt600(t *testing.T) {
	for _, l := range ladders() {
		if !slices.IsSorted(l.Skills[:]) || l.Skills[easySkill] != 600 || Easy.Rating(l.Rules) != 600 {
			t.Errorf("%+v", l)
		}
		if l.skillAt(600) != easySkill || l.skillAt(0) != noviceSkill || l.skillAt(9000) != topSkill {
			t.Errorf("%s: the skills are %v, %v and %v", l.Rules, l.skillAt(0), l.skillAt(600), l.skillAt(9000))
		}
		if !slices.IsSorted(l.Levels[:]) {
			t.Errorf("%s: the levels are %v", l.Rules, l.Levels)
		}
	}
	for _, rules := range game.Variants() {
		if ladderOf(rules).Rules != rules {
			t.Errorf("%s has not been measured", rules)
		}
	}
}

func TestALevelByNumberPlaysAlikeWithAnyMemoryAndThreads(t *testing.T) {
	rules, ratings := game.Variants()[0], [2]Rating{1500, 1100}
	small := ratedGame(t, New(Options{Seed: 5, Memory: 1 << 20}), rules, ratings)
	big := ratedGame(t, New(Options{Seed: 5, Memory: 64 << 20, Threads: 4}), rules, ratings)
	if !slices.Equal(small.Moves(), big.Moves()) {
		t.Errorf("%v\n%v", small.Moves(), big.Moves())
	}
}

// BenchmarkNumbers reports what each level by number takes from the one 200 below, in 400 games.
func BenchmarkNumbers(b *testing.B) {
	five, _ := game.NewRules(15, 15, 5, false)
	for _, rules := range []game.Rules{game.Variants()[0], five} {
		for rating := Rating(800); rating <= 1600; rating += 200 {
			b.Run(fmt.Sprint(rules, "/", rating), func(b *testing.B) {
				b.ReportMetric(100*ratedShare(b, rules, rating, 400), "%points")
			})
		}
	}
}
