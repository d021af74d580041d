package match

import (
	"errors"
	"slices"

	"tictactoe.example/ttt.git/game"
)

// A View is a state, as seen from one front end.
type View struct {
	State
	Notices  []Notice // only ever grows; a front end shows each one once
	Archived bool     // the game is a copy to look at, which cannot go on here
	Stalled  bool     // a mover's move waits to be saved

	// The rest is for a game by link.
	Link     string
	Seat     game.Mark // whom this front end plays; None for a watcher
	Shared   bool      // whoever has a seat plays the whole game, at one device
	Lost     bool      // our connection has gone
	HostQuit bool      // the server was one player's, who has closed it
	Sending  Action    // what we have done that the server has not confirmed yet
	Relay    Relay     // the zero Relay on a server
}

// A Relay is how a game stands with the relay that carries it.
type Relay struct {
	Name    string
	Trouble Trouble
	Unsent  bool      // the relay lacks our last action
	Pending game.Cell // of our last move, if the relay lacks that
	Sent    bool      // it has it, and our friend has not answered
	Lapse   string    // why something that we did has come to nothing
}

// A Trouble is why a relay does not carry messages, or "".
type Trouble string

// The troubles.
const (
	Unreachable Trouble = "unreachable"
	Overused    Trouble = "overused" // by this address
	Refusing    Trouble = "refusing"
)

// A Notice is something to tell the player in passing.
type Notice struct {
	Text  string
	Fault bool // something has gone wrong, though the game goes on
}

var (
	errNoAdvice = errors.New("there is no advice during a game by link")
	errWatching = errors.New("you are watching this game")
	errNotApart = errors.New("that cannot be done in a game by link")
)

// Remote reports whether the game is played by link.
func (v View) Remote() bool { return v.Link != "" }

// Apart reports whether each player has a device of their own.
func (v View) Apart() bool { return v.Remote() && !v.Shared }

// Watching reports whether the person at this front end has no seat.
func (v View) Watching() bool { return v.Remote() && v.Seat == game.None }

// Plays reports whether the person at this front end moves for m.
func (v View) Plays(m game.Mark) bool {
	if v.Apart() {
		return m == v.Seat
	}
	return !v.Watching() && !v.Archived && !v.Player(m).IsMover()
}

// MyTurn reports whether the game waits for a move from this front end.
func (v View) MyTurn() bool { return !v.Over() && !v.Waiting() && v.Plays(v.due()) }

// Asked reports whether the other player waits for our answer to an offer.
func (v View) Asked() bool {
	return v.Apart() && v.Offer.By != game.None && v.Offer.By.Other() == v.Seat
}

// Advisable returns nil if the coach may advise on the next move, or why not.
func (v View) Advisable() error {
	switch {
	case v.Over():
		return game.ErrOver
	case v.Apart():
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

// Allows reports whether an action from this front end would be carried out, or put to the opponent.
func (v View) Allows(a Action) bool {
	by := game.None
	if v.Apart() {
		by = v.Seat
	}
	_, err := v.Apply(by, a)
	return err == nil
}

// CheckApart returns why an action from this front end cannot be sent to a friend elsewhere, or nil.
func (v View) CheckApart(a Action) error {
	if v.Watching() {
		return errWatching
	}
	if actionNames[a.Verb] == "" {
		return errNotApart
	}
	_, err := v.Apply(v.Seat, a)
	return err
}

// Act is [State.Apply] in place.
func (v *View) Act(by game.Mark, a Action) (err error) {
	v.State, err = v.Apply(by, a)
	return err
}

// Notify adds a notice, unless it is empty or was given before.
func (v *View) Notify(n Notice) {
	if n.Text != "" && !slices.Contains(v.Notices, n) {
		v.Notices = append(slices.Clip(v.Notices), n)
	}
}

// Differs reports whether a front end that shows was must draw again.
func (v View) Differs(was View) bool {
	return v.Version != was.Version || v.Seats != was.Seats || v.Lost != was.Lost || v.Stalled != was.Stalled ||
		v.HostQuit != was.HostQuit || v.Sending != was.Sending || v.Relay != was.Relay ||
		len(v.Notices) != len(was.Notices)
}
