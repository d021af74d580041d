package lobby

import (
	"context"
	"errors"
	"fmt"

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
		action, err := readAction(verb, body, v.State)
		if err != nil {
			return err
		}
		request := fingerprint(action, body)
		if body.Premise != "" && request == v.Seats[seat].Last.Request {
			return nil // it has been done, and its answer was lost
		}
		if err := admit(action, body, v.State, seat); err != nil {
			return err
		}
		v.Seats[seat].Last = match.Deed{Request: request, Version: v.Version + 1}
		if v.Shared {
			seat = game.None
		}
		if err := v.Act(seat, action); err != nil {
			return notAllowed(err)
		}
		return nil
	}
}

func readAction(verb match.Verb, body wire.Request, now match.State) (match.Action, error) {
	action := match.Action{Verb: verb}
	if body.Premise != "" && body.Version == nil {
		return action, errors.New("a premise needs version: that of the state which it came from")
	}
	if verb == match.Rematch && body.Given() {
		rules, err := body.Rules()
		return match.Action{Verb: verb, Rules: &rules}, err
	}
	if verb != match.Move {
		return action, nil
	}
	cell, err := now.Position().ParseMove(body.Cell)
	if err == nil && body.Ply == nil {
		err = errors.New("a move needs ply: the number of moves that you have seen")
	}
	return match.Action{Verb: verb, Cell: cell}, err
}

// fingerprint returns what two requests share only if one is a repeat of the other.
func fingerprint(a match.Action, body wire.Request) string {
	if body.Version == nil {
		return ""
	}
	return fmt.Sprint(*body.Version, " ", a.Verb, " ", int(a.Cell), " ", a.Rules)
}

// admit refuses an action that would not do now what its sender meant.
func admit(a match.Action, body wire.Request, now match.State, seat game.Mark) error {
	if body.Premise != "" {
		overtaken := now.Seats[seat].Last.Version > *body.Version // by the same player's next action
		if overtaken || !now.Holds(body.Premise, a) {
			return wire.Refuse(wire.Stale, "%v", match.TooLate(a))
		}
		return nil
	}
	if isStale(body, now) && !crosses(a.Verb, body, now, seat) {
		return errStale
	}
	// A client from before games could change at a table sends ply with every action, and cannot show such an offer.
	if a.Verb == match.Rematch && a.Rules == nil && body.Ply != nil && now.ProposesAnotherGame() {
		const reason = "your friend proposes %s, and this program is too old to change games: update it, or say no"
		return wire.Refuse(wire.NotAllowed, reason, now.Offer.Rules)
	}
	return nil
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
	askedToo := now.Offer.Verb == verb && now.Offer.By == seat.Other()
	onlyThat := body.Version != nil && *body.Version == now.Version-1
	return verb != match.Undo && askedToo && onlyThat
}
