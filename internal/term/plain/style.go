package plain

import (
	"fmt"
	"strings"

	"tictactoe.example/ttt.git/game"
	"tictactoe.example/ttt.git/internal/show/scene"
	"tictactoe.example/ttt.git/internal/show/words"
	"tictactoe.example/ttt.git/internal/term/draw"
)

// A Style is one of the wordings of the dialogue.
type Style string

// The styles.
const (
	Numbered Style = "numbered"
	Classic  Style = "classic"
	Spoken   Style = "spoken" // draws nothing
)

// Styles returns the names of the styles, the default first.
func Styles() []string { return []string{string(Numbered), string(Classic), string(Spoken)} }

// ParseStyle reads the name of a style.
func ParseStyle(name string) (Style, error) {
	style, err := words.Choose(name, "styles", Styles())
	return Style(style), err
}

// prompt asks for a move. The classic prompt is a whole line.
func (s Style) prompt(name string, b scene.Board, l words.Labels) string {
	choices := l.Range()
	if b.Confined() >= 0 {
		choices = "1-9"
	}
	switch {
	case s == Spoken:
		return name + ", your move: "
	case s == Classic:
		return "Please enter " + choices + ":\n"
	case b.Digits:
		return name + " please select a tile: "
	}
	return name + " please select a tile (" + choices + "): "
}

func (s Style) congratulate(winner string) string {
	if s == Classic {
		return "Congratulations " + winner + "!"
	}
	return "Congratulations " + winner + " you are the winner!"
}

func (s Style) draw() string {
	if s == Classic {
		return "Cat's Game!"
	}
	return "It's a draw!"
}

// Diagram returns b as a paragraph of a report, which is none where the report is spoken.
func (s Style) Diagram(b scene.Board) string {
	if s == Spoken {
		return ""
	}
	return "\n" + draw.Plain(b) + "\n\n"
}

// board draws b, with the escape codes for colour if painted, or tells it.
func (s Style) board(b scene.Board, painted bool) string {
	mark := func(c scene.Cell, letter string) string {
		if s == Classic {
			letter = strings.ToUpper(letter)
		}
		if painted {
			return paint(letter, c)
		}
		return letter
	}
	switch {
	case s == Spoken:
		return b.Spoken()
	case s != Classic:
		return "\n" + draw.Numbered(b, mark) + "\n"
	case !b.Digits:
		return draw.Numbered(b, mark)
	}
	return draw.Tiles(b, "-----------", func(c scene.Cell) string {
		if c.Mark == game.None {
			return "   "
		}
		return draw.Framed(c, mark(c, c.Mark.String()))
	})
}

// paint colours a mark. The winning line is in reverse video, which needs no colour.
func paint(letter string, c scene.Cell) string {
	codes := fmt.Sprint("1;38;5;", draw.Colour(c.Mark))
	if c.Fading {
		codes = "2" + codes[1:] // faint in place of bold
	}
	if c.InLine {
		codes += ";7"
	}
	return "\x1b[" + codes + "m" + letter + "\x1b[m"
}
