package match

import (
	"errors"
	"slices"

	"tictactoe.example/ttt.git/game"
)

// A View is a state, as seen from one front end.
type View struct {
	State
	Notices []Notice // only ever grows; a front end shows each one once

	// The rest is for a game by link.
	Link string
	Seat game.Mark        // whom this front end plays; None for a watcher
	Away [game.O + 1]bool // by mark: that player's connection has gone
	Lost bool             // our own has
}

// A Notice is something to tell the player in passing.
type Notice struct {
	Text  string
	Fault bool // something has gone wrong, though the game goes on
}

var errNoAdvice = errors.New("there is no advice during a game by link")

// Remote reports whether the game is played by link.
func (v View) Remote() bool { return v.Link != "" }

// Plays reports whether the person at this front end moves for m.
func (v View) Plays(m game.Mark) bool {
	if v.Remote() {
		return m == v.Seat
	}
	return !v.Player(m).IsComputer()
}

// MyTurn reports whether the game waits for a move from this front end.
func (v View) MyTurn() bool { return !v.Over() && !v.Waiting() && v.Plays(v.Turn()) }

// Asked reports whether the other player waits for our answer to an offer.
func (v View) Asked() bool { return v.Offer.By != game.None && v.Offer.By.Other() == v.Seat }

// Advisable returns nil if the coach may advise on the next move, or why not.
func (v View) Advisable() error {
	switch {
	case v.Over():
		return game.ErrOver
	case v.Remote():
		return errNoAdvice
	case !v.MyTurn():
		return ErrNotYourTurn
	}
	return nil
}

// Reviewable returns nil if the coach may review the game so far, or why not.
func (v View) Reviewable() error {
	if v.Remote() && !v.Over() {
		return errNoAdvice
	}
	return nil
}

// Situation says what holds up a game by link, or returns "".
func (v View) Situation() string {
	for _, m := range []game.Mark{game.X, game.O} {
		if !v.Lost && v.Away[m] && m != v.Seat {
			return v.Name(m) + " has left, and can come back by the same link."
		}
	}
	wish := map[Verb]string{Undo: "to take back a move", Rematch: "for a rematch"}[v.Offer.Verb]
	switch {
	case v.Lost:
		return "The connection is lost, or the host has left. Trying again."
	case v.Offer.By == game.None:
		return ""
	case v.Offer.By == v.Seat:
		return "You have asked " + wish + "."
	}
	return v.Name(v.Offer.By) + " asks " + wish + "."
}

// News says what has happened in a game by link since was, where neither the board nor the
// situation shows it. It returns "" if nothing has.
func (v View) News(was View) string {
	other := v.Seat.Other()
	switch {
	case was.Lost && !v.Lost:
		return "Connected again."
	case other == game.None || v.Round != was.Round:
	case was.Away[other] && !v.Away[other]:
		return v.Name(other) + " is back."
	case was.Offer.By == v.Seat && v.Offer.By == game.None && v.Position() == was.Position() && v.Over() == was.Over():
		return v.Name(other) + " says no."
	}
	return ""
}

// Notify adds a notice, unless it was given before.
func (v *View) Notify(n Notice) {
	if !slices.Contains(v.Notices, n) {
		v.Notices = append(slices.Clip(v.Notices), n)
	}
}
