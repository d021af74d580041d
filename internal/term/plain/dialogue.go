// Package plain is the front end that talks a line at a time. It works the
// same from a keyboard, a pipe and a screen reader.
package plain

import (
	"context"
	"errors"
	"io"
	"strings"

	"tictactoe.example/ttt.git/game"
	"tictactoe.example/ttt.git/internal/learn/coach"
	"tictactoe.example/ttt.git/internal/play/match"
	"tictactoe.example/ttt.git/internal/show/scene"
	"tictactoe.example/ttt.git/internal/show/words"
	"tictactoe.example/ttt.git/internal/text"
)

// errInputEnded reports that there were no more lines, with the game undecided.
var errInputEnded = errors.New("input ended before the game did")

// errQuit unwinds the dialogue when a player chooses to leave.
var errQuit = errors.New("quit")

// A Dialogue is the conversation with the players.
type Dialogue struct {
	In     *text.Lines
	Out    *text.Writer
	Err    io.Writer // for faults that do not end the game
	Coach  *coach.Coach
	Style  Style
	Naming words.Naming
	Width  int // of the terminal, to wrap the coach's words; 0 for no wrapping
	// Live is set when a person types at a terminal. Otherwise the dialogue
	// offers nothing, since an offer would eat a line meant for a move.
	Live bool
	// Painted allows escape codes for colour on Out, if the style has a use for them.
	Painted bool
	// Pictures likewise allows a QR code.
	Pictures bool
	// Light is set when the terminal is known to be dark on light.
	Light bool

	Invitation string // how else a friend can join, beside a link
}

// Greet opens the dialogue.
func (d *Dialogue) Greet() { d.Out.Println(d.Style.greeting()) }

// OfferComputer says what else a name may be, in a style whose players have no start screen.
func (d *Dialogue) OfferComputer() { d.say(d.Style.nameAdvice()) }

// A PlayerParser makes a player of a typed name.
type PlayerParser func(name string) (match.Player, error)

// Meet returns the player of a mark: the given one, or if that is nil, whoever parse makes of the
// name that it asks for.
func (d *Dialogue) Meet(
	ctx context.Context, mark game.Mark, given *match.Player, parse PlayerParser,
) (match.Player, error) {
	switch {
	case given != nil:
		return *given, nil
	case !d.Style.asksNames():
		return match.Person(words.Mark(mark))
	}
	var doubted match.Player
	for {
		d.Out.Printf("Please enter the name of player %d:\n", 1+mark-game.X)
		line, err := d.ask(ctx, "")
		if errors.Is(err, text.ErrLongLine) {
			d.Out.Println(words.Capital(match.ErrLongName.Error()))
			continue
		}
		if err != nil {
			return match.Player{}, err
		}
		player, err := parse(line)
		if meant, slip := player.MistakenFor(); slip && d.Live && player != doubted {
			d.Out.Printf("For the computer, type %s. If %s is a person, type that again.\n", meant, player.Name())
			doubted = player
			continue
		}
		if err == nil {
			return player, nil
		}
		d.Out.Println(words.Capital(err.Error()))
	}
}

// Confirm asks a question, and takes anything but a yes for a no.
func (d *Dialogue) Confirm(ctx context.Context, question string) (bool, error) {
	line, err := d.ask(ctx, question+" (y/n) ")
	if errors.Is(err, text.ErrLongLine) {
		return false, nil
	}
	return isYes(wordOf(line)), err
}

// say prints a line, unless it is empty.
func (d *Dialogue) say(line string) {
	if line != "" {
		d.Out.Println(line)
	}
}

func (d *Dialogue) showBoard(b scene.Board) { d.Out.Println(d.Style.board(b, d.Painted)) }

// ask prints a prompt and reads the answer.
func (d *Dialogue) ask(ctx context.Context, prompt string) (string, error) {
	d.Out.Printf("%s", prompt)
	if err := d.Out.Err(); err != nil {
		return "", err
	}
	line, err := d.In.Read(ctx)
	echoed := d.Live && (err == nil || errors.Is(err, text.ErrLongLine))
	if !echoed && prompt != "" && !strings.HasSuffix(prompt, "\n") {
		d.Out.Println()
	}
	if errors.Is(err, io.EOF) {
		return "", errInputEnded
	}
	return line, err
}
