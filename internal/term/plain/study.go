package plain

import (
	"context"
	"errors"
	"fmt"
	"strconv"

	"tictactoe.example/ttt.git/internal/learn/tutor"
	"tictactoe.example/ttt.git/internal/show/words"
	"tictactoe.example/ttt.git/internal/text"
)

const studyHelp = questionHelp + `  answer   give up, and see the answer
  quit     leave; your progress is kept
`

// Study talks the pupil through lessons or puzzles, until they end or the pupil leaves.
func (d *Dialogue) Study(ctx context.Context, session *tutor.Session) error {
	title := ""
	for reply := (tutor.Reply{}); d.Out.Err() == nil; {
		card, err := session.Next(ctx, reply)
		if card == nil {
			return errors.Join(err, ctx.Err())
		}
		if card.Title != title || card.Wait == tutor.ForChoice {
			title = card.Title
			d.Out.Printf("\n%s\n", title)
		}
		switch reply, err = d.present(ctx, card); {
		case errors.Is(err, errQuit), errors.Is(err, errInputEnded):
			return d.Out.Err()
		case err != nil:
			return err
		}
	}
	return d.Out.Err()
}

// present prints a card, and reads the reply if it needs one.
func (d *Dialogue) present(ctx context.Context, card *tutor.Card) (reply tutor.Reply, err error) {
	if card.Board != nil && card.Wait != tutor.ForMoment && (d.Style != Spoken || card.Wait == tutor.ForMove) {
		d.Out.Println(d.Style.board(*card.Board, d.Painted))
	}
	d.Out.Println(d.Style.paragraph("", card.Text, d.Width))
	switch card.Wait {
	case tutor.ForMove:
		return d.askMove(ctx, card)
	case tutor.ForChoice:
		return d.askChoice(ctx, card.Choices)
	case tutor.ForReader:
		if d.Live {
			_, err = d.askWord(ctx, "Press Enter to go on. ")
		}
	}
	return reply, err
}

// askWord takes a line that is too long for a word like any other that means nothing.
func (d *Dialogue) askWord(ctx context.Context, prompt string) (string, error) {
	switch line, err := d.ask(ctx, prompt); {
	case errors.Is(err, text.ErrLongLine):
		return "...", nil
	case isQuit(wordOf(line)):
		return "", errQuit
	default:
		return wordOf(line), err
	}
}

func (d *Dialogue) askMove(ctx context.Context, card *tutor.Card) (tutor.Reply, error) {
	l := d.Naming.Labels(card.Position.Rules())
	if card.Board.Guide != "" {
		d.Out.Println(card.Board.Guide)
	}
	for {
		word, err := d.askWord(ctx, d.Style.prompt(words.Mark(card.Position.Turn()), *card.Board, l))
		switch {
		case err != nil, word == "answer", word == "skip":
			return tutor.Reply{}, err
		case word == "hint":
			d.Out.Println("There are no hints here. Type answer to give up, and see the answer.")
			continue
		case word == "help", word == "?":
			d.Out.Printf("Type a tile, %s, or a word:\n%s", l.Range(), studyHelp)
			continue
		}
		if said := answer(word, *card.Board, card.Position); said != "" {
			d.Out.Println(said)
			continue
		}
		cell, err := l.Parse(card.Position, word)
		if err == nil {
			if _, err = card.Position.Play(cell); err == nil {
				return tutor.Reply{Cell: cell}, nil
			}
		}
		d.refuseTyped(err, l, word, "answer")
	}
}

func (d *Dialogue) askChoice(ctx context.Context, choices []tutor.Choice) (tutor.Reply, error) {
	next := 0
	for i, c := range choices {
		if d.Out.Printf("  %d  %s%s\n", i+1, c.Label, map[bool]string{true: " (done)"}[c.Done]); c.Next {
			next = i + 1
		}
	}
	for {
		word, err := d.askWord(ctx, fmt.Sprintf("Choose 1-%d, Enter for %d, or quit: ", len(choices), next))
		if choice, _ := strconv.Atoi(word); err != nil || word == "" || choice >= 1 && choice <= len(choices) {
			return tutor.Reply{Choice: choice}, err
		}
		d.Out.Println("Type the number of a line above. In a lesson, help lists what you can type.")
	}
}
