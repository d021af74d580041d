package match

import (
	"errors"

	"tictactoe.example/ttt.git/game"
)

// A Verb is a kind of [Action].
type Verb string

// The verbs.
const (
	Move    Verb = "move"
	Undo    Verb = "undo"
	Redo    Verb = "redo"
	Resign  Verb = "resign"
	Rematch Verb = "rematch" // a new game, with the marks swapped
)

// An Action is something that a player does.
type Action struct {
	Verb Verb
	Cell game.Cell // for Move
}

// The reasons for which an action is refused, beside those of package game.
var (
	ErrNoUndo  = errors.New("there is no move to undo")
	ErrNoRedo  = errors.New("there is no move to redo")
	ErrNotOver = errors.New("the game is not over yet")
	errVerb    = errors.New("unknown action")
)

// Apply returns the state after a, or s and the reason why a is refused.
func (s State) Apply(a Action) (State, error) {
	next := s
	if err := next.act(a); err != nil {
		return s, err
	}
	if !s.Over() && !next.Record.Practice {
		next.Score.count(next.Record.Status())
	}
	next.Version++
	return next, nil
}

func (s *State) act(a Action) (err error) {
	switch {
	case a.Verb == Undo:
		return s.undo()
	case a.Verb == Rematch:
		return s.rematch()
	case s.Over():
		return game.ErrOver
	}
	switch a.Verb {
	case Move:
		s.Record.Game, err = s.Record.Game.Play(a.Cell)
	case Redo:
		err = s.redo()
	case Resign:
		s.resign(s.Turn())
	default:
		err = errVerb
	}
	return err
}

// undo takes back a move, or a resignation. A game's first ending is final, so
// what follows an undone ending is practice.
func (s *State) undo() error {
	if s.Over() {
		s.Record.Practice = true
	}
	if s.Record.Ending != game.PlayedOut {
		s.Record.Ending = game.PlayedOut
		return nil
	}
	g, ok := s.Record.Game.Undo()
	if !ok {
		return ErrNoUndo
	}
	s.Record.Game = g
	return nil
}

func (s *State) redo() error {
	g, ok := s.Record.Game.Redo()
	if !ok {
		return ErrNoRedo
	}
	s.Record.Game = g
	return nil
}

func (s *State) resign(loser game.Mark) {
	s.Record.Ending = game.XResigned
	if loser == game.O {
		s.Record.Ending = game.OResigned
	}
}

func (s *State) rematch() error {
	if !s.Over() {
		return ErrNotOver
	}
	old := s.Record
	s.Record = game.Record{X: old.O, O: old.X, Game: game.NewGame(old.Game.Start())}
	s.Score.X, s.Score.O = s.Score.O, s.Score.X
	s.Round++
	return nil
}
