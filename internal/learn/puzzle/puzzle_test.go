package puzzle

import (
	"reflect"
	"slices"
	"testing"
	"time"

	"tictactoe.example/ttt.git/engine"
	"tictactoe.example/ttt.git/game"
)

// A checker searches with nothing but package game, and remembers what it finds.
type checker map[question]bool

type question struct {
	position game.Position
	winner   game.Mark
	plies    int
}

// wins reports whether winner can force a win within some plies, whoever is to move.
func (c checker) wins(p game.Position, winner game.Mark, plies int) bool {
	if p.Over() || plies == 0 {
		return p.Winner() == winner
	}
	q := question{p, winner, plies}
	if known, ok := c[q]; ok {
		return known
	}
	attacking := p.Turn() == winner
	found := slices.ContainsFunc(likeliestFirst(p), func(cell game.Cell) bool {
		next, _ := p.Play(cell)
		return c.wins(next, winner, plies-1) == attacking
	})
	if plies > 1 {
		c[q] = found == attacking
	}
	return found == attacking
}

// likeliestFirst puts the moves that end the game first. It leaves none out.
func likeliestFirst(p game.Position) []game.Cell {
	moves := p.LegalMoves()
	for i, cell := range moves {
		if next, _ := p.Play(cell); next.Over() {
			moves[0], moves[i] = cell, moves[0]
		}
	}
	return moves
}

func check(t testing.TB, p Puzzle) {
	t.Helper()
	c := checker{}
	me := p.Position.Turn()
	const longestLoss = 20 // more than in any game whose draws make puzzles
	want := slices.DeleteFunc(p.Position.LegalMoves(), func(cell game.Cell) bool {
		next, _ := p.Position.Play(cell)
		if p.Result == engine.Draw {
			return c.wins(next, me.Other(), longestLoss)
		}
		return !c.wins(next, me, p.Plies-1)
	})
	better := p.Plies - 1
	if p.Result == engine.Draw {
		better = longestLoss
	}
	if !slices.Equal(p.Answers, want) || len(want) == 0 || len(want) == len(p.Position.LegalMoves()) {
		t.Fatalf("%s: %+v, but the answers are %v", p.Position.Rules(), p, want)
	}
	if c.wins(p.Position, me, better) {
		t.Fatalf("%s: %+v, but there is a win within %d plies", p.Position.Rules(), p, better)
	}
}

func games() (all []game.Rules) {
	for _, text := range []string{
		"3x3, 3 in a row",
		"3x3, 3 in a row loses",
		"4x4, 3 in a row loses",
		"5x5, 4 in a row",
		"vanishing",
		"ultimate",
		"ultimate-majority",
	} {
		var r game.Rules
		_ = r.UnmarshalText([]byte(text))
		all = append(all, r)
	}
	return all
}

func TestPuzzlesAreProven(t *testing.T) {
	count := 9
	if testing.Short() {
		count = 2
	}
	for _, rules := range games() {
		t.Run(rules.String(), func(t *testing.T) {
			t.Parallel()
			maker := NewMaker(1)
			for i := range count {
				p, err := maker.Fresh(t.Context(), rules, 1+i%3)
				if err != nil {
					t.Fatal(err)
				}
				check(t, p)
			}
		})
	}
}

func TestAPositionToAvoidIsNotGiven(t *testing.T) {
	first, _ := NewMaker(1).Fresh(t.Context(), game.Rules{}, 2)
	maker := NewMaker(1)
	maker.Avoid(KeyOf(first.Position))
	if second, err := maker.Fresh(t.Context(), game.Rules{}, 2); err != nil || second.Position == first.Position {
		t.Error(second.Position, err)
	}
}

// BenchmarkPuzzles checks 1,000 puzzles, and gives the longest wait for one. On the biggest boards
// the checker can follow only the short wins.
func BenchmarkPuzzles(b *testing.B) {
	six, _ := game.NewRules(6, 6, 4, false)
	fifteen, _ := game.NewRules(15, 15, 5, false)
	for _, rules := range append(games(), six, fifteen) {
		b.Run(rules.String(), func(b *testing.B) {
			maker := NewMaker(2)
			var longest time.Duration
			var checked, levels int
			for i := range 135 {
				began := time.Now()
				p, err := maker.Fresh(b.Context(), rules, 1+i%5)
				if err != nil {
					b.Fatal(err)
				}
				longest = max(longest, time.Since(began))
				levels += p.Level()
				if moves := len(p.Position.LegalMoves()); p.Plies <= 3 || moves <= 40 && p.Plies <= 5 || moves <= 14 {
					check(b, p)
					checked++
				}
			}
			b.ReportMetric(float64(checked), "checked")
			b.ReportMetric(float64(levels)/135, "mean-level")
			b.ReportMetric(longest.Seconds(), "s-longest")
		})
	}
}

func TestTheDailyPuzzle(t *testing.T) {
	t.Parallel()
	monday := time.Date(2027, 1, 4, 0, 0, 0, 0, time.UTC)
	rules := game.Variants()[2]
	first, _ := NewMaker(1).OfTheDay(t.Context(), rules, monday)
	lateOnMonday := time.Date(2027, 1, 4, 23, 0, 0, 0, time.FixedZone("", -8*3600))
	again, _ := NewMaker(2).OfTheDay(t.Context(), rules, lateOnMonday)
	next, _ := NewMaker(1).OfTheDay(t.Context(), rules, monday.AddDate(0, 0, 1))
	saturday, err := NewMaker(1).OfTheDay(t.Context(), rules, monday.AddDate(0, 0, 5))
	if err != nil {
		t.Fatal(err)
	}
	if !reflect.DeepEqual(first, again) {
		t.Errorf("Monday has both %v and %v", first, again)
	}
	if next.Position == first.Position {
		t.Errorf("Tuesday repeats Monday's %v", first)
	}
	if saturday.Level() <= first.Level() {
		t.Errorf("Saturday's %v is no harder than Monday's %v", saturday, first)
	}
}

func TestMistakesAreThePlayersOwn(t *testing.T) {
	r, _ := game.ParseRecord([]byte("1 5 9 3 2 7"), game.Rules{})
	for mark, want := range map[game.Mark]string{game.O: "x../.o./..x", game.X: "x.o/.o./..x"} {
		played := []Played{{Game: r.Game, Marks: []game.Mark{mark}}}
		found := slices.Collect(NewMaker(1).Mistakes(t.Context(), played, func(game.Position) bool { return true }))
		if len(found) != 1 || found[0].Position.String() != want || found[0].Source != Mistake {
			t.Fatalf("as %s: %+v", mark, found)
		}
		check(t, found[0])
	}
}
