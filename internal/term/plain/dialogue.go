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
	// Painted allows escape codes for colour on Out.
	Painted bool
	// Pictures allows a QR code on Out.
	Pictures bool
	// Light is set when the terminal is known to be dark on light.
	Light bool
}

// Greet opens the dialogue.
func (d *Dialogue) Greet() {
	if d.Style == Classic {
		d.Out.Println("Welcome to Tic Tac Toe!")
	} else {
		d.Out.Println("Hello and welcome to Tic Tac Toe")
	}
}

// OfferComputer tells a listener, who has no start screen, what else a name may be.
func (d *Dialogue) OfferComputer() {
	if d.Style == Spoken {
		d.Out.Println("To play the computer, give the name computer, or add a colon and easy, hard or perfect.")
	}
}

// Meet returns the player of a mark: the given one, or if that is nil, whoever parse makes of the
// name that it asks for.
func (d *Dialogue) Meet(ctx context.Context, mark game.Mark, given *match.Player, parse func(string) (match.Player, error)) (match.Player, error) {
	switch {
	case given != nil:
		return *given, nil
	case d.Style == Classic:
		return match.Person(words.Mark(mark))
	}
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
		if meant, slip := player.MistakenFor(); slip && d.Live {
			d.Out.Printf("%s is a person here; the computer is %s.\n", player.Name(), meant)
		}
		if err == nil {
			return player, nil
		}
		d.Out.Println(words.Capital(err.Error()))
	}
}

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
