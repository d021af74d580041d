package plain

import (
	"context"
	"strings"

	"tictactoe.example/ttt.git/internal/match"
	"tictactoe.example/ttt.git/internal/text"
	"tictactoe.example/ttt.git/internal/words"
)

const commandHelp = `  hint     a good move, and why
  results  what each free tile leads to
  review   the moves so far, with their mistakes explained
  undo     take back the last move
  redo     play it again
  resign   give up this game
  draw     end the game, once no line can be made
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
	case "hint", "results":
		return s.advise(ctx, word)
	case "review":
		s.Coach.Tell(ctx, s.view.Record.Game, s.Out.Println)
		return nil
	case "undo", "redo", "resign", "draw", "rematch":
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
	s.Out.Println("The game is over: answer y or n, or type review")
	return nil
}

func (s *sitting) advise(ctx context.Context, word string) error {
	if err := s.view.Advisable(); err != nil {
		return s.refuse(err)
	}
	if word == "results" {
		s.Out.Printf("\n%s\n\n", s.Coach.Results(ctx, s.view.Position()))
		return nil
	}
	hint, err := s.Coach.Hint(ctx, s.view.Position())
	if err == nil {
		s.Out.Println(hint.Text)
	}
	return err
}
