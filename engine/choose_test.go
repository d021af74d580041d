package engine_test

import (
	"encoding/json"
	"errors"
	"maps"
	"math/rand/v2"
	"slices"
	"testing"

	"tictactoe.example/ttt.git/engine"
	"tictactoe.example/ttt.git/game"
)

// choices counts what a level plays in p, over many tries.
func choices(t *testing.T, p game.Position, level engine.Level) map[game.Cell]int {
	t.Helper()
	e, count := engine.New(engine.Options{}), map[game.Cell]int{}
	for range 200 {
		count[choose(t, e, p, level)]++
	}
	return count
}

func TestPerfectInReportedPositions(t *testing.T) {
	for text, want := range map[string][]game.Cell{"x../.o./..x": {2, 4, 6, 8}, ".x./.o./oxx": {3}} {
		if got := slices.Sorted(maps.Keys(choices(t, position(t, text), engine.Perfect))); !slices.Equal(got, want) {
			t.Errorf("%s: played %v, want %v", text, got, want)
		}
	}
}

// Every move that Perfect is seen to choose is followed, against every reply.
func TestPerfectNeverLoses(t *testing.T) {
	t.Parallel()
	for _, misere := range []bool{false, true} {
		for _, mark := range []game.Mark{game.X, game.O} {
			e, seen := engine.New(engine.Options{}), map[game.Position]bool{}
			var visit func(game.Position)
			visit = func(p game.Position) {
				if p.Winner() == mark.Other() {
					t.Fatalf("lost as %s: %s (misère %v)", mark, p, misere)
				}
				if seen[p] {
					return
				}
				seen[p] = true
				cells := p.LegalMoves()
				if p.Turn() == mark {
					cells = nil
					for range scaled(10) * len(p.LegalMoves()) {
						cells = append(cells, choose(t, e, p, engine.Perfect))
					}
				}
				for _, cell := range cells {
					next, _ := p.Play(cell)
					visit(next)
				}
			}
			visit(rules(t, 3, 3, 3, misere).Start())
			if len(seen) < 100 {
				t.Errorf("met only %d positions", len(seen))
			}
		}
	}
}

func TestPerfectSetsTrapsAndVaries(t *testing.T) {
	opening := choices(t, game.Position{}, engine.Perfect)
	if corners := opening[1] + opening[3] + opening[7] + opening[9]; corners < 150 || len(opening) < 5 {
		t.Errorf("openings: %v", opening)
	}
	if second := choices(t, position(t, "x../.o./..."), engine.Perfect); second[6]+second[8]+second[9] < 180 {
		t.Errorf("after a corner and the centre: %v", second)
	}
}

func TestPerfectWinsSoonestAndLosesLatest(t *testing.T) {
	t.Parallel()
	for _, misere := range []bool{false, true} {
		e, n := engine.New(engine.Options{}), everyPosition(t, misere)
		for p, want := range n {
			if p.Over() {
				continue
			}
			if move, _ := e.Choose(t.Context(), p, engine.Perfect); n.move(p, move.Cell) != want || move.Value != want {
				t.Fatalf("%s: played %v, want %v", p, move, want)
			}
		}
	}
}

// points returns the share of the points that a takes from b, with the marks
// swapped after every game.
func points(t testing.TB, r game.Rules, a, b engine.Level, games int, nodes int64) float64 {
	t.Helper()
	e, total := engine.New(engine.Options{Seed: 1, Nodes: nodes}), 0.0
	for i := range games {
		mark := game.X + game.Mark(i%2)
		levels := map[game.Mark]engine.Level{mark: a, mark.Other(): b}
		g := game.NewGame(r.Start())
		for g.Status() == game.Ongoing {
			g, _ = g.Play(choose(t, e, g.Position(), levels[g.Position().Turn()]))
		}
		total += map[game.Mark]float64{mark: 1, game.None: 0.5}[g.Status().Winner()]
	}
	return total / float64(games)
}

func TestLevelsKeepTheirOrder(t *testing.T) {
	if testing.Short() {
		t.Skip("plays thousands of games")
	}
	for _, tc := range []struct {
		rules game.Rules
		games int
		nodes int64 // for a move of Perfect's
		least [3]float64
	}{
		{game.Rules{}, 1000, 40_000, [3]float64{0.62, 0.62, 0.54}},
		{rules(t, 3, 3, 3, true), 400, 40_000, [3]float64{0.52, 0.52, 0.52}},
		{rules(t, 6, 6, 4, false), 40, 40_000, [3]float64{0.52, 0.52, 0.52}},
		// Equal levels would reach 65% of 60 games about once in a hundred times.
		{rules(t, 15, 15, 5, false), 60, 4000, [3]float64{0.65, 0.65, 0.65}},
		{variant(t, "ultimate"), 200, 4000, [3]float64{0.65, 0.65, 0.65}},
		{variant(t, "vanishing"), 1000, 40_000, [3]float64{0.55, 0.55, 0.55}},
	} {
		t.Run(tc.rules.String(), func(t *testing.T) {
			t.Parallel()
			for i, least := range tc.least {
				weaker := engine.Easy + engine.Level(i)
				got := points(t, tc.rules, weaker+1, weaker, tc.games, tc.nodes)
				t.Logf("%s against %s: %.1f%%", weaker+1, weaker, 100*got)
				if got < least {
					t.Errorf("want at least %.0f%%", 100*least)
				}
			}
		})
	}
}

