// Package match runs one sitting: two players, their games one after another,
// and the running score. It decides what undo, redo, resigning and a rematch
// do, so that a front end only draws and asks.
package match

import (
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
