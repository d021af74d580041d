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

// mostLines is the most that a drawing has: the highest board, with its rules and its letters.
const mostLines = 2*game.MaxSide + 2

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
		if r.spaced && !r.Square() {
			return nil
		}
		return r.Flush()
	case l.kind == other, l.kind == whole && !r.lettered():
		return append(r.Flush(), Board{l.text, l.err})
	case len(r.drawing) == mostLines, l.kind == letters, r.isOtherWidth(l):
		boards := r.Flush()
		r.drawing = []line{l}
		return boards
	}
	r.drawing = append(r.drawing, l)
	if l.list && r.listIsWhole() {
		return r.Flush()
	}
	return nil
}

// isOtherWidth reports whether l is a row that is plainly not as wide as those that wait. With bars,
// labels or brackets, one line does not tell.
func (r *Reader) isOtherWidth(l line) bool {
	rows, width := r.size()
	if rows == 0 || l.kind != row {
		return false
	}
	if l.piped() || r.lettered() || r.drawing[0].list {
		return false
	}
	return len(l.cells) != width
}

// Pending reports whether some lines wait for more.
func (r *Reader) Pending() bool { return r.drawing != nil }

// Square reports whether the lines that wait would make a square board.
func (r *Reader) Square() bool {
	rows, width := r.size()
	return rows >= width && rows > 0
}

// Flush returns what the lines that wait make, now that no more belong to them.
func (r *Reader) Flush() (boards []Board) {
	drawing := r.drawing
	r.drawing, r.spaced = nil, false
	tooShort := len(drawing) < game.MinSide && !slices.ContainsFunc(drawing, line.isList)
	if tooShort || areEmptyBoards(drawing) {
		for _, l := range drawing { // each may be a position, and will be told why not
			boards = append(boards, Board{Text: l.text})
		}
		return boards
	}
	text, err := positionOf(drawing)
	if err != nil {
		first := drawing[0]
		return []Board{{first.text, fmt.Errorf("the board from line %d: %w", first.number, err)}}
	}
	return []Board{{Text: text}}
}

// areEmptyBoards reports whether each line is nine dashes, which is the empty 3x3 board.
func areEmptyBoards(drawing []line) bool {
	for _, l := range drawing {
		if l.kind != dashes || len(l.cells) != 9 {
			return false
		}
	}
	return true
}

// size returns how many rows wait, and the cells of the first.
func (r *Reader) size() (rows, width int) {
	found := rowsOf(r.drawing)
	if len(found) == 0 {
		return 0, 0
	}
	return len(found), len(found[0])
}

func (r *Reader) lettered() bool { return r.drawing != nil && r.drawing[0].kind == letters }

// listIsWhole reports whether the brackets are closed, on more than one row's worth of cells.
func (r *Reader) listIsWhole() bool {
	depth := 0
	for _, l := range r.drawing {
		depth += strings.Count(l.text, "[") - strings.Count(l.text, "]")
	}
	first := r.drawing[0]
	flat := strings.Count(first.text, "[") == 1 && strings.Contains(first.text, "]")
	return depth == 0 && (!flat || isSquare(len(first.cells)))
}

// One returns the text of the one position in typed.
func One(typed string) (string, error) {
	var r Reader
	var boards []Board
	for l := range strings.FieldsFuncSeq(typed, func(r rune) bool { return r == '\n' || r == '\r' }) {
		boards = append(boards, r.Add(l)...)
	}
	boards = append(boards, r.Flush()...)
	if len(boards) != 1 {
		return typed, nil
	}
	return boards[0].Text, boards[0].Err
}
