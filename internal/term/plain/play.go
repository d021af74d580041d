package plain

import (
	"context"
	"errors"

	"tictactoe.example/ttt.git/game"
	"tictactoe.example/ttt.git/internal/play/match"
	"tictactoe.example/ttt.git/internal/show/scene"
	"tictactoe.example/ttt.git/internal/show/words"
	"tictactoe.example/ttt.git/internal/text"
)

// A sitting is the dialogue at one table.
type sitting struct {
	*Dialogue
	table  match.Table
	labels words.Labels
	view   match.View  // what the players were last told
	scene  scene.Scene // of that view
	guided string      // the position for which the guide was last given
	sends  string      // what was last said of where tiles send
}

// Play talks the players through the game at table, and through its rematches.
// It returns nil when they are done or quit.
func (d *Dialogue) Play(ctx context.Context, table match.Table) error {
	s := &sitting{Dialogue: d, table: table}
	s.see(table.View())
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

func (s *sitting) see(v match.View) {
	s.view = v
	s.labels = s.Naming.Labels(v.Rules())
	s.scene = scene.Of(v, s.Naming.Keypad)
}

// step lets one thing happen.
func (s *sitting) step(ctx context.Context) error {
	v := s.view
	switch {
	case v.MyTurn():
		s.guide()
		return s.listen(ctx, s.Style.prompt(v.Name(v.Turn()), s.scene.Board, s.labels))
	case v.Over() && !s.Live && v.Relay.Unsent:
		return s.awaitOrQuit(ctx)
	case v.Over() && !s.Live:
		return errQuit
	case v.Over():
		if err := s.listen(ctx, s.rematchPrompt()); !errors.Is(err, errInputEnded) {
			return err
		}
		return errQuit
	case v.Remote() && s.Live:
		return s.listen(ctx, "")
	case v.Remote() && (v.Waiting() || s.scene.Situation != "" || v.Relay.Name != ""):
		return s.awaitOrQuit(ctx)
	}
	return s.table.Await(ctx, v)
}

func (s *sitting) rematchPrompt() string {
	switch {
	case s.scene.Offers(scene.Accept) && s.view.ProposesAnotherGame():
		return "Play that, with the marks swapped? (y/n) "
	case s.scene.Offers(scene.Accept), s.scene.Offers(scene.Rematch):
		return "Play again, with the marks swapped? (y/n) "
	}
	return ""
}

// listen asks for a line and does what it says, unless the other player acts first.
func (s *sitting) listen(ctx context.Context, prompt string) error {
	asking, stop := s.untilChange(ctx)
	line, err := s.ask(asking, prompt)
	changed, failure := stop()
	switch {
	case errors.Is(err, text.ErrLongLine):
		return s.refuse(err)
	case err == nil:
		return s.obey(ctx, line)
	case changed:
		return failure
	}
	return err
}

// awaitOrQuit waits for a player who may never come. Piped lines are meant for later turns,
// but if the next one is a quit, there is no need to wait for that.
func (s *sitting) awaitOrQuit(ctx context.Context) error {
	peeking, stop := s.untilChange(ctx)
	line, err := s.In.Peek(peeking)
	_, _ = stop() // Await tells again
	if err == nil && isQuit(wordOf(line)) {
		return errQuit
	}
	return s.table.Await(ctx, s.view)
}

// untilChange returns a context that ends when a game by link changes or fails. stop
// releases it, and says which happened, if either.
func (s *sitting) untilChange(parent context.Context) (ctx context.Context, stop func() (changed bool, failure error)) {
	if !s.view.Remote() {
		return parent, func() (bool, error) { return false, nil }
	}
	ctx, cancel := context.WithCancel(parent)
	awaited := make(chan error, 1)
	go func(seen match.View) {
		awaited <- s.table.Await(ctx, seen)
		cancel()
	}(s.view)
	return ctx, func() (bool, error) {
		cancel()
		err := <-awaited
		return !errors.Is(err, context.Canceled), err
	}
}

// do acts at the table, and tells the player if that is refused.
func (s *sitting) do(ctx context.Context, a match.Action) error {
	err := s.table.Do(ctx, a)
	switch {
	case ctx.Err() != nil:
		return ctx.Err()
	case err != nil:
		s.report(s.table.View()) // which may be the reason
		return s.refuse(err)
	}
	return nil
}

// refuse explains a refusal, after which the dialogue goes on.
func (s *sitting) refuse(err error) error {
	s.Out.Println(s.Style.paragraph("", words.Refusal(err, s.labels), 0))
	if errors.Is(err, game.ErrTaken) {
		s.Style.showTaken(s)
	}
	return nil
}
