package tui

import (
	"testing"

	"tictactoe.example/ttt.git/game"
	"tictactoe.example/ttt.git/internal/play/match"
)

func TestKeysThatChooseThePlayers(t *testing.T) {
	for _, c := range []struct{ why, keys, x, o string }{
		{"Enter alone plays", "enter", "Old", "Player 2"},
		{"a letter begins the first name, and Enter the second", "A n n enter B o enter", "Ann", "Bo"},
		{"no letter is a command, nor a question mark in a name", "q h ? enter enter", "qh?", "Player 2"},
		{"Backspace mends a name", "A n x backspace n enter enter", "Ann", "Player 2"},
		{"Esc brings back the name that was typed over", "z z esc enter", "Old", "Player 2"},
		{"an arrow chooses the computer", "down down right enter", "Old", match.Computers()[0].Name()},
		{"and a letter a person again", "down down right B o enter", "Old", "Bo"},
	} {
		d := newDesk(t)
		d.Players[0] = match.Typed("Old")
		d.show(newStart(d.model))
		d.types(c.keys)
		p, playing := d.screen.(*play)
		if !playing {
			t.Errorf("%s: the screen is %T", c.why, d.screen)
		} else if x, o := p.seen.Name(game.X), p.seen.Name(game.O); x != c.x || o != c.o {
			t.Errorf("%s: %s and %s, want %s and %s", c.why, x, o, c.x, c.o)
		}
	}
}

func TestResumingTakesTheLatestUnfinishedGame(t *testing.T) {
	d := newDesk(t)
	d.show(newStart(d.model))
	d.types("ctrl+r")
	d.sees("no unfinished game")

	games := d.saved(nil, "1 4 2 5 3", "5", "9")
	d.Library = func() ([]Saved, []error) { return games, nil }
	d.types("ctrl+r")
	if got := movesOf(d.Table.View().Record.Game); got != "b2" {
		t.Error(got)
	}
}
