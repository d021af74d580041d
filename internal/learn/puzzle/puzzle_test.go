package puzzle

import (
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
				if isCheckable(p) {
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

func TestMistakesAreThePlayersOwn(t *testing.T) {
	r, _ := game.ParseRecord([]byte("1 5 9 3 2 7"), game.Rules{})
	for mark, want := range map[game.Mark]string{game.O: "x../.o./..x", game.X: "x.o/.o./..x"} {
		played := Played{Record: r, Marks: []game.Mark{mark}}
		found := slices.Collect(NewMaker(1).Mistakes(t.Context(), played, func(game.Position) bool { return true }))
		if len(found) != 1 || found[0].Position.String() != want || found[0].Source != Mistake {
			t.Fatalf("as %s: %+v", mark, found)
		}
		check(t, found[0])
	}
}

// lostGames returns games that a weak player has lost to a middling one, with either mark.
func lostGames(tb testing.TB, rules game.Rules, count int) (lost []Played) {
	e := engine.New(engine.Options{Seed: 7, Nodes: 2000, Memory: 1 << 20})
	for n := 0; len(lost) < count; n++ {
		weak := game.X + game.Mark(n%2)
		var levels [game.O + 1]engine.Level
		levels[weak], levels[weak.Other()] = engine.Easy, engine.Medium+engine.Level(n/2%2)
		g := game.NewGame(rules.Start())
		for g.Status() == game.Ongoing {
			move, err := e.Choose(tb.Context(), g.Position(), levels[g.Position().Turn()])
			if err != nil {
				tb.Fatal(err)
			}
			g, _ = g.Play(move.Cell)
		}
		if g.Status().Winner() == weak.Other() {
			lost = append(lost, Played{Record: game.Record{Game: g}, Marks: []game.Mark{weak}})
		}
	}
	return lost
}

// isCheckable reports whether the checker can follow a puzzle to its end.
func isCheckable(p Puzzle) bool {
	moves := len(p.Position.LegalMoves())
	return p.Plies <= 3 || moves <= 40 && p.Plies <= 5 || moves <= 14
}

// firstPuzzles returns the first puzzle of each lost game that gives one.
func firstPuzzles(tb testing.TB, rules game.Rules, games int) (found []Puzzle) {
	for _, played := range lostGames(tb, rules, games) {
		for p := range NewMaker(1).Mistakes(tb.Context(), played, func(game.Position) bool { return true }) {
			if p.Slip.Punish == (p.Position.Turn() == played.Marks[0]) {
				tb.Errorf("%+v is for the wrong side", p)
			}
			found = append(found, p)
			break
		}
	}
	return found
}

func bigGames() []game.Rules {
	fifteen, _ := game.NewRules(15, 15, 5, false)
	return []game.Rules{game.Variants()[0], fifteen}
}

func TestALossOnABigBoardGivesAPuzzle(t *testing.T) {
	t.Parallel()
	const games = 10
	for _, rules := range bigGames() {
		found := firstPuzzles(t, rules, games)
		if len(found) < games*9/10 {
			t.Errorf("%s: %d puzzles from %d losses", rules, len(found), games)
		}
		for _, p := range found {
			if p.Plies <= 3 {
				check(t, p)
			}
		}
	}
}

func TestOneMoveMakesOnePuzzle(t *testing.T) {
	t.Parallel()
	for _, played := range lostGames(t, game.Variants()[0], 20) {
		var moves []game.Position
		for p := range NewMaker(1).Mistakes(t.Context(), played, func(game.Position) bool { return true }) {
			after := p.Position
			if !p.Slip.Punish {
				after, _ = after.Play(p.Slip.Cell)
			}
			if slices.Contains(moves, after) {
				t.Errorf("the move to %s is asked about twice", after)
			}
			moves = append(moves, after)
		}
	}
}

// BenchmarkLosses reports how many of 200 lost games give a puzzle, and how many of those are more than a win in one.
func BenchmarkLosses(b *testing.B) {
	for _, rules := range bigGames() {
		b.Run(rules.String(), func(b *testing.B) {
			var checked, longer, own float64
			found := firstPuzzles(b, rules, 200)
			for _, p := range found {
				if isCheckable(p) {
					check(b, p)
					checked++
				}
				if p.Plies != 1 {
					longer++
				}
				if !p.Slip.Punish {
					own++
				}
			}
			b.ReportMetric(float64(len(found)), "puzzles")
			b.ReportMetric(checked, "checked")
			b.ReportMetric(longer, "longer")
			b.ReportMetric(own, "own-side")
		})
	}
}
