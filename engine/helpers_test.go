package engine_test

import (
	"math/rand/v2"
	"testing"

	"tictactoe.example/ttt.git/engine"
	"tictactoe.example/ttt.git/game"
)

func rules(t testing.TB, width, height, line int, misere bool) game.Rules {
	t.Helper()
	r, err := game.NewRules(width, height, line, misere)
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func position(t testing.TB, text string) game.Position {
	t.Helper()
	p, err := game.ParsePosition(text, 0, false)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

// after plays the named cells in turn.
func after(t testing.TB, p game.Position, names ...string) game.Position {
	t.Helper()
	for _, name := range names {
		c, err := p.Rules().ParseCell(name)
		if err == nil {
			p, err = p.Play(c)
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	return p
}

func choose(t testing.TB, e *engine.Engine, p game.Position, level engine.Level) game.Cell {
	t.Helper()
	move, err := e.Choose(t.Context(), p, level)
	if err != nil || !p.Free(move.Cell) {
		t.Fatalf("%s chose %d in %s: %v", level, move.Cell, p, err)
	}
	return move.Cell
}

// randomPosition plays at random until only that many cells are free, avoiding
// moves that end the game for as long as there are others.
func randomPosition(chance *rand.Rand, r game.Rules, free int) game.Position {
	p := r.Start()
	for !p.Over() && r.Cells()-p.Ply() > free {
		moves, before := p.LegalMoves(), p
		for _, i := range chance.Perm(len(moves)) {
			p, _ = before.Play(moves[i])
			if !p.Over() {
				break
			}
		}
	}
	return p
}

// naive is minimax with no pruning at all. It remembers the positions it has met.
type naive map[game.Position]engine.Value

func (n naive) value(p game.Position) engine.Value {
	if v, ok := n[p]; ok {
		return v
	}
	results := [...]engine.Result{game.XWins: engine.XWins, game.OWins: engine.OWins, game.Draw: engine.Draw}
	best := engine.Value{Result: results[p.Status()]}
	for i, c := range p.LegalMoves() {
		if v := n.move(p, c); i == 0 || merit(v, p.Turn()) > merit(best, p.Turn()) {
			best = v
		}
	}
	n[p] = best
	return best
}

func (n naive) move(p game.Position, c game.Cell) engine.Value {
	next, _ := p.Play(c)
	v := n.value(next)
	if v.Result != engine.Draw {
		v.Plies++
	}
	return v
}

func merit(v engine.Value, m game.Mark) int {
	switch v.Result.Winner() {
	case m:
		return 1000 - v.Plies
	case m.Other():
		return v.Plies - 1000
	}
	return 0
}

// everyPosition returns the values of all 3x3 positions.
func everyPosition(t testing.TB, misere bool) naive {
	t.Helper()
	n := naive{}
	n.value(rules(t, 3, 3, 3, misere).Start())
	if len(n) != 5478 {
		t.Fatalf("%d positions", len(n))
	}
	return n
}
