package match

import (
	"errors"
	"fmt"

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
	Draw    Verb = "draw"    // end a game in which no line can be made, or by consent an endless one
	Retry   Verb = "retry"   // go back to an earlier move, and play on
	Decline Verb = "decline" // refuse or withdraw an Offer
	Rematch Verb = "rematch" // a new game, with the marks swapped
)

// An Action is something that a player does.
type Action struct {
	Verb  Verb
	Cell  game.Cell   // for Move
	Moves int         // for Retry: how many to keep
	Rules *game.Rules // for Rematch: the game to play, if not the one on offer, or else the same again
}

// The reasons for which an action is refused, beside those of package game.
var (
	errNoUndo      = errors.New("there is no move to undo")
	errNoRedo      = errors.New("there is no move to redo")
	errNotOver     = errors.New("the game is not over yet")
	ErrNotYourTurn = errors.New("it is not your turn")
	errLineLeft    = errors.New("a line can still be made, so it is no draw yet")
)

// Apply returns the state after the player of a mark does a, or s and the reason why that is
// refused. With by None, the people at a shared device act, and need nobody's consent but a
// mover's to a draw: for the one person against the computer, or else for whoever is to move.
func (s State) Apply(by game.Mark, a Action) (State, error) {
	if a.Verb == Rematch && a.Rules == nil {
		a.Rules = new(s.nextGame())
	}
	next := s
	next.Offer = Offer{}
	next.Declined = game.None
	next.Rerated = false
	var err error
	switch person := s.person(); {
	case by != game.None:
		err = next.actApart(by, a, s.Offer)
	case s.needsConsent(a.Verb) && a.Verb == Draw && s.Player(person.Other()).IsMover():
		err = next.actApart(person, a, s.Offer)
	default:
		err = next.act(person, a)
	}
	if err != nil {
		return s, err
	}
	// A game's first ending is final: what follows an undone ending is practice.
	switch {
	case s.Over() && !next.Over() && next.Round == s.Round:
		next.Record.Practice = true
	case !s.Over() && Counts(next.Record):
		next.Score.count(next.Record.Status())
		next.rate()
	}
	next.Version++
	return next, nil
}

// person returns the mark for which a shared device acts.
func (s State) person() game.Mark {
	if s.Player(s.Turn()).IsMover() {
		return s.Turn().Other()
	}
	return s.Turn()
}

func (s *State) act(by game.Mark, a Action) (err error) {
	switch {
	case a.Verb == Undo:
		return s.undo()
	case a.Verb == Retry:
		return s.retry(a.Moves)
	case a.Verb == Rematch:
		return s.rematch(*a.Rules)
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
	case Draw:
		err = s.draw()
	case Decline:
		err = errNoOffer
	default:
		err = fmt.Errorf("there is no action %q", a.Verb)
	}
	return err
}

// undo takes back a resignation or an agreed draw, or else the moves back to a person's turn.
func (s *State) undo() error {
	if s.Record.Ending != game.PlayedOut {
		s.Record.Ending = game.PlayedOut
		return nil
	}
	return s.undoUntil(func() bool { return !s.MoversTurn() })
}

func (s *State) undoUntil(enough func() bool) error {
	for {
		var ok bool
		s.Record.Game, ok = s.Record.Game.Undo()
		if !ok {
			return errNoUndo
		}
		if enough() {
			return nil
		}
	}
}

// redo plays an undone move again, and the computer's reply to it.
func (s *State) redo() error {
	var ok bool
	s.Record.Game, ok = s.Record.Game.Redo()
	if !ok {
		return errNoRedo
	}
	if s.MoversTurn() {
		s.Record.Game, _ = s.Record.Game.Redo()
	}
	return nil
}

func (s *State) retry(keep int) error {
	played := len(s.Record.Game.Moves())
	if keep < 0 || keep >= played {
		return errNoUndo
	}
	for range played - keep {
		s.Record.Game, _ = s.Record.Game.Undo()
	}
	s.Record.Ending = game.PlayedOut
	return nil
}

func (s *State) draw() error {
	if !s.Position().Dead() && !s.Rules().Endless() {
		return errLineLeft
	}
	s.Record.Ending = game.DrawAgreed
	return nil
}

func (s *State) resign(loser game.Mark) {
	s.Record.Ending = game.XResigned
	if loser == game.O {
		s.Record.Ending = game.OResigned
	}
}

func (s *State) rematch(rules game.Rules) error {
	if !s.Over() {
		return errNotOver
	}
	start := s.Record.Game.Start()
	if rules != s.Rules() {
		start = rules.Start()
		s.History = nil
	}
	s.Record = game.Record{Game: game.NewGame(start)}
	s.Seats[game.X], s.Seats[game.O] = s.Seats[game.O], s.Seats[game.X]
	s.seat(s.Player(game.X), s.Player(game.O))
	s.fit()
	s.Score.X, s.Score.O = s.Score.O, s.Score.X
	s.Round++
	return nil
}
