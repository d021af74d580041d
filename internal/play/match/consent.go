package match

import (
	"cmp"
	"errors"
	"slices"

	"tictactoe.example/ttt.git/engine"
	"tictactoe.example/ttt.git/game"
)

// This file is for people who play apart, each acting for one mark.

// An Offer is an [Undo], a [Draw] or a [Rematch] that waits for the other player, who accepts by
// doing the same. Any other change withdraws it.
type Offer struct {
	Verb  Verb
	By    game.Mark  // None for no offer
	Rules game.Rules // of the next game, for a Rematch
}

// offerOf returns the offer that an action makes.
func offerOf(by game.Mark, a Action) Offer {
	offer := Offer{Verb: a.Verb, By: by}
	if a.Verb == Rematch {
		offer.Rules = *a.Rules
	}
	return offer
}

// ProposesAnotherGame reports whether a rematch under other rules is on offer.
func (s State) ProposesAnotherGame() bool { return s.nextGame() != s.Rules() }

var (
	errWaiting = errors.New("the other player has not joined yet")
	errAsked   = errors.New("you have asked already")
	errNoOffer = errors.New("there is nothing to decline")
)

// Invite returns a sitting in which the player of a mark waits for an opponent.
func Invite(p Player, mark game.Mark, start game.Position) State {
	var players [game.O + 1]Player
	players[mark] = p
	players[mark.Other()] = ComputerOf(engine.Easy) // who has no name to clash with
	return New(players[game.X], players[game.O], start).without(mark.Other())
}

func (s State) without(m game.Mark) State {
	s.Seats[m].player = Player{}
	s.seat(s.Player(game.X), s.Player(game.O))
	return s
}

// Restore is [Resume] for a sitting that may be [State.Waiting]: its record names one player.
func Restore(r game.Record) State {
	s := Resume(r)
	switch {
	case r.O == "":
		return s.without(game.O)
	case r.X == "":
		return s.without(game.X)
	default:
		return s
	}
}

// Free returns the mark whose seat is still free, or None.
func (s State) Free() game.Mark {
	return game.Mark(1 + slices.IndexFunc(s.Seats[game.X:], func(seat Seat) bool { return seat.player == Player{} }))
}

// Waiting reports whether a seat is still free.
func (s State) Waiting() bool { return s.Free() != game.None }

// Welcome returns a sitting that was [State.Waiting], with its second player.
func (s State) Welcome(p Player) State {
	if s.Free() == game.O {
		s.seat(introduce(s.Player(game.X), p))
	} else { // whoever came first keeps their name
		o, x := introduce(s.Player(game.O), cmp.Or(p, Player{name: firstNameless}))
		s.seat(x, o)
	}
	s.fit()
	s.Version++
	return s
}

// MarkOf returns the mark of whoever had the given one in the first game.
func (s State) MarkOf(first game.Mark) game.Mark {
	if s.Round%2 == 1 {
		return first.Other()
	}
	return first
}

// actApart is act for one mark's player, who needs consent for some things.
func (s *State) actApart(by game.Mark, a Action, pending Offer) error {
	switch {
	case a.Verb == Move:
		return s.act(by, a)
	case s.Waiting():
		return errWaiting
	case a.Verb == Decline && pending.By == game.None:
		return errNoOffer
	case a.Verb == Decline:
		s.Declined = by
		return nil
	case !s.needsConsent(a.Verb):
		return s.act(by, a)
	case pending == offerOf(by, a):
		return errAsked
	case pending == offerOf(by.Other(), a):
		return s.grant(pending)
	}
	trial := *s
	s.Offer = offerOf(by, a)
	return trial.grant(s.Offer) // only what can be granted can be asked
}

func (s State) needsConsent(v Verb) bool {
	return v == Undo || v == Rematch || v == Draw && s.Rules().Endless()
}

func (s *State) grant(o Offer) error {
	switch {
	case o.Verb == Rematch:
		return s.rematch(o.Rules)
	case s.Over():
		return game.ErrOver
	case o.Verb == Draw:
		return s.draw()
	}
	return s.undoUntil(func() bool { return s.Turn() == o.By })
}
