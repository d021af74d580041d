package tui

import (
	"testing"

	tea "charm.land/bubbletea/v2"

	"tictactoe.example/ttt.git/game"
)

func TestKeysThatMove(t *testing.T) {
	for _, c := range []struct{ why, game, keys, moves, says string }{
		{"a digit plays at once", "3x3", "5 1", "b2 a1", ""},
		{"an Enter after it is only a habit", "3x3", "1 enter", "a1", ""},
		{"but not a second", "3x3", "1 enter right enter", "a1 b1", ""},
		{"a taken tile is refused", "3x3", "5 5", "b2", "taken"},
		{"a mark's letter is no move", "3x3", "x", "", "To place your mark"},
		{"Caps Lock and a Russian layout change nothing", "3x3", "5 1 9 U г", "b2", ""},
		{"redo follows undo", "3x3", "5 1 u u y", "b2", ""},
		{"a cell is typed", "15x15", "A 1 2 enter", "a12", ""},
		{"and mended", "15x15", "a 1 2 backspace 3 enter", "a13", ""},
		{"or dropped", "15x15", "a esc 1 enter", "", "column's letter"},
		{"a slip does not play at the cursor", "15x15", "z 9 enter", "", ""},
		{"a column's letter is no command", "15x15", "g", "", "did you mean ctrl+g"},
		{"two digits choose a board and a tile", "ultimate", "5 1", "d4", ""},
		{"then one is enough", "ultimate", "5 / 1 9", "d4 c3", ""},
		{"Esc takes back the choice of a board", "ultimate", "5 esc 1 1", "a1", ""},
		{"nobody plays behind the help", "3x3", "? 5 1", "a1", ""},
	} {
		t.Run(c.why, func(t *testing.T) {
			d := newDesk(t)
			p := d.seat(played(t, c.game, ""))
			d.types(c.keys)
			if got := movesOf(p.seen.Record.Game); got != c.moves {
				t.Errorf("played %q, want %q", got, c.moves)
			}
			d.sees(c.says)
		})
	}
}

func TestEndingAGameTakesASecondKey(t *testing.T) {
	for _, c := range []struct {
		game, keys string
		want       game.Status
		says       string
	}{
		{"3x3", "g", game.Ongoing, "again to resign"},
		{"3x3", "g g", game.XWins, ""},
		{"3x3", "g y", game.XWins, ""},
		{"3x3", "g n g", game.Ongoing, "again to resign"},
		{"3x3", "g 1 g", game.Ongoing, "again to resign"},
		{"3x3", "d d", game.Ongoing, ""},
		{"15x15", "ctrl+g ctrl+g", game.XWins, ""},
		{"vanishing", "d", game.Ongoing, "Do you both agree"},
		{"vanishing", "d d", game.Draw, ""},
	} {
		d := newDesk(t)
		p := d.seat(played(t, c.game, "b2"))
		d.types(c.keys)
		if got := p.seen.Record.Status(); got != c.want {
			t.Errorf("%s, %s: %v, want %v", c.game, c.keys, got, c.want)
		}
		d.sees(c.says)
	}
}

func TestAPasteWaitsForEnter(t *testing.T) {
	d := newDesk(t)
	p := d.seat(played(t, "15x15", ""))
	d.Update(tea.PasteMsg{Content: " C4\r\n"})
	d.sees("c4_")
	d.types("enter")
	if got := movesOf(p.seen.Record.Game); got != "c4" {
		t.Error(got)
	}
}

func TestNobodyPlaysInAWindowThatIsTooSmall(t *testing.T) {
	d := newDesk(t)
	p := d.seat(played(t, "3x3", ""))
	d.Update(tea.WindowSizeMsg{Width: 30, Height: 10})
	d.types("5")
	d.sees("Too small")
	if got := movesOf(p.seen.Record.Game); got != "" {
		t.Error(got)
	}
}
