package lobby

import (
	"context"
	"errors"

	"tictactoe.example/ttt.git/game"
	"tictactoe.example/ttt.git/internal/online/wire"
	"tictactoe.example/ttt.git/internal/play/match"
)

// A change edits a sitting for the player of a mark.
type change func(v *match.View, seat game.Mark, body wire.Request) error

// asPlayer returns the handler that lets only a player make a change, and answers with the state.
func asPlayer(edit change) handler {
	return inRoom(func(_ *Lobby, _ context.Context, room *Room, q Question) (any, error) {
		body, err := read[wire.Request](q)
		if err != nil {
			return nil, err
		}
		now, err := room.loop.Change(func(v *match.View) error {
			seat, err := seatOf(v, q.Token)
			if err != nil {
				return err
			}
			room.visitor.Store(q.Visitor)
			return edit(v, seat, body)
		})
		if err != nil {
			return nil, err
		}
		return room.editions.of(&now, q.Token), nil
	})
}

// act returns the change for one kind of action.
func act(verb match.Verb) change {
	return func(v *match.View, seat game.Mark, body wire.Request) error {
		action, err := readAction(verb, body, v.Position())
		if err != nil {
			return err
		}
		if isStale(body, v.State) && !crosses(verb, body, v.State, seat) {
			return errStale
		}
		if v.Shared {
			seat = game.None
		}
		if err := v.Act(seat, action); err != nil {
			return notAllowed(err)
		}
		return nil
	}
}

func readAction(verb match.Verb, body wire.Request, p game.Position) (match.Action, error) {
	if verb != match.Move {
		return match.Action{Verb: verb}, nil
	}
	cell, err := p.ParseMove(body.Cell)
	if err == nil && body.Ply == nil {
		err = errors.New("a move needs ply: the number of moves that you have seen")
	}
	return match.Action{Verb: verb, Cell: cell}, err
}

// isStale reports whether the sitting has changed since the sender of a request saw it.
func isStale(body wire.Request, now match.State) bool {
	otherPly := body.Ply != nil && *body.Ply != now.Record.Game.Ply()
	otherVersion := body.Version != nil && *body.Version != now.Version
	return otherPly || otherVersion
}

// crosses reports whether the opponent has asked for the same thing at the same moment, so that the two have agreed.
// Two takebacks are not the same thing.
func crosses(verb match.Verb, body wire.Request, now match.State, seat game.Mark) bool {
	askedToo := now.Offer == match.Offer{Verb: verb, By: seat.Other()}
	onlyThat := body.Version != nil && *body.Version == now.Version-1
	return verb != match.Undo && askedToo && onlyThat
}
