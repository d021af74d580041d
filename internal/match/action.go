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
	ErrNoUndo      = errors.New("there is no move to undo")
	ErrNoRedo      = errors.New("there is no move to redo")
	ErrNotOver     = errors.New("the game is not over yet")
	ErrNotYourTurn = errors.New("it is not your turn")
	errVerb        = errors.New("unknown action")
)

// Apply returns the state after the player of a mark does a, or s and the reason
// why that is refused. With by None, the people at a shared device act: for the one
// person against the computer, or else for whoever is to move.
func (s State) Apply(by game.Mark, a Action) (State, error) {
	if by == game.None {
		by = s.person()
	}
	next := s
	if err := next.act(by, a); err != nil {
		return s, err
	}
	if !s.Over() && !next.Record.Practice {
		next.Score.count(next.Record.Status())
	}
	next.Version++
	return next, nil
}

// person returns the mark for which a shared device acts.
func (s State) person() game.Mark {
	if s.ComputersTurn() {
		return s.Turn().Other()
	}
	return s.Turn()
}

func (s *State) act(by game.Mark, a Action) (err error) {
	switch {
	case a.Verb == Undo:
		return s.undo()
	case a.Verb == Rematch:
		return s.rematch()
	case s.Over():
		return game.ErrOver
	case a.Verb == Move && by != s.Turn():
		return ErrNotYourTurn
	}
	switch a.Verb {
	case Move:
		s.Record.Game, err = s.Record.Game.Play(a.Cell)
	case Redo:
		err = s.redo()
	case Resign:
		s.resign(by)
	default:
		err = errVerb
	}
	return err
}

// undo takes back a resignation, or else the moves back to a person's turn. A
// game's first ending is final, so what follows an undone ending is practice.
func (s *State) undo() error {
	if s.Over() {
		s.Record.Practice = true
	}
	if s.Record.Ending != game.PlayedOut {
		s.Record.Ending = game.PlayedOut
		return nil
	}
	for {
		var ok bool
		if s.Record.Game, ok = s.Record.Game.Undo(); !ok {
			return ErrNoUndo
		}
		if !s.ComputersTurn() {
			return nil
		}
	}
}

// redo plays an undone move again, and the computer's reply to it.
func (s *State) redo() error {
	var ok bool
	if s.Record.Game, ok = s.Record.Game.Redo(); !ok {
		return ErrNoRedo
	}
	if s.ComputersTurn() {
		s.Record.Game, _ = s.Record.Game.Redo()
	}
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
