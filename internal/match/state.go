// Package match runs one sitting: two players, their games one after another,
// and the running score. It decides what undo, redo, resigning and a rematch
// do, so that a front end only draws and asks.
package match

import (
	"fmt"

	"tictactoe.example/ttt.git/game"
	"tictactoe.example/ttt.git/internal/words"
)

// A State is one moment of a sitting. It is a value: [State.Apply] returns the
// next one.
type State struct {
	Record  game.Record // the current game
	Score   Score
	Offer   Offer
	Round   int // how many rematches came before this game
	Version int // rises with every change
}

// A Score counts the games of a sitting. X is the wins of whoever plays X now.
type Score struct{ X, O, Draws int }

// New returns a sitting whose first game is about to begin at start.
func New(x, o Player, start game.Position) State {
	x, o = introduce(x, o)
	return State{Record: game.Record{X: x.String(), O: o.String(), Game: game.NewGame(start)}}
}

// Resume returns a sitting that goes on with a recorded game.
func Resume(r game.Record) State {
	x, o := introduce(Recorded(r.X), Recorded(r.O))
	r.X, r.O = x.String(), o.String()
	return State{Record: r}
}

// Position returns the board.
func (s State) Position() game.Position { return s.Record.Game.Position() }

// Over reports whether the game has ended, in any way.
func (s State) Over() bool { return s.Record.Status() != game.Ongoing }

// Turn returns who is to move, or None when the game is over.
func (s State) Turn() game.Mark {
	if s.Over() {
		return game.None
	}
	return s.Position().Turn()
}

// Player returns who plays m.
func (s State) Player(m game.Mark) Player {
	if m == game.X {
		return Recorded(s.Record.X)
	}
	return Recorded(s.Record.O)
}

// Name returns what to call the player of m.
func (s State) Name(m game.Mark) string {
	if s.Record.X == s.Record.O { // the computer on both sides, at one level
		return s.Player(m).Name() + " " + words.Mark(m)
	}
	return s.Player(m).Name()
}

// Summary says in a sentence how the game stands.
func (s State) Summary() string {
	winner := s.Record.Status().Winner()
	switch {
	case s.Waiting():
		return "Waiting for a friend to join."
	case !s.Over():
		return s.Name(s.Turn()) + " is to move."
	case winner == game.None:
		return "It's a draw!"
	case s.Record.EndedBy() == "resignation":
		return s.Name(winner.Other()) + " resigns, so " + s.Name(winner) + " wins!"
	case s.Position().Rules().Misere():
		return s.Name(winner.Other()) + " made a line, so " + s.Name(winner) + " wins!"
	}
	return s.Name(winner) + " wins!"
}

// Outcome says in a word or two how the game stands, for a list of games.
func (s State) Outcome() string {
	outcome := "unfinished"
	if winner := s.Record.Status().Winner(); winner != game.None {
		outcome = words.Mark(winner) + " won"
	} else if s.Over() {
		outcome = "draw"
	}
	if s.Record.Practice {
		outcome += ", practice"
	}
	return outcome
}

// Tally gives the score in words.
func (s State) Tally() string {
	return fmt.Sprintf("Score: %s %d, %s %d, %s", s.Name(game.X), s.Score.X, s.Name(game.O), s.Score.O, words.Count(s.Score.Draws, "draw"))
}

// DrawInSight reports whether to offer a [Draw]: no line can be made any more, and
// enough cells are free that playing them out would be a chore.
func (s State) DrawInSight() bool {
	const chore = 3
	return !s.Over() && len(s.Position().LegalMoves()) >= chore && s.Position().Dead()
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
