package game

import (
	"cmp"
	"errors"
	"fmt"
	"strings"
)

// This file reads a list of moves as people lay it out: numbered, in columns, or run together.

type moveList struct {
	words   []snippet    // the moves, and any bare numbers and marks among them
	lines   []snippet    // that they came from
	numbers []moveNumber // those that are written as such: "1."
}

// A writtenMove is a cell as it is written, and the mark that is written before it, if any.
type writtenMove struct {
	snippet
	mark Mark
}

func (s *scannedRecord) scanMoves(text string, number int) error {
	text = withoutComments(text)
	s.list.lines = append(s.list.lines, snippet{text, number})
	if s.list.words == nil {
		s.list.words = make([]snippet, 0, movesPerLine)
	}
	for word := range strings.FieldsFuncSeq(text, partsMoves) {
		if n := strings.TrimSuffix(strings.Trim(word, quotes), withoutMoveNumber(word)); n != "" {
			s.list.numbers = append(s.list.numbers, moveNumber{snippet{n, number}, len(s.list.words)})
		}
		word = withoutMoveNumber(word)
		switch {
		case word == "":
		case s.score.line != 0:
			return fmt.Errorf("%s comes after the result, but a file holds one game", quote(word))
		case isScore(word):
			s.score = snippet{word, number}
		default:
			s.list.words = appendCells(s.list.words, snippet{word, number})
		}
	}
	return nil
}

func partsMoves(r rune) bool { return isSeparator(r) || r == '|' || r == '[' || r == ']' }

// withoutComments drops what follows a "#", and what stands in braces.
func withoutComments(text string) string {
	if !strings.ContainsAny(text, "{#") {
		return text
	}
	var kept strings.Builder
	for {
		start := strings.IndexAny(text, "{#")
		if start < 0 || text[start] == '#' || !strings.Contains(text[start:], "}") {
			rest, _, _ := strings.Cut(text, "#")
			return kept.String() + rest
		}
		kept.WriteString(text[:start] + " ")
		_, text, _ = strings.Cut(text[start:], "}")
	}
}

// appendCells appends each cell of a word such as "h8g7h9". Any other word stays whole.
func appendCells(words []snippet, word snippet) []snippet {
	whole := len(words)
	for rest := word.text; rest != ""; {
		after := strings.TrimLeft(rest[1:], "0123456789")
		cell := rest[:len(rest)-len(after)]
		if !isCellName(cell) {
			return append(words[:whole], word)
		}
		words = append(words, snippet{cell, word.line})
		rest = after
	}
	return words
}

// isCellName reports whether a word is a letter and a number, on whatever board.
func isCellName(word string) bool {
	return word != "" && word[0]|0x20 >= 'a' && word[0]|0x20 <= 'z' && isNumber(word[1:])
}

func markNamed(word string) Mark {
	word = strings.TrimSuffix(word, ":")
	switch {
	case strings.EqualFold(word, "x"), strings.EqualFold(word, "black"):
		return X
	case strings.EqualFold(word, "o"), strings.EqualFold(word, "white"):
		return O
	}
	return None
}

// read returns the moves, the first of which follows ply others. What a bare number is depends on
// the rest of the list, and on the board.
func (l moveList) read(r Rules, ply int) ([]writtenMove, error) {
	if err := cmp.Or(l.refuseCoordinates(r), l.refuseDoubleCells(r), l.checkNumbers(ply)); err != nil {
		return nil, err
	}
	moves := make([]writtenMove, 0, len(l.words))
	for i := 0; i < len(l.words); i++ {
		mark := markNamed(l.words[i].text)
		if i+1 == len(l.words) {
			mark = None // and so it is no cell
		} else if mark != None {
			i++
		}
		moves = append(moves, writtenMove{l.words[i], mark})
	}
	moves, err := withoutBareNumbers(moves, r)
	return moves, cmp.Or(err, refuseStrayNumbers(moves, r))
}

// bareMoves writes the moves alone.
func (r Record) bareMoves() (string, error) {
	if r.Game.start.ply > 0 {
		return "", errors.New("a bare list of moves begins on the empty board, and this game does not")
	}
	return strings.ReplaceAll(r.Game.start.rules.moveList(r.Game.Moves()), "\n  ", "\n") + "\n", nil
}
