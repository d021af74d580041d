package engine_test

import (
	"context"
	"fmt"
	"math/rand/v2"
	"runtime"
	"testing"

	"tictactoe.example/ttt.git/engine"
	"tictactoe.example/ttt.git/game"
)

func agree(t *testing.T, e *engine.Engine, n naive, p game.Position) {
	t.Helper()
	want := n.value(p)
	s := e.Solve(t.Context(), p)
	a := e.Analyze(t.Context(), p)
	solved := s.Value == want && (p.Over() || n.move(p, s.Best) == want)
	analysed := a.Value == want && len(a.Moves) == len(p.LegalMoves())
	if !solved || !analysed {
		t.Fatalf("%s, %+v: solved as %v and analysed as %v, want %v", p, p.Rules(), s, a, want)
	}
	for _, m := range a.Moves {
		if want := n.move(p, m.Cell); m.Value != want {
			t.Fatalf("%s, %+v: %v, want %v", p, p.Rules(), m, want)
		}
	}
}

func TestAgreesWithMinimaxOnEvery3x3Position(t *testing.T) {
	t.Parallel()
	for _, misere := range []bool{false, true} {
		e, n := engine.New(engine.Options{}), everyPosition(t, misere)
		for p := range n {
			agree(t, e, n, p)
		}
	}
}

func TestAgreesWithMinimaxOnRandomPositions(t *testing.T) {
	t.Parallel()
	chance := rand.New(rand.NewPCG(1, 2))
	for range scaled(200) {
		width, height := 3+chance.IntN(7), 3+chance.IntN(4)
		r := rules(t, width, height, 3+chance.IntN(min(max(width, height), 6)-2), chance.IntN(4) == 0)
		e := engine.New(engine.Options{Memory: 1}) // so small that entries are replaced
		for range 10 {
			agree(t, e, naive{}, randomPosition(chance, r, 5+chance.IntN(4)))
		}
	}
}

// scaled returns n, or a tenth of it in a short run.
func scaled(n int) int {
	if testing.Short() {
		return n / 10
	}
	return n
}

func TestPublishedValues(t *testing.T) {
	t.Parallel()
	for want, boards := range map[engine.Result][][3]int{
		engine.XWins: {{4, 4, 3}, {6, 5, 4}, {6, 6, 4}},
		engine.Draw:  {{3, 3, 3}, {4, 4, 4}, {5, 4, 4}, {5, 5, 4}, {7, 4, 4}, {6, 6, 5}, {7, 7, 5}, {20, 20, 20}},
	} {
		for _, b := range boards {
			p := rules(t, b[0], b[1], b[2], false).Start()
			if s := engine.New(engine.Options{}).Solve(t.Context(), p); s.Result != want || !p.Free(s.Best) {
				t.Errorf("%v: %v, want %s", b, s, want)
			}
		}
	}
}

func TestForcedWinsOnBigBoards(t *testing.T) {
	t.Parallel()
	e := engine.New(engine.Options{Nodes: 1_000_000})
	for _, p := range []game.Position{
		// X makes two open threes at j8.
		after(t, rules(t, 15, 15, 5, false).Start(), "h8", "a1", "i8", "a15", "j9", "o1", "j10", "o15"),
		after(t, rules(t, 20, 20, 7, false).Start(), "h8", "a1", "i8", "a15", "j8", "t1", "k8", "t15", "l8", "a20"),
		rules(t, 9, 9, 4, false).Start(),
	} {
		s := e.Solve(t.Context(), p)
		for ply := p.Ply(); !p.Over() && p.Ply() < ply+s.Plies; {
			p, _ = p.Play(e.Solve(t.Context(), p).Best)
		}
		if s.Result != engine.XWins || p.Status() != game.XWins {
			t.Errorf("%v was promised, and led to %s", s, p)
		}
	}
}

