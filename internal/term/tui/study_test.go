package tui

import (
	"errors"
	"testing"
)

func TestKeysOfAStudy(t *testing.T) {
	for _, c := range []struct{ why, game, keys, shown string }{
		{"arrows step", "3x3", "home right right left", "a1"},
		{"a digit tries another move", "3x3", "home right 5", "a1 b2"},
		{"up and down change between the tries", "3x3", "home right 5 up", "a1 a2"},
		{"minus deletes a try", "3x3", "home right 5 - right", "a1 a2"},
		{"a column's letter begins a cell", "15x15", "home f 6 enter", "f6"},
	} {
		d := newDesk(t)
		d.seat(played(t, c.game, "a1 a2 b1"))
		d.types("v " + c.keys)
		if got := movesOf(d.screen.(*studying).board.Game()); got != c.shown {
			t.Errorf("%s: at %q, want %q", c.why, got, c.shown)
		}
	}
}

func TestAStudyLeavesItsGameAloneUntilEnter(t *testing.T) {
	d := newDesk(t)
	p := d.seat(played(t, "3x3", "a1 a2 b1"))
	d.types("v home 9 esc")
	if got := movesOf(p.seen.Record.Game); d.screen != p || got != "a1 a2 b1" {
		t.Fatalf("%T, after %s", d.screen, got)
	}
	d.types("v home g end enter")
	if got := movesOf(p.seen.Record.Game); d.screen != p || got != "a1 a2" {
		t.Errorf("%T, after %s", d.screen, got)
	}
}

func TestAStudySaysWhenItIsNotSaved(t *testing.T) {
	d := newDesk(t)
	d.seat(played(t, "3x3", "a1"))
	d.types("v")
	d.screen.(*studying).keep = func() error { return errors.New("disk full") }
	d.types("home 9")
	d.sees("not being saved: disk full")
}
