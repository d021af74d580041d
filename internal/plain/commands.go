package plain

import (
	"context"
	"strings"

	"tictactoe.example/ttt.git/internal/match"
	"tictactoe.example/ttt.git/internal/text"
	"tictactoe.example/ttt.git/internal/words"
)

const commandHelp = `  undo     take back the last move
  redo     play it again
  resign   give up this game
  quit     leave
`

// obey does what a line says: it is a word or a move.
func (s *sitting) obey(ctx context.Context, line string) error {
	word := strings.ToLower(text.Clean(line))
	switch word {
	case "help", "?":
		s.Out.Printf("%s Type a tile, %s, or a word:\n%s", words.Goal(s.labels.Rules), s.labels.Range(), commandHelp)
		return nil
	case "quit", "q", "exit":
		return errQuit
	case "undo", "redo", "resign", "rematch":
		return s.do(ctx, match.Action{Verb: match.Verb(word)})
	}
	if s.view.Over() {
		return s.answerRematch(ctx, word)
	}
	cell, err := s.labels.Parse(line)
	if err != nil {
		return s.refuse(err)
	}
	return s.do(ctx, match.Action{Verb: match.Move, Cell: cell})
}

func (s *sitting) answerRematch(ctx context.Context, word string) error {
	switch word {
	case "y", "yes":
		return s.do(ctx, match.Action{Verb: match.Rematch})
	case "n", "no":
		return errQuit
	}
	s.Out.Println("The game is over: answer y or n")
	return nil
}
