package game

import (
	"math/rand/v2"
	"testing"
)

// Whatever is played, undone and redone, a repetition is what a count over the whole game says it is.
func TestRepetitionsAreCounted(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	rules, _ := ParseVariant("vanishing")
	g := NewGame(rules.Start())
	draws := 0
	for range 20_000 {
		moves := g.Position().LegalMoves()
		switch roll := random.IntN(10); {
		case roll == 0 || g.Status() != Ongoing:
			g, _ = g.Undo()
		case roll == 1:
			g, _ = g.Redo()
		case g.played() > 60:
			g = NewGame(g.Position())
		default: // Mostly the first free cell, which goes round in circles.
			g, _ = g.Play(moves[random.IntN(len(moves))*(roll/9)])
		}
		p := g.Start()
		times := map[Position]int{p: 1}
		for _, c := range g.Moves() {
			p, _ = p.Play(c)
			times[p]++
		}
		if (times[p] == 3) != (g.Status() == Draw) {
			t.Fatalf("%v from %v: here %d times, and %v", g.Moves(), g.Start(), times[p], g.Status())
		}
		if g.Status() == Draw {
			draws++
		}
	}
	if draws < 10 {
		t.Errorf("only %d repetitions were met", draws)
	}
}
