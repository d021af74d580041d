// Package match runs one sitting: two seats, their games one after another, and the running
// score. It decides what undo, redo, resigning and a rematch do, and asks the computer for its
// moves, so that a front end only draws and asks.
package match

import (
	"tictactoe.example/ttt.git/engine"
	"tictactoe.example/ttt.git/game"
	"tictactoe.example/ttt.git/internal/learn/rating"
	"tictactoe.example/ttt.git/internal/show/words"
)

// A State is one moment of a sitting. It is a value: [State.Apply] returns the
// next one.
type State struct {
	Record   game.Record      // the current game
	Seats    [game.O + 1]Seat // by mark in the current game
	Score    Score
	Offer    Offer
	Declined game.Mark      // who refused or withdrew an offer, if that was the last change
	History  rating.History // of a person against the computer, as far as it is known
	Rerated  bool           // the last change added the game to that
	Round    int            // how many rematches came before this game
	Version  int            // rises with every change, but for who is away
}

// A Seat is where a player sits. A rematch swaps the two.
type Seat struct {
	player Player // the zero Player while the seat is free
	Key    string // what a server knows the seat's holder by
	Spare  string // a second key, for a holder who could not bring the first
	Away   bool   // the holder's connection has gone
	Last   Deed
}

// A Deed is a server's note of the last action from a seat, by which it knows a repeat and what is out of turn.
type Deed struct {
	Request string `json:"request"`
	Version int    `json:"version"` // that it led to
}

// A Score counts the games of a sitting. X is the wins of whoever plays X now.
type Score struct{ X, O, Draws int }

// New returns a sitting whose first game is about to begin at start.
func New(x, o Player, start game.Position) State {
	s := State{Record: game.Record{Game: game.NewGame(start)}}
	s.seat(introduce(x, o))
	s.fit()
	return s
}

// Practice returns a sitting that goes on with a game, which does not count.
func Practice(x, o Player, g game.Game) State {
	s := New(x, o, g.Start())
	s.Record.Game = g
	s.Record.Practice = true
	return s
}

// Resume returns a sitting that goes on with a recorded game.
func Resume(r game.Record) State {
	s := State{Record: r}
	s.seat(introduce(Recorded(r.X), Recorded(r.O)))
	s.fit()
	return s
}

// seat puts the players in the seats, and their names in the record.
func (s *State) seat(x, o Player) {
	s.Seats[game.X].player, s.Seats[game.O].player = x, o
	s.Record.X = x.String()
	s.Record.O = o.String()
}

// Position returns the board.
func (s State) Position() game.Position { return s.Record.Game.Position() }

// Rules returns the rules of the sitting.
func (s State) Rules() game.Rules { return s.Position().Rules() }

// Over reports whether the game has ended, in any way.
func (s State) Over() bool { return s.Record.Status() != game.Ongoing }

// Turn returns who is to move, or None when the game is over.
func (s State) Turn() game.Mark {
	if s.Over() {
		return game.None
	}
	return s.Position().Turn()
}

// MoversTurn reports whether the game waits for a [Mover], to move or to answer an offer.
func (s State) MoversTurn() bool { return s.Player(s.due()).IsMover() }

// due returns for whom the game waits. A mover answers an offer before all else; a person need not.
func (s State) due() game.Mark {
	if asked := s.Offer.By.Other(); s.Player(asked).IsMover() {
		return asked
	}
	return s.Turn()
}

// Player returns who plays m.
func (s State) Player(m game.Mark) Player { return s.Seats[m].player }

// Name returns what to call the player of m.
func (s State) Name(m game.Mark) string {
	if s.Player(m).isComputer() && s.Record.X == s.Record.O { // the computer on both sides, at one level
		return s.Player(m).Name() + " " + words.Mark(m)
	}
	return s.Player(m).Name()
}

// DrawInSight reports whether to offer a [Draw]: no line can be made any more, and
// enough cells are free that playing them out would be a chore.
func (s State) DrawInSight() bool {
	const chore = 3
	return !s.Over() && s.Position().Dead() && len(s.Position().LegalMoves()) >= chore
}

func (s *Score) count(status game.Status) {
	switch status {
	case game.XWins:
		s.X++
	case game.OWins:
		s.O++
	case game.Draw:
		s.Draws++
	}
}

// IsAnotherGame reports whether a change has led to a rematch, or to practice: a game that is kept apart.
func (s State) IsAnotherGame(was State) bool {
	return s.Round != was.Round || s.Record.Practice && !was.Record.Practice
}

// ForPractice returns s with a copy of its game that does not count. Another program's seat goes to the computer.
func (s State) ForPractice() State {
	s.Record.Practice = true
	players := [2]Player{s.Player(game.X), s.Player(game.O)}
	for i, p := range players {
		if p.IsProgram() {
			players[i] = ComputerOf(engine.Perfect)
		}
	}
	s.seat(players[0], players[1])
	return s
}
