// Package wire is what a server and its clients say to each other: links, requests, states and
// refusals. docs/formats.md describes the routes.
package wire

import (
	"time"

	"tictactoe.example/ttt.git/game"
	"tictactoe.example/ttt.git/internal/play/match"
	"tictactoe.example/ttt.git/internal/play/setup"
	"tictactoe.example/ttt.git/internal/show/words"
)

// Heartbeat is how often a quiet stream carries a comment, unless its reader prefers less.
// It keeps proxies from closing the stream, and lets a client tell a quiet one from a dead one.
const Heartbeat = 15 * time.Second

// KeyHeader carries a secret of the sender's own, with which a join can be sent again: the same key
// gets the same seat.
const KeyHeader = "Idempotency-Key"

// A Request is the body of any POST. Each route reads the fields that it needs.
type Request struct {
	Name string `json:"name,omitempty"`
	setup.Parts
	Mark    string        `json:"mark,omitempty"` // for the creator: x, o or random
	Level   string        `json:"level,omitempty"`
	Cell    string        `json:"cell,omitempty"`
	Ply     *int          `json:"ply,omitempty"`
	Version *int          `json:"version,omitempty"`
	Premise match.Premise `json:"premise,omitempty"`
}

// A Ticket is the right to a seat. One with no token only watches.
type Ticket struct {
	ID    string `json:"id"`
	Token string `json:"token"`
	Mark  string `json:"mark"` // in the first game; each rematch swaps it
}

// Routes names the route for each action that can be taken over the network.
var Routes = map[match.Verb]string{
	match.Move: "moves", match.Undo: "takeback", match.Resign: "resign", match.Draw: "draw",
	match.Rematch: "rematch", match.Decline: "decline",
}

// A State is a sitting.
type State struct {
	setup.Fields
	Moves        []string      `json:"moves"`
	Status       string        `json:"status"`
	EndedBy      string        `json:"ended_by"`
	WinningCells []string      `json:"winning_cells"`
	ToMove       string        `json:"to_move"`
	Ply          int           `json:"ply"`
	X            string        `json:"x"`
	O            string        `json:"o"` // "" until somebody joins
	Version      int           `json:"version"`
	Premise      match.Premise `json:"premise"`

	Round      int      `json:"round"`
	Score      Score    `json:"score"`
	Offer      *Offer   `json:"offer"`
	DeclinedBy string   `json:"declined_by,omitempty"`
	Away       []string `json:"away"` // the marks whose players have lost their stream
	Shared     bool     `json:"shared"`
	HostQuit   bool     `json:"host_quit,omitempty"`
}

// A Score is a [match.Score].
type Score struct {
	X     int `json:"x"`
	O     int `json:"o"`
	Draws int `json:"draws"`
}

// An Offer is a [match.Offer].
type Offer struct {
	Kind        string `json:"kind"` // the route that accepts it
	By          string `json:"by"`
	setup.Parts        // of the next game, for a rematch
}

// Describe returns what anyone may know of a sitting.
func Describe(v match.View) State {
	p := v.Position()
	s := State{
		Fields:       setup.FieldsOf(p),
		Moves:        words.CellNames(v.Rules(), v.Record.Game.Moves()),
		Status:       v.Record.Status().String(),
		EndedBy:      v.Record.EndedBy(),
		WinningCells: words.CellNames(v.Rules(), p.WinningCells()),
		ToMove:       MarkName(v.Turn()),
		Ply:          v.Record.Game.Ply(),
		X:            v.Record.X,
		O:            v.Record.O,
		Version:      v.Version,
		Premise:      v.Premise(),
		Round:        v.Round,
		Score:        Score(v.Score),
		DeclinedBy:   MarkName(v.Declined),
		Away:         []string{},
		Shared:       v.Shared,
		HostQuit:     v.HostQuit,
	}
	if v.Offer.By != game.None {
		s.Offer = &Offer{Kind: Routes[v.Offer.Verb], By: v.Offer.By.String()}
	}
	if v.Offer.Verb == match.Rematch {
		s.Offer.Parts = setup.PartsOf(v.Offer.Rules)
	}
	for m, seat := range v.Seats {
		if seat.Away {
			s.Away = append(s.Away, game.Mark(m).String())
		}
	}
	return s
}

// MarkName returns "x", "o", or "" for nobody.
func MarkName(m game.Mark) string { return [...]string{game.X: "x", game.O: "o"}[m] }

// ParseMark reads what [MarkName] writes. Anything else is nobody.
func ParseMark(name string) game.Mark {
	switch name {
	case "x":
		return game.X
	case "o":
		return game.O
	}
	return game.None
}
