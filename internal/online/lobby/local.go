package lobby

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/binary"
	"errors"
	"fmt"
	"strings"
	"time"

	"tictactoe.example/ttt.git/game"
	"tictactoe.example/ttt.git/internal/learn/coach"
	"tictactoe.example/ttt.git/internal/learn/rating"
	"tictactoe.example/ttt.git/internal/online/wire"
	"tictactoe.example/ttt.git/internal/play/archive"
	"tictactoe.example/ttt.git/internal/play/match"
	"tictactoe.example/ttt.git/internal/play/setup"
)

// A game at one device has no room. Each question brings the game, and its answer holds the game as it then is, for
// the browser to keep. So a question can be asked twice, and no restart loses anything.

// A stamp is what a question would otherwise take from the lobby's own chance and clock.
type stamp struct {
	Key string `json:"key"` // the id for a new game, if there comes to be one
	Now int64  `json:"now"` // in milliseconds since 1970
}

func (s stamp) date() time.Time { return time.UnixMilli(s.Now).UTC() }

// seedOf returns the chance that follows from some values.
func seedOf(values ...any) uint64 {
	sum := sha256.Sum256(fmt.Appendln(nil, values...))
	return binary.LittleEndian.Uint64(sum[:])
}

// rules gives the parts of the game that a form asks for.
func (*Lobby) rules(_ context.Context, q Question) (any, error) {
	form, err := read[setup.Form](q)
	if err != nil {
		return nil, err
	}
	rules, err := form.Rules()
	if err != nil {
		return nil, wire.Refuse(wire.BadRules, "%s", strings.TrimPrefix(err.Error(), game.ErrRules.Error()+": "))
	}
	return setup.PartsOf(rules), nil
}

type beginRequest struct {
	stamp
	wire.Request        // with a level for a game against the computer
	Other        string `json:"other"` // the second person's name, if there is no level
}

// begin gives the first state of a game at one device.
func (*Lobby) begin(_ context.Context, q Question) (any, error) {
	request, err := read[beginRequest](q)
	if err != nil {
		return nil, err
	}
	first, errFirst := match.Person(request.Name)
	second, errSecond := match.Person(request.Other)
	if request.Level != "" {
		second, errSecond = match.ParseComputer(request.Level)
	}
	rules, errRules := request.Rules()
	mark, errMark := creatorsMark(request.Mark, seedOf(request.Key))
	if err := cmp.Or(errFirst, errSecond, errRules, errMark); err != nil {
		return nil, err
	}
	v := match.View{State: match.Invite(first, mark, rules.Start()).Welcome(second)}
	v.Record.Date = request.date()
	return stateOf(v, v, entryOf(archive.SafeID(request.Key), v)), nil
}

// A gameRequest is a question about a kept game.
type gameRequest struct {
	stamp
	Game entry `json:"game"`

	// For a person against the computer:
	Past    outcomes       `json:"past"`    // of the library's games with this one's title, for a first look
	History rating.History `json:"history"` // as the last state had it, for an action

	// For an action:
	Verb  match.Verb `json:"verb"`
	Cell  string     `json:"cell"`
	Moves int        `json:"moves"` // to keep, when trying again
	By    game.Mark  `json:"by"`    // who resigns, of two at one device

	Have int `json:"have"` // notes, when asking for more
}

// A gameHandler is a handler for the kept game that a question brings.
type gameHandler func(l *Lobby, ctx context.Context, visitor string, v match.View, request gameRequest) (any, error)

func withGame(handle gameHandler) handler {
	return func(l *Lobby, ctx context.Context, q Question) (any, error) {
		request, err := read[gameRequest](q)
		if err != nil {
			return nil, err
		}
		v, err := request.Game.view()
		if err != nil {
			return nil, err
		}
		v.State = v.WithHistory(request.History[:min(len(request.History), rating.MostResults)])
		return handle(l, ctx, q.Visitor, v, request)
	}
}

// look gives the state of a kept game.
func (*Lobby) look(_ context.Context, _ string, v match.View, request gameRequest) (any, error) {
	v.State = v.Recall(request.Past.records)
	e := request.Game
	e.Cover = coverOf(v)
	return stateOf(v, v, e), nil
}

var errArchived = wire.Refuse(wire.NotAllowed, "this game cannot go on from here")

// play gives the state after a person's action. Trying again makes a practice copy, and leaves the game as it is.
func (*Lobby) play(_ context.Context, _ string, was match.View, request gameRequest) (any, error) {
	action := match.Action{Verb: request.Verb, Moves: request.Moves}
	next := was
	switch {
	case action.Verb == match.Retry:
		next = match.View{State: was.ForPractice()}
	case was.Archived:
		return nil, errArchived
	case action.Verb == match.Move:
		cell, err := was.Position().ParseMove(request.Cell)
		if err != nil {
			return nil, err
		}
		action.Cell = cell
	}
	by := game.None
	if action.Verb == match.Resign && request.By <= game.O && was.Plays(request.By) {
		by = request.By
	}
	if err := next.Act(by, action); err != nil {
		return nil, notAllowed(err)
	}
	id := request.Game.ID
	if action.Verb == match.Retry || next.IsAnotherGame(was.State) {
		id = archive.SafeID(request.Key)
	}
	next.Record.Date = request.date()
	return stateOf(was, next, entryOf(id, next)), nil
}

// reply gives the state after the computer's move.
func (l *Lobby) reply(ctx context.Context, visitor string, was match.View, request gameRequest) (any, error) {
	if was.Archived || !was.MoversTurn() {
		return nil, notAllowed(errors.New("it is not the computer's turn"))
	}
	seed := seedOf(request.Game.ID, was.Version)
	movers := func(p match.Player) match.Mover { return l.computer(visitor, p, seed) }
	loop := match.NewLoop(was, movers, nil)
	if err := loop.Advance(ctx, was.State); err != nil {
		return nil, errBusy
	}
	next := loop.View()
	next.Record.Date = request.date()
	return stateOf(was, next, entryOf(request.Game.ID, next)), nil
}

// advise gives a hint, with its detail apart.
func (l *Lobby) advise(ctx context.Context, visitor string, v match.View, _ gameRequest) (any, error) {
	hint, err := l.hint(ctx, visitor, v)
	lead, detail := coach.Lead(hint.Note)
	return map[string]string{"cell": hint.Cell, "note": lead, "detail": detail}, err
}
