package wire

import (
	"errors"
	"fmt"
	"slices"

	"tictactoe.example/ttt.git/game"
	"tictactoe.example/ttt.git/internal/play/match"
)

// ErrUntrue reports a state that no game can have.
var ErrUntrue = errors.New("the server sent a state that cannot be right")

// Verify trusts nothing in a state: it replays the moves, checks the position and the
// status against them, and cleans the names.
func (s State) Verify() (match.State, error) {
	p, err := s.Parse()
	if err != nil {
		return match.State{}, fmt.Errorf("%w: %w", ErrUntrue, err)
	}
	r := game.Record{X: s.X, O: s.O, Game: game.NewGame(p.Rules().Start())}
	for _, name := range s.Moves {
		c, err := p.Rules().ParseCell(name)
		if err == nil {
			r.Game, err = r.Game.Play(c)
		}
		if err != nil {
			return match.State{}, fmt.Errorf("%w: %w", ErrUntrue, err)
		}
	}
	if r.Game.Position() != p {
		return match.State{}, fmt.Errorf("%w: its moves do not lead to its position", ErrUntrue)
	}
	endings := []game.Ending{game.PlayedOut, game.XResigned, game.OResigned, game.DrawAgreed}
	if !slices.ContainsFunc(endings, func(e game.Ending) bool {
		r.Ending = e
		return r.Status().String() == s.Status && r.EndedBy() == s.EndedBy
	}) {
		return match.State{}, fmt.Errorf("%w: its status does not fit its position", ErrUntrue)
	}

	v := match.Restore(r)
	v.Version = s.Version
	v.Round = s.Round
	v.Score = match.Score(s.Score)
	if s.Offer != nil {
		v.Offer, err = s.Offer.parse(p.Rules())
		if err != nil {
			return match.State{}, fmt.Errorf("%w: %w", ErrUntrue, err)
		}
	}
	for _, mark := range s.Away {
		v.Seats[ParseMark(mark)].Away = true
	}
	v.Declined = ParseMark(s.DeclinedBy)
	return v, nil
}

// parse reads an offer in a game of some rules. An older server's rematch names none, and has those.
func (o Offer) parse(present game.Rules) (offer match.Offer, err error) {
	for _, verb := range []match.Verb{match.Undo, match.Draw, match.Rematch} {
		if o.Kind == Routes[verb] {
			offer = match.Offer{Verb: verb, By: ParseMark(o.By)}
		}
	}
	if offer.Verb != match.Rematch {
		return offer, nil
	}
	offer.Rules = present
	if o.Given() {
		offer.Rules, err = o.Rules()
	}
	return offer, err
}
