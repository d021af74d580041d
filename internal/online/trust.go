package online

import (
	"errors"
	"fmt"
	"slices"

	"tictactoe.example/ttt.git/game"
	"tictactoe.example/ttt.git/internal/match"
)

// errUntrue reports a state that no game can have.
var errUntrue = errors.New("the server sent a state that cannot be right")

// verify trusts nothing in a state: it replays the moves, checks the position and the
// status against them, and cleans the names.
func (j stateJSON) verify() (match.State, error) {
	p, err := game.ParsePosition(j.Position, j.Line, j.Misere)
	if err != nil {
		return match.State{}, fmt.Errorf("%w: %w", errUntrue, err)
	}
	r := game.Record{X: j.X, O: j.O, Game: game.NewGame(p.Rules().Start())}
	for _, name := range j.Moves {
		c, err := p.Rules().ParseCell(name)
		if err == nil {
			r.Game, err = r.Game.Play(c)
		}
		if err != nil {
			return match.State{}, fmt.Errorf("%w: %w", errUntrue, err)
		}
	}
	if r.Game.Position() != p {
		return match.State{}, fmt.Errorf("%w: its moves do not lead to its position", errUntrue)
	}
	endings := []game.Ending{game.PlayedOut, game.XResigned, game.OResigned, game.DrawAgreed}
	if !slices.ContainsFunc(endings, func(e game.Ending) bool {
		r.Ending = e
		return r.Status().String() == j.Status && r.EndedBy() == j.EndedBy
	}) {
		return match.State{}, fmt.Errorf("%w: its status does not fit its position", errUntrue)
	}

	s := match.Resume(r)
	if j.O == "" {
		s.Record.O = ""
	}
	s.Version, s.Round, s.Score = j.Version, j.Round, match.Score(j.Score)
	for _, verb := range []match.Verb{match.Undo, match.Rematch} {
		if j.Offer != nil && j.Offer.Kind == routeOf[verb] {
			s.Offer = match.Offer{Verb: verb, By: parseMark(j.Offer.By)}
		}
	}
	return s, nil
}
