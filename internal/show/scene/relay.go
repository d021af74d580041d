package scene

import (
	"fmt"

	"tictactoe.example/ttt.git/internal/play/match"
	"tictactoe.example/ttt.git/internal/show/words"
)

// This file words how a game stands with its relay.

func carrier(r match.Relay) string {
	return r.Name + " carries the moves, sealed so that it cannot read them."
}

// receipt says that the relay has what our friend is yet to answer, or returns "".
func receipt(v match.View) string {
	waitsForUs := v.MyTurn() && v.Offer.By != v.Seat
	if !v.Relay.Sent || waitsForUs {
		return ""
	}
	return "Sent."
}

// lapse says why something that we did has come to nothing, or returns "".
func lapse(v match.View) string {
	if v.Relay.Lapse == "" {
		return ""
	}
	return words.Capital(v.Relay.Lapse) + "."
}

var troubles = map[match.Trouble]string{
	match.Unreachable: "%s cannot be reached: check your connection.",
	match.Overused:    "%s has had too much from your address: wait, or use another network.",
	match.Refusing:    "%s refuses this game: begin another, through another relay.",
}

// trouble says what is wrong with the relay and what to do, or returns "".
func trouble(v match.View) string {
	if v.Relay.Trouble == "" {
		return ""
	}
	cause := fmt.Sprintf(troubles[v.Relay.Trouble], v.Relay.Name)
	switch {
	case v.Relay.Pending != 0:
		return cause + " Your move waits to be sent."
	case v.Relay.Unsent:
		return cause + " What you did waits to be sent."
	}
	return cause + " Trying again."
}
