package engine_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"tictactoe.example/ttt.git/engine"
	"tictactoe.example/ttt.git/game"
)

func everyKindOfGame(t *testing.T) []game.Rules {
	t.Helper()
	return append(game.Variants(),
		game.Rules{},
		rules(t, 3, 3, 3, true),
		rules(t, 6, 5, 4, false),
		rules(t, 12, 12, 5, false),
		rules(t, 7, 7, 4, true),
	)
}

// fits reports whether an estimate is one that may go with a result.
func fits(estimate float64, result engine.Result) bool {
	switch result {
	case engine.XWins:
		return estimate == 1
	case engine.OWins:
		return estimate == 0
	case engine.Draw:
		return estimate == 0.5
	}
	return estimate > 0 && estimate < 1 && estimate != 0.5
}

// An estimate is one of the three exact values just when it is a proof, and a continuation is legal.
func TestOpinionsAreWellFormed(t *testing.T) {
	t.Parallel()
	check := func(p game.Position, v engine.Value, estimate float64, line ...game.Cell) {
		if !fits(estimate, v.Result) || (len(line) == 0) != p.Over() {
			t.Fatalf("%s: %v with the estimate %v and the line %v", p, v, estimate, line)
		}
		for _, c := range line {
			next, err := p.Play(c)
			if err != nil {
				t.Fatalf("%s: %v in %v", p, err, line)
			}
			p = next
		}
	}
	for _, r := range everyKindOfGame(t) {
		for _, nodes := range []int64{1, 2000} {
			e, g := engine.New(engine.Options{Nodes: nodes, Memory: 1 << 20}), game.NewGame(r.Start())
			for {
				p := g.Position()
				o, c := e.Assess(t.Context(), p), e.Compare(t.Context(), p)
				check(p, o.Value, o.Estimate, o.Continuation...)
				check(p, c.Value, c.Estimate, c.Continuation...)
				for _, m := range c.Moves {
					check(p, m.Value, m.Estimate, m.Cell)
				}
				guessed := !p.Over() && c.Result == engine.Unknown
				if len(c.Moves) != len(p.LegalMoves()) || guessed && c.Moves[0].Cell != c.Continuation[0] {
					t.Fatalf("%s: %+v", p, c)
				}
				if g.Status() != game.Ongoing {
					break
				}
				g, _ = g.Play(choose(t, e, p, engine.Easy))
			}
		}
	}
}

func TestEstimatesFavourWhoeverIsAhead(t *testing.T) {
	e := engine.New(engine.Options{Nodes: 3000})
	for p, ahead := range map[game.Position]game.Mark{
		after(t, rules(t, 15, 15, 5, false).Start(), "h8", "a1", "i9"):               game.X,
		after(t, rules(t, 15, 15, 5, false).Start(), "a1", "h8", "o15", "i9"):        game.O,
		after(t, variant(t, "ultimate").Start(), "d4", "b2", "f4", "h2", "e4", "d1"): game.X,
	} {
		o := e.Assess(t.Context(), p)
		if (o.Estimate > 0.5) != (ahead == game.X) {
			t.Errorf("%s: %v", p, o)
			continue
		}
		other := e.Assess(t.Context(), p, o.Continuation[0])
		if other.Result == engine.Unknown && other.Continuation[0] == o.Continuation[0] {
			t.Errorf("%s: %d was not avoided", p, o.Continuation[0])
		}
	}
}

// winsWithin tries everything.
func winsWithin(p game.Position, c game.Cell, plies int) bool {
	next, _ := p.Play(c)
	if next.Over() || plies == 1 {
		return next.Winner() == p.Turn()
	}
	for _, reply := range next.LegalMoves() {
		again, _ := next.Play(reply)
		if again.Winner() == p.Turn() {
			continue // in misère, the reply has lost
		}
		wins := func(c game.Cell) bool { return winsWithin(again, c, plies-2) }
		if plies == 2 || !slices.ContainsFunc(again.LegalMoves(), wins) {
			return false
		}
	}
	return true
}

func TestWinningListsExactlyTheQuickWins(t *testing.T) {
	t.Parallel()
	chance, some := rand.New(rand.NewPCG(13, 14)), map[int]int{}
	for _, r := range append(game.Variants(),
		rules(t, 4, 4, 3, true),
		rules(t, 5, 4, 4, false),
		rules(t, 5, 5, 4, false),
		rules(t, 6, 4, 3, false),
	) {
		e := engine.New(engine.Options{Memory: 1 << 20})
		for range scaled(60) {
			g := game.NewGame(r.Start())
			for g.Status() == game.Ongoing {
				g, _ = g.Play(choose(t, e, g.Position(), engine.Easy))
			}
			for range 1 + chance.IntN(6) {
				g, _ = g.Undo()
			}
			p, plies := g.Position(), 1+chance.IntN(7)
			if len(p.LegalMoves()) > 12 {
				plies = min(plies, 5)
			}
			want := slices.DeleteFunc(p.LegalMoves(), func(c game.Cell) bool { return !winsWithin(p, c, plies) })
			if got, ok := e.Winning(t.Context(), p, plies); !ok || !slices.Equal(got, want) {
				t.Fatalf("%s under %s, within %d: %v, want %v", p, r, plies, got, want)
			}
			some[plies] += min(1, len(want))
		}
	}
	t.Log(some)
	if some[5] == 0 || some[7] == 0 {
		t.Error("no long win came up")
	}
}
