package paste

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"tictactoe.example/ttt.git/game"
	"tictactoe.example/ttt.git/internal/text"
)

// This file knows what may stand in a cell, and accepts a grid only if all that it holds is accounted for.

// A grid is the cells of a board, row by row.
type grid [][]string

const digits = "0123456789"

func isNumber(s string) bool { return s != "" && strings.Trim(s, digits) == "" }

func isLetter(s string) bool { return len(s) == 1 && s[0] >= 'a' && s[0] < 'a'+game.MaxSide }

func isMark(cell string) bool { return cell == "x" || cell == "o" }

var freeSigns = []string{"", ".", "-", "_", "*", "b", "null", "none", "nil", "empty", "blank"}

// isResult reports whether a cell shows a result as we print them: "d", "w3" or "~55", perhaps after "5:".
func isResult(cell string) bool {
	result := cell[strings.Index(cell, ":")+1:]
	return result == "d" || slices.Contains([]string{"w", "l", "~"}, strings.TrimRight(result, digits))
}

// isNoCell reports whether a word can be no cell anywhere. A free one may show its own number or letter.
func isNoCell(word string) bool {
	return !isMark(word) && !slices.Contains(freeSigns, word) && !isNumber(word) && !isLetter(word) && !isResult(word)
}

// isSequence reports whether some words count up, from a, 0 or 1.
func isSequence(words []string) bool {
	for _, nth := range countings {
		i := 0
		for i < len(words) && words[i] == nth(i) {
			i++
		}
		if i == len(words) {
			return true
		}
	}
	return false
}

var countings = [...]func(i int) string{
	func(i int) string { return string(rune('a' + i)) },
	strconv.Itoa,
	func(i int) string { return strconv.Itoa(i + 1) },
}

func isSquare(cells int) bool {
	side := int(math.Sqrt(float64(cells)))
	return side >= game.MinSide && side*side == cells
}

// errShape is the fault of a reading that is simply not the right one, and so is told only for want of another.
var errShape = errors.New("its cells make no rows of one length")

// position returns the rows of a position's text, or why the grid is none.
func (g grid) position() (string, error) {
	if len(g) < game.MinSide || len(g[0]) < game.MinSide {
		return "", errShape
	}
	rows := make([]string, len(g))
	for y, cells := range g {
		if len(cells) != len(g[0]) {
			return "", errShape
		}
		for _, cell := range cells {
			if isMark(cell) {
				rows[y] += cell
			} else {
				rows[y] += "."
			}
		}
	}
	if g.showsPlaces() {
		return strings.Join(rows, "/"), nil
	}
	for _, cell := range slices.Concat(g...) {
		switch {
		case isNumber(cell):
			const doubt = "%s could be a mark or a free cell: write x, o, and . if it is free"
			return "", fmt.Errorf(doubt, text.Shorten(cell, 24))
		case !isMark(cell) && !slices.Contains(freeSigns, cell) && !isResult(cell):
			return "", fmt.Errorf("%q is not x, o or a free cell", text.Shorten(cell, 24))
		}
	}
	return strings.Join(rows, "/"), nil
}

// showsPlaces reports whether every free cell shows its own name, by one counting: in reading order, or as on a keypad.
func (g grid) showsPlaces() bool {
	upsideDown := slices.Clone(g)
	slices.Reverse(upsideDown)
	for _, cells := range [...][]string{slices.Concat(g...), slices.Concat(upsideDown...)} {
		for _, nth := range countings {
			i := 0
			for i < len(cells) && (isMark(cells[i]) || cells[i] == nth(i) || len(cells[i]) > 1 && isResult(cells[i])) {
				i++
			}
			if i == len(cells) {
				return true
			}
		}
	}
	return false
}

// columnsWhere returns g with only the columns that pass a test. Its rows must be of one length.
func (g grid) columnsWhere(keep func(column int) bool) (kept grid) {
	for _, cells := range g {
		var row []string
		for column, cell := range cells {
			if keep(column) {
				row = append(row, cell)
			}
		}
		kept = append(kept, row)
	}
	return kept
}
