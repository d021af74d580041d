package game

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
)

// This file tells a title above the moves from moves with a slip in them, which must not be skipped.

// isTitle reports whether a line is mostly words. Where it is half and half, its first word decides.
func isTitle(line string) bool {
	if strings.Trim(line, "-=+|:*_ ") == "" { // a rule
		return true
	}
	balance, first := 0, 0
	for word := range strings.FieldsFuncSeq(withoutComments(line), partsMoves) {
		vote := wordiness(fold(withoutMoveNumber(word)))
		if balance += vote; first == 0 {
			first = vote
		}
	}
	return balance > 0 || balance == 0 && (first > 0 || withoutComments(line) != line && first == 0)
}

// tileWords may be how somebody has written a move.
var tileWords = []string{"top", "bottom", "upper", "lower", "left", "right", "centre", "center", "middle", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"}

// wordiness is -1 for what is a move or nearly one, 1 for a word, a date or a size, and 0 for what
// could be either.
func wordiness(word string) int {
	if markNamed(word) != None || slices.Contains(tileWords, word) {
		return 0
	}
	letters, digits, anyDigit := 0, 0, false
	for _, r := range word {
		switch {
		case unicode.IsDigit(r):
			letters, digits, anyDigit = 0, digits+1, true
		case unicode.IsLetter(r):
			letters, digits = letters+1, 0
		default:
			letters, digits = 0, 0
		}
		if letters > 3 || digits > 3 && !isNumber(word) {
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
			if slices.ContainsFunc(appendCells(nil, snippet{text: strings.Trim(withoutMoveNumber(word), ".!?()")}), func(cell snippet) bool {
				_, err := r.parseCell(fold(cell.text))
				return err == nil && !isNumber(cell.text)
			}) {
				return title.fault(fmt.Errorf("%s is a cell, among words: put # before a title, and the moves on a line of their own", quote(word)))
			}
		}
	}
	return nil
}
