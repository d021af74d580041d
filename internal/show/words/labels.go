// Package words is the wording that the front ends share, so that each calls
// the same thing by the same name.
package words

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"tictactoe.example/ttt.git/game"
)

// A Naming is the way in which a player has cells named, whatever the game. The zero Naming is the
// usual one. It is chosen once, and passed whole.
type Naming struct {
	Keypad bool // the digits follow the numeric keypad, 7 8 9 on top
	Aloud  bool // for a listener, who has no grid by which to find a small board's cell
}

// Labels returns the labels of a game's cells.
func (n Naming) Labels(rules game.Rules) Labels { return Labels{Rules: rules, naming: n} }

// Labels name cells as the player sees them: by digit on 3x3, and by column
// letter and row number on any other board. With only Rules, they have the usual [Naming].
type Labels struct {
	Rules  game.Rules
	naming Naming
}

// Digits reports whether cells go by a single digit.
func (l Labels) Digits() bool { return l.Rules.Cells() <= 9 }

// Name returns the label of c.
func (l Labels) Name(c game.Cell) string {
	if l.Digits() {
		return l.Digit(int(c))
	}
	if l.naming.Aloud {
		for board, g := range l.Rules.Start().Groups() {
			if tile := slices.Index(g.Cells, c); tile >= 0 {
				return TileOf(l.Digit(tile+1), l.Digit(board+1))
			}
		}
	}
	return l.Rules.CellName(c)
}

// List names cells in a sentence: "3, 5 and 7" for the conjunction "and".
func (l Labels) List(cells []game.Cell, conjunction string) string {
	names := make([]string, len(cells))
	for i, c := range cells {
		names[i] = l.Name(c)
	}
	return List(names, conjunction)
}

// Range returns the first and the last label, such as "1-9".
func (l Labels) Range() string {
	if l.Digits() {
		return "1-9"
	}
	cells := "a1-" + l.Rules.CellName(game.Cell(l.Rules.Cells()))
	if l.Rules.Start().Groups() != nil {
		return "board/tile or " + cells
	}
	return cells
}

// Digit returns the label of the nth of nine tiles or small boards, in reading order.
func (l Labels) Digit(n int) string { return l.flip(strconv.Itoa(n)) }

// Parse reads a move as [game.Position.ParseMove] does, with digits as labelled. One of nine tiles
// may also be given by its place, and a small board's as [TileOf] names it.
func (l Labels) Parse(p game.Position, typed string) (game.Cell, error) {
	hasGroups := p.Groups() != nil
	takesDigits := l.Digits() || hasGroups
	if tile, board := tileAndBoard(typed); tile != "" && board != "" && hasGroups {
		typed = board + "/" + tile
	}
	if tile := placeOf(typed); tile > 0 && takesDigits {
		return p.ParseMove(strconv.Itoa(tile))
	}
	c, err := p.ParseMove(typed)
	if err != nil || !takesDigits || strings.ContainsFunc(typed, unicode.IsLetter) {
		return c, err
	}
	return p.ParseMove(l.flip(typed))
}

// flip converts the digits of a text between reading order and the keypad's, in either direction.
func (l Labels) flip(text string) string {
	if !l.naming.Keypad {
		return text
	}
	return strings.Map(func(r rune) rune {
		for _, one := range [...]rune{'1', '１'} {
			if n := r - one; n >= 0 && n < 9 {
				return one + (2-n/3)*3 + n%3
			}
		}
		return r
	}, text)
}

// Game names the rules in a word, for a list.
func Game(r game.Rules) string { return cmp.Or(r.Variant(), r.Board()) }

// Column returns the label of a column, counted from 0.
func Column(column int) string { return string(rune('a' + column)) }

// CellNames returns the cells as JSON names them, whatever the player's labels. It is never nil.
func CellNames(r game.Rules, cells []game.Cell) []string {
	names := make([]string, len(cells))
	for i, c := range cells {
		names[i] = r.CellName(c)
	}
	return names
}
