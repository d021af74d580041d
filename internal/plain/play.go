package plain

import (
	"context"
	"errors"

	"tictactoe.example/ttt.git/game"
	"tictactoe.example/ttt.git/internal/match"
	"tictactoe.example/ttt.git/internal/text"
	"tictactoe.example/ttt.git/internal/words"
)

// A sitting is the dialogue at one table.
type sitting struct {
	*Dialogue
	table  match.Table
	labels words.Labels
	view   match.View // what the players were last told
}

// Play talks the players through the game at table, and through its rematches.
// It returns nil when they are done or quit.
func (d *Dialogue) Play(ctx context.Context, table match.Table) error {
	s := &sitting{Dialogue: d, table: table, view: table.View()}
	s.labels = words.Labels{Rules: s.view.Position().Rules(), Keypad: d.Keypad}
	s.welcome()
	for d.Out.Err() == nil {
		switch err := s.step(ctx); {
		case errors.Is(err, errQuit):
			return d.Out.Err()
		case err != nil:
			return err
		}
		s.report(table.View())
	}
	return d.Out.Err()
}

// step lets one thing happen.
func (s *sitting) step(ctx context.Context) error {
	switch {
	case s.view.ComputersTurn():
		return s.table.Await(ctx, s.view)
	case s.view.MyTurn():
		return s.listen(ctx, s.Style.prompt(s.view.Name(s.view.Turn()), s.labels))
	case !s.Live:
		return errQuit
	}
	err := s.listen(ctx, "Play again, with the marks swapped? (y/n) ")
	if errors.Is(err, ErrInputEnded) {
		return errQuit
	}
	return err
}

// listen asks for a line and does what it says.
func (s *sitting) listen(ctx context.Context, prompt string) error {
	line, err := s.ask(ctx, prompt)
	switch {
	case errors.Is(err, text.ErrLongLine):
		return s.refuse(err)
	case err != nil:
		return err
	}
	return s.obey(ctx, line)
}

// do acts at the table, and tells the player if that is refused.
func (s *sitting) do(ctx context.Context, a match.Action) error {
	if err := s.table.Do(ctx, a); err != nil {
		return s.refuse(err)
	}
	return nil
}

// refuse explains a refusal, after which the dialogue goes on.
func (s *sitting) refuse(err error) error {
	s.Out.Println(words.Refusal(err, s.labels))
	if errors.Is(err, game.ErrTaken) && s.Style != Classic {
		s.showBoard()
	}
	return nil
}