func TestOnlyTheCentreDrawsInMisere(t *testing.T) {
	for _, m := range engine.New(engine.Options{}).Analyze(t.Context(), rules(t, 3, 3, 3, true).Start()).Moves {
		if (m.Result == engine.Draw) != (m.Cell == 5) || m.Result == engine.XWins {
			t.Errorf("opening on %d: %s", m.Cell, m.Result)
		}
	}
}

// A search that is cut off must neither guess nor poison the table for the next.
func TestAnUnfinishedSearchIsUnknown(t *testing.T) {
	t.Parallel()
	chance := rand.New(rand.NewPCG(3, 4))
	unknown := 0
	for _, misere := range []bool{false, true} {
		n := naive{}
		for nodes := int64(1); nodes < 2000; nodes += 1 + nodes/4 {
			e, p := engine.New(engine.Options{Nodes: nodes}), randomPosition(chance, rules(t, 4, 4, 3, misere), 9)
			for range 10 {
				a := e.Analyze(t.Context(), p)
				for _, m := range append(a.Moves, engine.Move{Value: a.Value}) {
					want := n.value(p)
					if m.Cell != 0 {
						want = n.move(p, m.Cell)
					}
					if m.Result == engine.Unknown {
						unknown++
					} else if m.Result != want.Result || m.Plies != 0 && m.Plies != want.Plies {
						t.Fatalf("%s with %d nodes: %v, want %v", p, nodes, m, want)
					}
				}
			}
		}
	}
	if unknown == 0 {
		t.Error("no search was cut off")
	}
}

func TestCancellingStopsEverySearch(t *testing.T) {
	t.Parallel()
	for _, r := range []game.Rules{rules(t, 8, 8, 5, false), rules(t, 20, 20, 5, false), rules(t, 5, 5, 4, true)} {
		p := after(t, r.Start(), "d4", "d5")
		for name, search := range map[string]func(context.Context, *engine.Engine) bool{
			"Solve": func(ctx context.Context, e *engine.Engine) bool {
				return e.Solve(ctx, p).Result == engine.Unknown
			},
			"Analyze": func(ctx context.Context, e *engine.Engine) bool {
				return e.Analyze(ctx, p).Result == engine.Unknown
			},
			"Choose": func(ctx context.Context, e *engine.Engine) bool {
				_, err := e.Choose(ctx, p, engine.Perfect)
				return err != nil
			},
		} {
			ctx, cancel := context.WithCancel(t.Context())
			var nodes int64
			e := engine.New(engine.Options{Nodes: 1 << 20, Progress: func(n int64) {
				nodes = n
				if n > 2000 {
					cancel()
				}
			}})
			if !search(ctx, e) || nodes > 3000 {
				t.Errorf("%s on %s went on for %d nodes", name, r.Board(), nodes)
			}
			cancel()
		}
	}
}

func BenchmarkSolve(b *testing.B) {
	for _, board := range [][3]int{{6, 6, 4}, {7, 4, 4}, {8, 4, 4}, {7, 7, 5}} {
		b.Run(fmt.Sprintf("%d,%d,%d", board[0], board[1], board[2]), func(b *testing.B) {
			p := rules(b, board[0], board[1], board[2], false).Start()
			for b.Loop() {
				s := engine.New(engine.Options{}).Solve(b.Context(), p)
				b.ReportMetric(float64(s.Nodes), "nodes")
			}
		})
	}
}

// An engine that moves among games uses the same memory for each.
func TestMemoryIsUsedAgain(t *testing.T) {
	const memory = 8 << 20
	e := engine.New(engine.Options{Memory: memory, Nodes: 20_000})
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	for width := range 8 {
		e.Solve(t.Context(), rules(t, 4+width, 4, 4, true).Start())
	}
	runtime.ReadMemStats(&after)
	if taken := after.TotalAlloc - before.TotalAlloc; taken > memory/2 {
		t.Errorf("took %d KiB for a table of %d", taken>>10, memory/4>>10)
	}
}
