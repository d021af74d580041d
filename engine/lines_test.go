package engine

import (
	"math/rand/v2"
	"slices"
	"testing"

	"tictactoe.example/ttt.git/game"
)

func TestLinesAreLegalDistinctInOrderAndTrue(t *testing.T) {
	t.Parallel()
	chance := rand.New(rand.NewPCG(5, 6))
	five, _ := game.NewRules(9, 9, 5, false)
	misere, _ := game.NewRules(4, 4, 3, true)
	for _, rules := range append(game.Variants(), game.Rules{}, five, misere) {
		e := New(Options{Nodes: 3000, Memory: 1 << 20})
		judge := New(Options{Nodes: 200_000, Memory: 4 << 20})
		for p, ply := rules.Start(), 0; !p.Over() && ply < 60; ply++ {
			legal := p.LegalMoves()
			lines := e.Lines(t.Context(), p, 3)
			if len(lines) != min(3, len(legal)) {
				t.Fatalf("%s has %d lines", p, len(lines))
			}
			for i, line := range lines {
				checkLine(t, judge, p, line)
				sameMove := func(o Opinion) bool { return o.Continuation[0] == line.Continuation[0] }
				share := func(o Opinion) float64 { return Candidate{Estimate: o.Estimate}.shareOf(p.Turn()) }
				if slices.ContainsFunc(lines[:i], sameMove) || i > 0 && share(line) > share(lines[i-1]) {
					t.Errorf("%s: %+v", p, lines)
				}
			}
			p = play(p, legal[chance.IntN(len(legal))])
		}
	}
}

func checkLine(t *testing.T, judge *Engine, p game.Position, line Opinion) {
	t.Helper()
	end := p
	for _, c := range line.Continuation {
		var err error
		if end, err = end.Play(c); err != nil {
			t.Fatalf("%s: %+v: %v", p, line, err)
		}
	}
	if (line.Result != Unknown) != slices.Contains([]float64{0, 0.5, 1}, line.Estimate) {
		t.Errorf("%s: %+v mixes up a proof and an estimate", p, line)
	}
	if line.Result == Unknown {
		return
	}
	result := judge.Solve(t.Context(), play(p, line.Continuation[0])).Result
	if result != Unknown && result != line.Result {
		t.Errorf("%s: %+v, but it is %s", p, line, result)
	}
}