// BenchmarkLevels gives the share of the points that each level takes from the
// one below it.
func BenchmarkLevels(b *testing.B) {
	for _, r := range []game.Rules{
		rules(b, 4, 4, 4, false),
		rules(b, 6, 6, 4, false),
		rules(b, 15, 15, 5, false),
		rules(b, 4, 4, 3, true),
		rules(b, 7, 7, 4, true),
		variant(b, "ultimate-majority"),
	} {
		b.Run(r.String(), func(b *testing.B) {
			for level := engine.Medium; level <= engine.Perfect; level++ {
				b.ReportMetric(100*points(b, r, level, level-1, 100, 100_000), "%"+level.String())
			}
		})
	}
}

// The filler plays along a line of the board, whatever the computer does, and then along another.
func TestEasyStopsWhoeverBlindlyFillsARow(t *testing.T) {
	t.Parallel()
	r := rules(t, 15, 15, 5, false)
	e := engine.New(engine.Options{})
	games, lost := scaled(100), 0
	for i := range games {
		p := r.Start()
		next := i * 7
		step := []int{1, 1, 15, 16}[i%4]
		for !p.Over() {
			c := choose(t, e, p, engine.Easy)
			for tries := 0; p.Turn() == game.X; tries++ {
				c = game.Cell(next%225 + 1)
				if p.Free(c) {
					break
				}
				next += step + tries/225
			}
			p, _ = p.Play(c)
		}
		if p.Winner() == game.X {
			lost++
		}
	}
	t.Logf("lost %d of %d", lost, games)
	if lost > games/5 {
		t.Fail()
	}
}

func TestWinsAndBlocksInOneOnABigBoard(t *testing.T) {
	t.Parallel()
	chance, e := rand.New(rand.NewPCG(5, 6)), engine.New(engine.Options{Nodes: 1})
	for tried := 0; tried < scaled(100); {
		p := randomPosition(chance, rules(t, 15, 15, 5, false), 120+chance.IntN(60))
		wins := func(p game.Position) bool {
			return slices.ContainsFunc(p.LegalMoves(), func(c game.Cell) bool {
				next, _ := p.Play(c)
				return next.Winner() != game.None
			})
		}
		right := slices.DeleteFunc(p.LegalMoves(), func(c game.Cell) bool {
			next, _ := p.Play(c)
			return !next.Over() && (wins(p) || wins(next))
		})
		if len(right) == 0 || len(right) > 5 {
			continue
		}
		tried++
		for level := engine.Medium; level <= engine.Perfect; level++ {
			if c := choose(t, e, p, level); !slices.Contains(right, c) {
				t.Fatalf("%s: %s played %d, want one of %v", p, level, c, right)
			}
		}
	}
}

func TestASeedRepeatsAGame(t *testing.T) {
	t.Parallel()
	play := func(seed uint64) game.Position {
		e, p := engine.New(engine.Options{Seed: seed, Nodes: 3000}), rules(t, 10, 10, 5, false).Start()
		for !p.Over() {
			p, _ = p.Play(choose(t, e, p, engine.Hard+engine.Level(p.Ply()%2)))
		}
		return p
	}
	if first := play(1); play(1) != first || play(2) == first {
		t.Error("the seed does not decide the game")
	}
}

func TestChooseRefuses(t *testing.T) {
	e := engine.New(engine.Options{})
	if _, err := e.Choose(t.Context(), position(t, "xxx/oo./..."), engine.Easy); !errors.Is(err, game.ErrOver) {
		t.Errorf("a finished game: %v", err)
	}
	if _, err := e.Choose(t.Context(), game.Position{}, 0); err == nil {
		t.Error("level 0 was accepted")
	}
}

func TestEnumerationsStayNumbersInJSON(t *testing.T) {
	data, err := json.Marshal([]any{game.O, game.Draw, engine.Perfect, engine.XWins, engine.Blocks, game.OResigned})
	if string(data) != "[2,3,4,1,2,2]" {
		t.Errorf("%s, %v", data, err)
	}
}
