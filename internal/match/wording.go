package match

import (
	"fmt"

	"tictactoe.example/ttt.git/game"
	"tictactoe.example/ttt.git/internal/words"
)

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
