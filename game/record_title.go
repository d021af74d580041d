package game

import (
	"slices"
	"strings"
	"unicode"
)

// This file tells a title above the moves from moves with a slip in them, which must not be skipped.

// isTitle reports whether a line is mostly words. Where it is half and half, its first word decides.
func isTitle(line string) bool {
	if isRule(line) {
		return true
	}
	balance, first := 0, 0
	for word := range strings.FieldsFuncSeq(withoutComments(line), partsMoves) {
		vote := wordiness(fold(withoutMoveNumber(word)))
		balance += vote
		if first == 0 {
			first = vote
		}
	}
	switch {
	case balance != 0:
		return balance > 0
	case first != 0:
		return first > 0
	}
	return withoutComments(line) != line
}

func isRule(line string) bool { return strings.Trim(line, "-=+|:*_ ") == "" }

// tileWords may be how somebody has written a move.
var tileWords = []string{
	"top", "bottom", "upper", "lower", "left", "right", "centre", "center", "middle",
	"one", "two", "three", "four", "five", "six", "seven", "eight", "nine",
}

// wordiness is -1 for what is a move or nearly one, 1 for a word, a date or a size, and 0 for what
// could be either.
func wordiness(word string) int {
	if markNamed(word) != None || slices.Contains(tileWords, word) {
		return 0
	}
	letters, digits, anyDigit, allDigits := 0, 0, false, isNumber(word)
	for _, r := range word {
		switch {
		case unicode.IsDigit(r):
			letters = 0
			digits++
			anyDigit = true
		case unicode.IsLetter(r):
			letters++
			digits = 0
		default:
			letters, digits = 0, 0
		}
		if letters > 3 || digits > 3 && !allDigits {
			return 1
		}
	}
	width, height, _ := strings.Cut(word, "x")
	switch {
	case isNumber(width) && isNumber(height), anyDigit && strings.Contains(word, ":"):
		return 1
	case word == "", anyDigit, isBoardAndTile(word):
		return -1
	case len(word) <= 2:
		return 0
	}
	return 1
}

// checkTitles refuses a title with a cell of the board in it.
func (s *scannedRecord) checkTitles(r Rules) error {
	for _, title := range s.titles {
		for word := range strings.FieldsFuncSeq(withoutComments(title.text), partsMoves) {
			if namesCell(word, r) {
				return title.faultf(
					"%s is a cell, among words: put # before a title, and the moves on a line of their own",
					quote(word))
			}
		}
	}
	return nil
}

// namesCell reports whether a word is the name of a cell of the board, or several names run together.
func namesCell(word string, r Rules) bool {
	word = strings.Trim(withoutMoveNumber(word), ".!?()")
	for _, cell := range appendCells(nil, snippet{text: word}) {
		if _, err := r.parseCell(fold(cell.text)); err == nil && !isNumber(cell.text) {
			return true
		}
	}
	return false
}
