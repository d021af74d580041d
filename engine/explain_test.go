package engine_test

import (
	"reflect"
	"testing"

	"tictactoe.example/ttt.git/engine"
	"tictactoe.example/ttt.git/game"
)

func TestExplain(t *testing.T) {
	because := func(tactic engine.Tactic, cells ...game.Cell) engine.Reason {
		return engine.Reason{Tactic: tactic, Cells: cells}
	}
	openRow := after(t, rules(t, 15, 15, 5, false).Start(), "b1", "a9", "c1", "c9", "d1", "o9")
	for _, tc := range []struct {
		position game.Position
		cell     game.Cell
		want     []engine.Reason
	}{
		{position(t, "xx./oo./..."), 3, []engine.Reason{because(engine.MakesLine, 1, 2, 3)}},
		{position(t, "x../oo./..x"), 6, []engine.Reason{because(engine.Blocks, 4, 5, 6), because(engine.Threatens, 3)}},
		{position(t, "x.o/.o./..x"), 7, []engine.Reason{because(engine.Blocks, 3, 5, 7), because(engine.Forks, 4, 8)}},
		{
			position(t, "x../.o./..x"), 2,
			[]engine.Reason{because(engine.Threatens, 8), because(engine.DelaysFork, 3, 7)},
		},
		{position(t, "x../.o./..x"), 3, []engine.Reason{because(engine.Threatens, 7)}},
		{position(t, ".x./xo./..."), 1, []engine.Reason{because(engine.Threatens, 9), because(engine.StopsFork, 1)}},
		{position(t, "x../oo./..x"), 3, nil}, // two ways to win, but O wins first
		{game.Position{}, 5, nil},
		{game.Position{}, 10, nil},
		{after(t, rules(t, 3, 3, 3, true).Start(), "1", "4", "9", "5"), 6, nil}, // no block in misère
		{openRow, 5, []engine.Reason{because(engine.Forks, 1, 6)}},
	} {
		if got := engine.Explain(tc.position, tc.cell); !reflect.DeepEqual(got, tc.want) {
			t.Errorf("%d in %s: %v, want %v", tc.cell, tc.position, got, tc.want)
		}
	}
}
