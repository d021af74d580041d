package match

import (
	"context"
	"slices"

	"tictactoe.example/ttt.git/game"
)

// A Table is a sitting as a front end sees it. Its methods are safe for
// concurrent use.
type Table interface {
	// View returns what to show now.
	View() View
	// Do acts for the person at this front end, or says why not.
	Do(ctx context.Context, a Action) error
	// Await returns once the view is newer than seen, or fails when ctx ends. The
	// computer thinks and moves only during an Await.
	Await(ctx context.Context, seen View) error
}

// A View is a state, as seen from one front end.
type View struct {
	State
	Notices []Notice // only ever grows; a front end shows each one once
}

// A Notice is something to tell the player in passing.
type Notice struct {
	Text  string
	Fault bool // something has gone wrong, though the game goes on
}

// notify adds a notice, unless it was given before.
func (v *View) notify(n Notice) {
	if !slices.Contains(v.Notices, n) {
		v.Notices = append(slices.Clip(v.Notices), n)
	}
}

// Advisable returns nil if the coach may advise on the next move, or why not.
func (v View) Advisable() error {
	switch {
	case v.Over():
		return game.ErrOver
	case !v.MyTurn():
		return ErrNotYourTurn
	}
	return nil
}

// MyTurn reports whether the game waits for a move from this front end.
func (v View) MyTurn() bool { return !v.Over() && !v.ComputersTurn() }
