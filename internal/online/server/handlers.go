package server

import (
	"cmp"
	"errors"
	"net/http"

	"tictactoe.example/ttt.git/engine"
	"tictactoe.example/ttt.git/game"
	"tictactoe.example/ttt.git/internal/match"
	"tictactoe.example/ttt.git/internal/online/wire"
)

// An error from these handlers that is not a refusal is a fault in the request: 400.

func (s *Server) create(r *http.Request, body wire.Request) (any, error) {
	if s.Private {
		return nil, wire.Refuse(http.StatusForbidden, "this server hosts one game: ask the host for its link")
	}
	x, errName := match.Person(body.Name)
	rules, errRules := body.Rules()
	if err := cmp.Or(errName, errRules); err != nil {
		return nil, err
	}
	if err := s.gate.admitGame(r); err != nil {
		return nil, err
	}
	return s.Open(x, rules)
}

func state(room *room, r *http.Request, _ wire.Request) (any, error) {
	state, _, err := room.state(tokenOf(r))
	return state, err
}

func join(room *room, _ *http.Request, body wire.Request) (any, error) {
	o, err := match.Person(body.Name)
	if err != nil {
		return nil, err
	}
	var ticket wire.Ticket
	_, err = room.Change(func(v *match.View) error {
		ticket = issue(v, room.id, game.O)
		return welcome(v, o)
	})
	return ticket, err
}

func welcome(v *match.View, o match.Player) error {
	if !v.Waiting() {
		return errFull
	}
	v.State = v.Welcome(o)
	return nil
}

// A playerHandler changes a sitting for the player of a mark.
type playerHandler func(v *match.View, seat game.Mark, body wire.Request) error

// asPlayer lets only a player make a change, and answers with the state.
func asPlayer(h playerHandler) roomHandler {
	return func(room *room, r *http.Request, body wire.Request) (any, error) {
		v, err := room.Change(func(v *match.View) error {
			seat, err := seatOf(v, tokenOf(r))
			if err != nil {
				return err
			}
			return h(v, seat, body)
		})
		if err != nil {
			return nil, err
		}
		return room.states.of(&v, tokenOf(r)), nil
	}
}

// share seats a second person at the first one's device.
func share(v *match.View, _ game.Mark, body wire.Request) error {
	o, err := match.Person(body.Name)
	v.Shared = true
	return cmp.Or(err, welcome(v, o))
}

func seatComputer(v *match.View, _ game.Mark, body wire.Request) error {
	o, err := match.ParseComputer(cmp.Or(body.Level, engine.Medium.String()))
	if v.Shared = true; err != nil {
		return err
	}
	return welcome(v, o)
}

// act returns the handler for one kind of action.
func act(verb match.Verb) playerHandler {
	return func(v *match.View, seat game.Mark, body wire.Request) error {
		a, err := readAction(verb, body, v.State)
		if err != nil {
			return err
		}
		if v.Shared {
			seat = game.None
		}
		if err := v.Act(seat, a); err != nil {
			return wire.Refuse(http.StatusConflict, "%v", cmp.Or(errors.Unwrap(err), err))
		}
		return nil
	}
}

// readAction also checks that the sender has seen the sitting as it is now.
func readAction(verb match.Verb, body wire.Request, now match.State) (a match.Action, err error) {
	a.Verb = verb
	if verb == match.Move {
		if a.Cell, err = now.Position().ParseMove(body.Cell); err != nil {
			return a, err
		}
		if body.Ply == nil {
			return a, errors.New("a move needs ply: the number of moves that you have seen")
		}
	}
	if body.Ply != nil && *body.Ply != now.Record.Game.Ply() || body.Version != nil && *body.Version != now.Version {
		return a, errStale
	}
	return a, nil
}
