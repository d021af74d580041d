package plain

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"tictactoe.example/ttt.git/internal/learn/tutor"
	"tictactoe.example/ttt.git/internal/show/words"
	"tictactoe.example/ttt.git/internal/text"
)

const lessonHelp = questionHelp + `  answer   give up, and see the answer
  quit     leave; your progress is kept
`

// errChallenged unwinds the dialogue when the pupil takes up a card's challenge.
var errChallenged = errors.New("challenged")

// Learn talks the pupil through lessons or puzzles, until they end or the pupil leaves. If that is for a game to which
// a lesson leads, it returns that.
func (d *Dialogue) Learn(ctx context.Context, session *tutor.Session) (*tutor.Challenge, error) {
	title := ""
	for reply := (tutor.Reply{}); d.Out.Err() == nil; {
		card, err := session.Next(ctx, reply)
		if card == nil {
			return nil, errors.Join(err, ctx.Err())
		}
		if card.Title != title || card.Wait == tutor.ForChoice {
			title = card.Title
			d.Out.Printf("\n%s\n", title)
		}
		reply, err = d.present(ctx, card)
		switch {
		case errors.Is(err, errChallenged):
			return card.Challenge, nil
		case errors.Is(err, errQuit), errors.Is(err, errInputEnded):
			return nil, d.Out.Err()
		case err != nil:
			return nil, err
		}
	}
	return nil, d.Out.Err()
}

// present prints a card, and reads the reply if it needs one.
func (d *Dialogue) present(ctx context.Context, card *tutor.Card) (reply tutor.Reply, err error) {
	if card.Board != nil && d.Style.showsBoardOf(card) {
		d.showBoard(*card.Board)
		d.say(card.Board.ThreatGaps())
	}
	d.Out.Println(d.Style.paragraph("", card.Text, d.Width))
	if card.Share != "" {
		d.Out.Printf("\nTo share:\n%s\n", card.Share)
	}
	switch card.Wait {
	case tutor.ForMove:
		return d.askMove(ctx, card)
	case tutor.ForChoice:
		return d.askChoice(ctx, card.Choices)
	case tutor.ForReader:
		if d.Live && !card.Last {
			err = d.awaitReader(ctx, card)
		}
	}
	return reply, err
}

func (d *Dialogue) awaitReader(ctx context.Context, card *tutor.Card) error {
	if card.Challenge == nil {
		prompt := fmt.Sprintf("Press Enter to %s. ", strings.ToLower(cmp.Or(card.Onward, "go on")))
		_, err := d.askBeside(ctx, card, prompt)
		return err
	}
	word, err := d.askBeside(ctx, card, card.Challenge.Label+" now? Type yes or no: ")
	if err == nil && (word == "" || isYes(word)) {
		return errChallenged
	}
	return err
}

// askBeside answers questions about a card's board, and returns the first word that is none.
func (d *Dialogue) askBeside(ctx context.Context, card *tutor.Card, prompt string) (string, error) {
	for {
		word, err := d.askWord(ctx, prompt)
		if err != nil || card.Board == nil {
			return word, err
		}
		said := answer(word, *card.Board, card.Position)
		if said == "" {
			return word, nil
		}
		d.Out.Println(said)
	}
}

// askWord takes a line that is too long for a word like any other that means nothing.
func (d *Dialogue) askWord(ctx context.Context, prompt string) (string, error) {
	line, err := d.ask(ctx, prompt)
	word := wordOf(line)
	switch {
	case errors.Is(err, text.ErrLongLine):
		return "...", nil
	case isQuit(word):
		return "", errQuit
	}
	return word, err
}

func (d *Dialogue) askMove(ctx context.Context, card *tutor.Card) (tutor.Reply, error) {
	l := d.Naming.Labels(card.Position.Rules())
	d.say(card.Board.Guidance())
	for {
		word, err := d.askBeside(ctx, card, d.Style.prompt(words.Mark(card.Position.Turn()), *card.Board, l))
		switch {
		case err != nil, word == "answer", word == "skip":
			return tutor.Reply{}, err
		case word == "hint":
			d.Out.Println("There are no hints here. Type answer to give up, and see the answer.")
			continue
		case word == "help", word == "?":
			d.Out.Printf("Type a tile, %s, or a word:\n%s", l.Range(), lessonHelp)
			continue
		}
		cell, err := l.Parse(card.Position, word)
		if err == nil {
			_, err = card.Position.Play(cell)
		}
		if err == nil {
			return tutor.Reply{Cell: cell}, nil
		}
		d.refuseTyped(err, l, word, "answer")
	}
}

func (d *Dialogue) askChoice(ctx context.Context, choices []tutor.Choice) (tutor.Reply, error) {
	next := 0
	for i, c := range choices {
		label := c.Label
		if c.Done {
			label += " (done)"
		}
		d.Out.Printf("  %d  %s\n", i+1, label)
		if c.Next {
			next = i + 1
		}
	}
	for {
		word, err := d.askWord(ctx, fmt.Sprintf("Choose 1-%d, Enter for %d, or quit: ", len(choices), next))
		if err != nil || word == "" {
			return tutor.Reply{}, err
		}
		if choice, _ := strconv.Atoi(word); choice >= 1 && choice <= len(choices) {
			return tutor.Reply{Choice: choice}, nil
		}
		d.Out.Println("Type the number of a line above. In a lesson, help lists what you can type.")
	}
}

// Progress gives as much of an overview as has been earned, a figure to a line.
func Progress(o tutor.Overview) string {
	var lines []string
	for _, g := range o.Graphs {
		lines = append(lines, g.Title+". "+g.Summary)
	}
	for _, fact := range o.Facts {
		if o.Studied {
			lines = append(lines, fact.Label+": "+fact.Value+".")
		}
	}
	return strings.Join(lines, "\n")
}
