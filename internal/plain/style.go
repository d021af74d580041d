package plain

import (
	"fmt"
	"slices"
	"strings"

	"tictactoe.example/ttt.git/game"
	"tictactoe.example/ttt.git/internal/words"
)

// A Style is one of the two wordings of the dialogue.
type Style string

// The styles.
const (
	Numbered Style = "numbered"
	Classic  Style = "classic"
)

// Styles returns the names of the styles, the default first.
func Styles() []string { return []string{string(Numbered), string(Classic)} }

// ParseStyle reads the name of a style.
func ParseStyle(name string) (Style, error) {
	style := strings.ToLower(strings.TrimSpace(name))
	if !slices.Contains(Styles(), style) {
		return "", fmt.Errorf("the styles are %s", words.List(Styles(), "and"))
	}
	return Style(style), nil
}

// prompt asks for a move. The classic prompt is a whole line.
func (s Style) prompt(name string, l words.Labels) string {
	switch {
	case s == Classic:
		return "Please enter " + l.Range() + ":\n"
	case l.Digits():
		return name + " please select a tile: "
	}
	return name + " please select a tile (" + l.Range() + "): "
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

// board draws p, with the escape codes for colour if painted.
func (s Style) board(p game.Position, l words.Labels, painted bool) string {
	line := p.WinningCells()
	mark := func(c game.Cell) string {
		letter := p.At(c).String()
		if s == Classic {
			letter = strings.ToUpper(letter)
		}
		if painted {
			return paint(letter, p.At(c), slices.Contains(line, c))
		}
		return letter
	}
	switch {
	case s != Classic:
		return "\n" + l.Board(p, mark) + "\n"
	case !l.Digits():
		return l.Board(p, mark)
	}
	return words.Tiles("-----------", func(c game.Cell) string {
		if p.Free(c) {
			return "   "
		}
		return " " + mark(c) + " "
	})
}

// paint colours a mark. The winning line is in reverse video, which needs no colour.
func paint(letter string, m game.Mark, inLine bool) string {
	codes := fmt.Sprint("1;38;5;", words.Colour(m))
	if inLine {
		codes += ";7"
	}
	return "\x1b[" + codes + "m" + letter + "\x1b[m"
}
