package plain

import (
	"context"
	"errors"
	"slices"
	"strings"

	"tictactoe.example/ttt.git/game"
	"tictactoe.example/ttt.git/internal/play/match"
	"tictactoe.example/ttt.git/internal/play/setup"
	"tictactoe.example/ttt.git/internal/show/scene"
	"tictactoe.example/ttt.git/internal/show/words"
	"tictactoe.example/ttt.git/internal/text"
)

const localHelp = questionHelp + `  hint     a good move, and why. ` + words.Fork + `
  results  what each free tile leads to
  review   the moves so far, with their mistakes explained
  undo     take back your last move, and the computer's reply
  redo     play it again
` + endHelp

const linkHelp = questionHelp + `  undo     ask to take back your last move
  yes, no  answer your friend's request
  review   after the game, its mistakes explained
  rematch  after the game, ask for another; or rematch ultimate, rematch 6x6 4
` + endHelp

const watcherHelp = `You are watching. Type a word:
` + questionHelp + `  review   after the game, its mistakes explained
  quit     leave
`

const endHelp = `  resign   give up this game
  draw     end the game, once no line can be made
  quit     leave
`

func wordOf(line string) string { return strings.ToLower(text.Clean(line)) }

func isQuit(word string) bool { return word == "quit" || word == "q" || word == "exit" }

func isYes(word string) bool { return word == "yes" || word == "y" }

// obey does what a line says: it is a word or a move.
func (s *sitting) obey(ctx context.Context, line string) error {
	word := wordOf(line)
	if isQuit(word) {
		return errQuit
	}
	if said := answer(word, s.scene.Board, s.view.Position()); said != "" {
		s.Out.Println(said)
		return nil
	}
	switch word {
	case "help", "?":
		s.help()
		return nil
	case "hint", "results":
		return s.advise(ctx, word)
	case "review":
		if err := s.view.Reviewable(); err != nil {
			return s.refuse(err)
		}
		Review(ctx, s.Style, s.Out, s.Coach, s.view.Record, s.Width)
		return nil
	case "draw":
		return s.draw(ctx)
	case "undo", "redo", "resign", "rematch":
		return s.do(ctx, match.Action{Verb: match.Verb(word)})
	}
	if named, ok := strings.CutPrefix(word, "rematch "); ok {
		return s.propose(ctx, named)
	}
	if s.view.Watching() {
		s.Out.Println(scene.Watching)
		return nil
	}
	if s.view.Over() {
		return s.answerRematch(ctx, word)
	}
	if s.view.Asked() && isYes(word) {
		return s.do(ctx, match.Action{Verb: s.view.Offer.Verb})
	}
	if s.view.Offer.By != game.None && (word == "no" || word == "n") {
		return s.do(ctx, match.Action{Verb: match.Decline})
	}
	if s.view.Waiting() {
		s.Out.Println(s.scene.Status)
		return nil
	}
	cell, err := s.labels.Parse(s.view.Position(), line)
	if err != nil {
		s.refuseTyped(err, s.labels, word, "hint", "results", "review", "undo", "redo", "resign", "draw")
		return nil
	}
	return s.do(ctx, match.Action{Verb: match.Move, Cell: cell})
}

func (s *sitting) help() {
	rules := s.labels.Rules
	if s.view.Watching() {
		s.Out.Printf("%s %s", rules.Goal(), watcherHelp)
		return
	}
	commands := localHelp
	if s.view.Remote() {
		commands = linkHelp
	}
	if rules.Endless() {
		commands = strings.Replace(commands, "end the game, once no line can be made", "agree on a draw", 1)
	}
	tiles := s.Style.paragraph("", s.labels.Range(), 0)
	s.Out.Printf("%s Type a tile, %s, or a word:\n%s", rules.Goal(), tiles, commands)
}

// draw asks two people at one keyboard first, if it would end a game that can still be won.
func (s *sitting) draw(ctx context.Context) error {
	question := s.scene.Question(scene.Draw)
	if s.Live && question != "" && !s.view.DrawInSight() {
		agreed, err := s.Confirm(ctx, question)
		if err != nil {
			return err
		}
		if !agreed {
			s.Out.Println("The game goes on.")
			return nil
		}
	}
	return s.do(ctx, match.Action{Verb: match.Draw})
}

// propose asks for a rematch in a game that is named.
func (s *sitting) propose(ctx context.Context, named string) error {
	rules, err := setup.ParseGame(named)
	if err != nil {
		s.Out.Println(words.Capital(err.Error()))
		return nil
	}
	return s.do(ctx, match.Action{Verb: match.Rematch, Rules: &rules})
}

func (s *sitting) answerRematch(ctx context.Context, word string) error {
	switch word {
	case "y", "yes":
		return s.do(ctx, match.Action{Verb: match.Rematch})
	case "n", "no":
		if s.view.Asked() {
			_ = s.do(ctx, match.Action{Verb: match.Decline}) // whatever comes of it, the player is leaving
		}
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
		r := s.Coach.Results(ctx, s.view.Position())
		b := scene.BoardOf(game.NewGame(r.Position), s.Naming.Keypad)
		s.Out.Printf("\n%s\n\n", results(s.Style, r, b))
		return nil
	}
	hint, err := s.Coach.Hint(ctx, s.view.Position())
	if err == nil {
		s.Out.Println(s.Style.paragraph("", hint.Text, s.Width))
	}
	return err
}

// refuseTyped explains why a line is no move, with the word that it may be a slip for.
func (d *Dialogue) refuseTyped(err error, l words.Labels, typed string, commands ...string) {
	refusal := words.Refusal(err, l)
	known := slices.Concat(commands, questions, []string{"help", "quit"})
	if l.Digits() {
		known = append(known, words.Places[:]...)
	}
	if nearest := text.Nearest(typed, known); nearest != "" && errors.Is(err, game.ErrMalformed) {
		refusal += ". Perhaps you mean " + nearest
	}
	d.Out.Println(d.Style.paragraph("", refusal, 0))
}
