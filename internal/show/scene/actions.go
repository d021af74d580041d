package scene

import (
	"slices"

	"tictactoe.example/ttt.git/game"
	"tictactoe.example/ttt.git/internal/play/match"
	"tictactoe.example/ttt.git/internal/play/setup"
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
	Propose Choice = "propose" // another game, to a friend by link
	Review  Choice = "review"
	Share   Choice = "share"
	Leave   Choice = "leave" // for a new game, where nobody is walked out on
)

// An Action is a choice that is open now.
type Action struct {
	Choice Choice     `json:"choice"`
	Label  string     `json:"label"`
	Verb   match.Verb `json:"verb,omitempty"` // what it does at the table, if anything

	// For what cannot be taken back, or needs a choice: the question to ask first, and the ways to say yes.
	Question string   `json:"question,omitempty"`
	Answers  []Answer `json:"answers,omitempty"`
}

// An Answer confirms an [Action].
type Answer struct {
	Label string       `json:"label"`
	By    game.Mark    `json:"by,omitempty"`    // for whom, of two people at one device
	Rules *setup.Parts `json:"rules,omitempty"` // of the game to propose
}

// Offers reports whether a choice is open.
func (s Scene) Offers(c Choice) bool {
	return slices.ContainsFunc(s.Actions, func(a Action) bool { return a.Choice == c })
}

// Question returns what to ask before a choice is taken, or "".
func (s Scene) Question(c Choice) string {
	for _, a := range s.Actions {
		if a.Choice == c {
			return a.Question
		}
	}
	return ""
}

func actions(v match.View) []Action {
	open := []Action{}
	add := func(when bool, a Action) {
		if when {
			open = append(open, a)
		}
	}
	seated := !v.Watching() && !v.Archived
	begun := v.Record.Game.LastMove() != 0
	calm := v.Offer.By == game.None
	playing := seated && !v.Waiting() && !v.Over()
	undo := Action{Choice: Undo, Label: "Undo", Verb: match.Undo}
	if v.Apart() {
		undo.Label = "Take back"
	}
	add(v.Waiting() && !seated, Action{Choice: Join, Label: "Join"})
	add(v.Waiting() && seated, Action{Choice: Invite, Label: SendLink})
	add(v.Asked(), Action{Choice: Accept, Label: "Agree", Verb: v.Offer.Verb})
	add(v.Asked(), Action{Choice: Decline, Label: "Say no", Verb: match.Decline})
	add(v.Apart() && seated && v.Offer.By == v.Seat, Action{Choice: Decline, Label: "Withdraw", Verb: match.Decline})
	add(playing && v.DrawInSight(), drawing(v, "Call it a draw"))
	add(playing && calm && v.Rules().Endless(), drawing(v, "Offer a draw"))
	add(playing && !v.Apart(), Action{Choice: Hint, Label: "Hint"})
	add(playing && calm && v.Allows(match.Action{Verb: match.Undo}), undo)
	add(playing && !v.Asked(), resigning(v))
	add(seated && v.Over() && calm, Action{Choice: Rematch, Label: "Rematch", Verb: match.Rematch})
	add(seated && v.Over() && v.Apart(), proposing())
	add((v.Over() || v.Archived) && begun, Action{Choice: Review, Label: "Review"})
	add(v.Over() && begun, Action{Choice: Share, Label: "Share"})
	add((v.Over() || v.Archived) && !v.Apart(), Action{Choice: Leave, Label: "New game"})
	add(!v.Watching() && begun && (v.Over() || !v.Apart()), Action{Choice: Retry, Label: retry, Verb: match.Retry})
	return open
}

const retry = "Try this move again"

func drawing(v match.View, label string) Action {
	a := Action{Choice: Draw, Label: label, Verb: match.Draw}
	if v.Plays(game.X) && v.Plays(game.O) {
		a.Question = "Do you both agree to a draw?"
		a.Answers = []Answer{{Label: "Yes, it is a draw"}}
	}
	return a
}

func proposing() Action {
	a := Action{Choice: Propose, Label: "Other game", Verb: match.Rematch, Question: "Which game do you propose?"}
	for _, rules := range setup.Presets() {
		a.Answers = append(a.Answers, Answer{Label: rules.String(), Rules: new(setup.PartsOf(rules))})
	}
	return a
}

// resigning asks two people at one device which of them it is.
func resigning(v match.View) Action {
	a := Action{Choice: Resign, Label: "Resign", Verb: match.Resign}
	if !v.Plays(game.X) || !v.Plays(game.O) {
		a.Question = "Give up this game?"
		a.Answers = []Answer{{Label: "Yes, resign"}}
		return a
	}
	a.Question = "Who gives up?"
	for _, m := range [...]game.Mark{game.X, game.O} {
		a.Answers = append(a.Answers, Answer{Label: v.Name(m) + " resigns", By: m})
	}
	return a
}
