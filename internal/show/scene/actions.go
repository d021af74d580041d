package scene

import (
	"slices"

	"tictactoe.example/ttt.git/game"
	"tictactoe.example/ttt.git/internal/play/match"
)

// A Choice is something that a person can do, other than move.
type Choice string

// The choices.
const (
	Join    Choice = "join"   // take the free seat
	Invite  Choice = "invite" // send the link
	Accept  Choice = "accept"
	Decline Choice = "decline"
	Draw    Choice = "draw"
	Hint    Choice = "hint"
	Retry   Choice = "retry" // from an earlier move
	Undo    Choice = "undo"
	Resign  Choice = "resign"
	Rematch Choice = "rematch"
	Review  Choice = "review"
	Leave   Choice = "leave" // for a new game, where nobody is walked out on
)

// An Action is a choice that is open now.
type Action struct {
	Choice Choice     `json:"choice"`
	Label  string     `json:"label"`
	Verb   match.Verb `json:"verb,omitempty"` // what it does at the table, if anything
}

// Offers reports whether a choice is open.
func (s Scene) Offers(c Choice) bool {
	return slices.ContainsFunc(s.Actions, func(a Action) bool { return a.Choice == c })
}

func actions(v match.View) []Action {
	open := []Action{}
	add := func(when bool, a Action) {
		if when {
			open = append(open, a)
		}
	}
	seated := !v.Watching()
	begun := v.Record.Game.LastMove() != 0
	calm := v.Offer.By == game.None
	playing := seated && !v.Waiting() && !v.Over()
	undo := "Undo"
	if v.Apart() {
		undo = "Take back"
	}
	add(v.Waiting() && !seated, Action{Join, "Join", ""})
	add(v.Waiting() && seated, Action{Invite, SendLink, ""})
	add(v.Asked(), Action{Accept, "Agree", v.Offer.Verb})
	add(v.Asked(), Action{Decline, "Say no", match.Decline})
	add(v.Apart() && seated && v.Offer.By == v.Seat, Action{Decline, "Withdraw", match.Decline})
	add(playing && v.DrawInSight(), Action{Draw, "Call it a draw", match.Draw})
	add(playing && calm && v.Rules().Endless(), Action{Draw, "Offer a draw", match.Draw})
	add(playing && !v.Apart(), Action{Hint, "Hint", ""})
	add(playing && calm && begun, Action{Undo, undo, match.Undo})
	add(playing && !v.Asked(), Action{Resign, "Resign", match.Resign})
	add(seated && v.Over() && calm, Action{Rematch, "Rematch", match.Rematch})
	add(v.Over() && begun, Action{Review, "Review", ""})
	add(v.Over() && !v.Apart(), Action{Leave, "New game", ""})
	add(seated && begun && !v.Apart(), Action{Retry, "Try again from here", match.Retry})
	return open
}
