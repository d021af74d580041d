package tui

import (
	"errors"
	"slices"
	"testing"

	"tictactoe.example/ttt.git/game"
	"tictactoe.example/ttt.git/internal/play/match"
)

// saved returns a saved game for each list of moves. Deleting one calls remove with its moves.
func (d desk) saved(remove func(moves string) error, games ...string) (all []Saved) {
	for _, moves := range games {
		record := game.Record{X: "Ann", O: "Bob", Game: played(d.t, "3x3", moves)}
		all = append(all, Saved{
			Record: record,
			Open:   func() match.Table { return d.Open(match.Resume(record)) },
			Delete: func() error { return remove(moves) },
		})
	}
	return all
}

func TestDeletingTakesTwoPressesOnOneGame(t *testing.T) {
	for keys, want := range map[string][]string{
		"d":                   nil,
		"d down d":            nil,
		"down d d":            {"2"},
		"d d d":               {"1"},
		"end d d d d d d d d": {"3", "2", "1"},
	} {
		var deleted []string
		d := newDesk(t)
		d.screen = &library{model: d.model, games: d.saved(func(moves string) error {
			deleted = append(deleted, moves)
			return nil
		}, "1", "2", "3")}
		d.types(keys)
		if !slices.Equal(deleted, want) {
			t.Errorf("%s deleted %v, want %v", keys, deleted, want)
		}
	}
}

func TestAGameThatCannotBeDeletedStays(t *testing.T) {
	d := newDesk(t)
	d.screen = &library{model: d.model, games: d.saved(func(string) error { return errors.New("read-only") }, "5")}
	d.types("d d")
	d.sees("Ann v Bob Read-only.")
}

func TestAFinishedGameOpensAsAReview(t *testing.T) {
	for moves, wantReview := range map[string]bool{"5": false, "1 4 2 5 3": true} {
		d := newDesk(t)
		d.screen = &library{model: d.model, games: d.saved(nil, moves)}
		d.types("enter")
		if _, reviewing := d.screen.(*studying); reviewing != wantReview {
			t.Errorf("%s opened as %T", moves, d.screen)
		}
	}
}
