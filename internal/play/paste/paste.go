// Package paste reads boards as people paste them: drawn over several lines, as a program's list,
// or in emoji. It gives each as the text of a position, which package game then judges.
package paste

import (
	"fmt"
	"slices"
	"strings"

	"tictactoe.example/ttt.git/game"
)

// A Board is the text of a position, or what was pasted and why it is none.
type Board struct {
	Text string
	Err  error
}

// mostLines is the most that a drawing has: the highest board, with its padding, its rules and its headings.
const mostLines = 4*game.MaxSide + 4

// A Reader gathers lines into boards. The zero value is ready.
type Reader struct {
	number  int    // of the last line
	drawing []line // the lines of a board so far
	spaced  bool   // it has a blank line after each
}

// Add takes the next line, and returns the boards that it ends.
func (r *Reader) Add(typed string) []Board {
	r.number++
	l := readLine(typed, r.number)
	switch {
	case l.kind == blank:
		if len(r.drawing) == 1 {
			r.spaced = true
		}
		if r.spaced && !r.Square() || r.inList() {
			return nil
		}
		return r.Flush()
	case r.inList() && len(r.drawing) < mostLines:
	case l.kind == other, l.kind == whole && !r.isHeaded():
		return append(r.Flush(), Board{Text: l.typed})
	case len(r.drawing) == mostLines, l.kind == letters && !r.endsWith(l), r.isOtherWidth(l):
		return append(r.Flush(), r.begin(l)...)
	}
	return r.begin(l)
}

// begin adds a line to those that wait, and returns their board if they are a list that is now whole.
func (r *Reader) begin(l line) []Board {
	r.drawing = append(r.drawing, l)
	if !isList(r.drawing[0].text) || r.inList() {
		return nil
	}
	// Each row may be a list on a line of its own, with more to come.
	list := listText(r.drawing)
	if nested := strings.Count(listText(r.drawing[:1]), "[") != 1; nested || len(listedGrid(list)) > len(r.drawing) {
		return r.Flush()
	}
	return nil
}

// inList reports whether a list's brackets are still open.
func (r *Reader) inList() bool {
	return r.drawing != nil && isList(r.drawing[0].text) && !isClosed(listText(r.drawing))
}

// isHeaded reports whether the names of the columns stand above the lines that wait.
func (r *Reader) isHeaded() bool {
	return r.drawing != nil && len(wordsOf(r.drawing[0].text)) >= game.MinSide && isSequence(wordsOf(r.drawing[0].text))
}

// endsWith reports whether a line of letters belongs to the lines that wait: below a rule, or as their last.
func (r *Reader) endsWith(l line) bool {
	onlyRules := !slices.ContainsFunc(r.drawing, func(l line) bool { return !isRule(l.text) })
	if onlyRules || r.isHeaded() {
		return onlyRules
	}
	_, err := positionOf(append(slices.Clip(r.drawing), l))
	return err == nil
}

// isOtherWidth reports whether l is a bare row, and not as wide as the bare row that waits first.
func (r *Reader) isOtherWidth(l line) bool {
	isBare := func(l line) bool { return strings.Trim(l.text, "xo.-_b, ") == "" && !isRule(l.text) }
	if r.drawing == nil || !isBare(r.drawing[0]) || !isBare(l) || strings.Contains(l.text+r.drawing[0].text, ",") {
		return false
	}
	return len(cellsOf(l.text, true)) != len(cellsOf(r.drawing[0].text, true))
}

// Pending reports whether some lines wait for more.
func (r *Reader) Pending() bool { return r.drawing != nil }

// Square reports whether the lines that wait would make a square board.
func (r *Reader) Square() bool {
	if r.drawing == nil {
		return false
	}
	position, err := positionOf(r.drawing)
	return err == nil && !isOblong(position)
}

// Flush returns what the lines that wait make, now that no more belong to them.
func (r *Reader) Flush() (boards []Board) {
	drawing := r.drawing
	r.drawing = nil
	r.spaced = false
	if !slices.ContainsFunc(drawing, func(l line) bool { return strings.Contains(l.text, "|") || !isEmpty(l.text) }) {
		return nil // a spreadsheet's empty rows
	}
	tooShort := len(drawing) < game.MinSide && !isList(drawing[0].text)
	if tooShort || !slices.ContainsFunc(drawing, func(l line) bool { return l.typed != emptyBoard }) {
		for _, l := range drawing { // each may be a position, and will be told why not
			if !isEmpty(l.text) {
				boards = append(boards, Board{Text: l.typed})
			}
		}
		return boards
	}
	text, err := positionOf(drawing)
	if err != nil {
		first := drawing[0]
		return []Board{{Text: first.typed, Err: fmt.Errorf("the board from line %d: %w", first.number, err)}}
	}
	return []Board{{Text: text}}
}

// emptyBoard is a position that looks like a rule.
const emptyBoard = "---------"

// One returns the text of the one position in typed.
func One(typed string) (string, error) {
	var r Reader
	var boards []Board
	for l := range strings.FieldsFuncSeq(typed, func(r rune) bool { return r == '\n' || r == '\r' }) {
		if boards = append(boards, r.Add(l)...); len(boards) > 1 {
			return typed, nil
		}
	}
	boards = append(boards, r.Flush()...)
	if len(boards) != 1 {
		return typed, nil
	}
	return boards[0].Text, boards[0].Err
}
