package server

import (
	"cmp"
	"crypto/rand"
	"errors"
	mathrand "math/rand/v2"
	"net/http"
	"strings"

	"tictactoe.example/ttt.git/engine"
	"tictactoe.example/ttt.git/game"
	"tictactoe.example/ttt.git/internal/online/wire"
	"tictactoe.example/ttt.git/internal/play/match"
)

// An error from these handlers that is not a refusal is a fault in the request: 400.

func (s *Server) create(r *http.Request, body wire.Request) (any, error) {
	p, errName := match.Person(body.Name)
	rules, errRules := body.Rules()
	mark, errMark := creatorsMark(body.Mark)
	if err := cmp.Or(errName, errRules, errMark); err != nil && !s.Private {
		return nil, err
	}
	if err := s.admitVisitor(r); err != nil {
		return nil, err
	}
	return s.Open(p, mark, rules)
}

// admitVisitor decides whether a visitor may begin something of their own.
func (s *Server) admitVisitor(r *http.Request) error {
	if s.Private {
		return wire.Refuse(http.StatusForbidden, "this server hosts one game: ask the host for its link")
	}
	return s.gate.admitGame(r)
}

func creatorsMark(name string) (game.Mark, error) {
	switch name = strings.ToLower(strings.TrimSpace(name)); name {
	case "", "x", "o":
		return cmp.Or(wire.ParseMark(name), game.X), nil
	case "random":
		return game.X + game.Mark(mathrand.IntN(2)), nil
	}
	return game.None, errors.New("mark is x, o or random")
}

// join gives the free seat. With a key, the token follows from that, so that whoever's answer was
// lost gets the same seat by asking again.
func join(room *room, r *http.Request, body wire.Request) (any, error) {
	p, err := match.Person(body.Name)
	if err != nil {
		return nil, err
	}
	const leastKey = 16
	token := rand.Text()
	if key := r.Header.Get(wire.KeyHeader); len(key) >= leastKey {
		token = keyOf(room.id + key)[:32]
	}
	var ticket wire.Ticket
	_, err = room.Change(func(v *match.View) error {
		if seat, err := seatOf(v, token); err == nil {
			ticket = wire.Ticket{ID: room.id, Token: token, Mark: v.MarkOf(seat).String()}
			return nil
		}
		ticket = issue(v, room.id, v.Free(), token)
		return welcome(v, p)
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

// seatBeside seats a second person at the first one's device.
func seatBeside(v *match.View, _ game.Mark, body wire.Request) error {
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
		a, err := readAction(verb, body, v.State, seat)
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
func readAction(verb match.Verb, body wire.Request, now match.State, seat game.Mark) (a match.Action, err error) {
	a.Verb = verb
	if verb == match.Move {
		if a.Cell, err = now.Position().ParseMove(body.Cell); err != nil {
			return a, err
		}
		if body.Ply == nil {
			return a, errors.New("a move needs ply: the number of moves that you have seen")
		}
	}
	// Two who ask for the same thing at once have agreed. Two takebacks are not the same thing.
	if verb != match.Undo && now.Offer == (match.Offer{Verb: verb, By: seat.Other()}) && body.Version != nil && *body.Version == now.Version-1 {
		return a, nil
	}
	if body.Ply != nil && *body.Ply != now.Record.Game.Ply() || body.Version != nil && *body.Version != now.Version {
		return a, errStale
	}
	return a, nil
}
