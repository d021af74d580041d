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
	v.Version, v.Round, v.Score = s.Version, s.Round, match.Score(s.Score)
	for _, verb := range []match.Verb{match.Undo, match.Draw, match.Rematch} {
		if s.Offer != nil && s.Offer.Kind == Routes[verb] {
			v.Offer = match.Offer{Verb: verb, By: ParseMark(s.Offer.By)}
		}
	}
	for _, mark := range s.Away {
		v.Seats[ParseMark(mark)].Away = true
	}
	v.Declined = ParseMark(s.DeclinedBy)
	return v, nil
}
