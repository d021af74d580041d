package engine_test

import (
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"tictactoe.example/ttt.git/engine"
	"tictactoe.example/ttt.git/game"
)

func variant(t testing.TB, name string) game.Rules {
	t.Helper()
	r, err := game.ParseVariant(name)
	if err != nil {
		t.Fatal(err)
	}
	return r
}

// endgame plays Ultimate at random until at most that many cells can still be played.
func endgame(chance *rand.Rand, r game.Rules, open int) game.Position {
	for p := r.Start(); ; {
		left := 0
		for _, g := range p.Groups() {
			if !g.Closed {
				left += len(slices.DeleteFunc(g.Cells, func(c game.Cell) bool { return !p.Free(c) }))
			}
		}
		switch {
		case p.Over():
			p = r.Start()
		case left <= open:
			return p
		default:
			moves := p.LegalMoves()
			p, _ = p.Play(moves[chance.IntN(len(moves))])
		}
	}
}

func TestUltimateEndgamesAgreeWithMinimax(t *testing.T) {
	for _, name := range []string{"ultimate", "ultimate-majority"} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			chance := rand.New(rand.NewPCG(11, 12))
			e := engine.New(engine.Options{Memory: 1 << 20})
			results := map[engine.Result]int{}
			for range scaled(1000) {
				n, p := naive{}, endgame(chance, variant(t, name), 5+chance.IntN(5))
				agree(t, e, n, p)
				results[n.value(p).Result]++
			}
			t.Log(results)
			if len(results) != 3 {
				t.Error("some result never came up")
			}
		})
	}
}

// Each value must follow from those of its moves. With the counts, which come from elsewhere, that
// leaves no room for a wrong one.
func TestVanishingIsSolved(t *testing.T) {
	t.Parallel()
	e, start := engine.New(engine.Options{}), variant(t, "vanishing").Start()
	queue, seen := []game.Position{start}, map[game.Position]bool{start: true}
	endless, longest := 0, 0
	for ; len(queue) > 0; queue = queue[1:] {
		p := queue[0]
		s, a := e.Solve(t.Context(), p), e.Analyze(t.Context(), p)
		if s.Result == engine.Draw {
			endless++
		} else if s.Result.Winner() == p.Turn() {
			longest = max(longest, s.Plies)
		}
		for _, m := range a.Moves {
			betterThanBest := merit(m.Value, p.Turn()) > merit(s.Value, p.Turn())
			bestFallsShort := m.Cell == s.Best && m.Value != s.Value
			if betterThanBest || bestFallsShort || s.Best == 0 {
				t.Fatalf("%s is %v, with the move %v", p, s, m)
			}
			if next, _ := p.Play(m.Cell); !seen[next] {
				queue = append(queue, next)
				seen[next] = true
			}
		}
	}
	if len(seen) != 128_170 || endless != 13_193 || longest != 17 {
		t.Errorf("%d positions, %d endless, and the longest win takes %d", len(seen), endless, longest)
	}
	for _, m := range e.Analyze(t.Context(), start).Moves {
		want := engine.Value{Result: engine.Draw}
		if m.Cell%2 == 0 { // an edge
			want = engine.Value{Result: engine.XWins, Plies: 13}
		}
		if m.Value != want {
			t.Errorf("opening: %v, want %v", m, want)
		}
	}
}

func TestPerfectWinsVanishingByTheShortestWay(t *testing.T) {
	for seed := range uint64(20) {
		e, g := engine.New(engine.Options{Seed: seed}), game.NewGame(variant(t, "vanishing").Start())
		for g.Status() == game.Ongoing {
			g, _ = g.Play(choose(t, e, g.Position(), engine.Perfect))
		}
		if g.Status() != game.XWins || g.Ply() != 13 {
			t.Errorf("%s after %v", g.Status(), g.Moves())
		}
	}
}

// childsMove wins a small board or the game if it can, and is otherwise the move at hand.
func childsMove(p game.Position, atHand game.Cell) game.Cell {
	for _, c := range p.LegalMoves() {
		reasons := engine.Explain(p, c)
		if len(reasons) > 0 && (reasons[0].Tactic == engine.TakesBoard || reasons[0].Tactic == engine.MakesLine) {
			return c
		}
	}
	return atHand
}

func TestAChildCanBeatEasyAtUltimate(t *testing.T) {
	t.Parallel()
	chance := rand.New(rand.NewPCG(1, 1))
	e := engine.New(engine.Options{})
	won, lost := 0, 0
	for i := range 200 {
		p := variant(t, "ultimate").Start()
		child := game.X + game.Mark(i%2)
		for !p.Over() {
			moves := p.LegalMoves()
			atHand := moves[chance.IntN(len(moves))]
			if p.Turn() == child {
				p, _ = p.Play(childsMove(p, atHand))
			} else {
				p, _ = p.Play(choose(t, e, p, engine.Easy))
			}
		}
		switch p.Winner() {
		case child:
			won++
		case child.Other():
			lost++
		}
	}
	t.Logf("the child won %d and lost %d", won, lost)
	if won <= lost {
		t.Fail()
	}
}

// BenchmarkVanishingFirstUse is true only of the first run in a process.
func BenchmarkVanishingFirstUse(b *testing.B) {
	began := time.Now()
	engine.New(engine.Options{}).Solve(b.Context(), variant(b, "vanishing").Start())
	b.ReportMetric(time.Since(began).Seconds()*1000, "ms")
}
