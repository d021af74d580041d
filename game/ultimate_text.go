package game

import (
	"slices"
	"strconv"
	"strings"
)

// This file reads and writes the cells and positions of Ultimate.

var compass = []string{"nw", "n", "ne", "w", "c", "e", "sw", "s", "se"}

// ninth reads a board or a tile, by number or by compass point, and counts from 0. It returns -1
// for anything else.
func ninth(text string) int {
	text = trim(text)
	if isNumber(text) && number(text) <= 9 {
		return number(text) - 1
	}
	return slices.Index(compass, text)
}

// parseBoardAndTile reads "5/3", "5-3" or "c/ne".
func parseBoardAndTile(s string) (Cell, error) {
	board, tile, _ := strings.Cut(strings.Replace(s, "-", "/", 1), "/")
	switch {
	case ninth(board) >= 0 && ninth(tile) >= 0:
		return cellIn(ninth(board), ninth(tile)), nil
	case isNumber(trim(board)) && isNumber(trim(tile)):
		return 0, detailed{ErrNoSuchCell, "boards and tiles are numbered 1-9"}
	}
	return 0, ErrMalformed
}

func isBoardAndTile(s string) bool {
	_, err := parseBoardAndTile(s)
	return err == nil
}

var (
	errBareNumber = detailed{
		ErrAmbiguous,
		"that could mean more than one cell: give board/tile, such as 5/1, or a cell a1-i9",
	}
	errNoTile = detailed{ErrAmbiguous, "a bare number is a tile of the board that you were sent to: choose 1-9"}
)

// ParseMove is [Rules.ParseCell] for the next move in p. In Ultimate it also takes one digit, for
// a tile of the board in which the mover must play. It does not check that the move is legal.
func (p Position) ParseMove(text string) (Cell, error) {
	active := slices.DeleteFunc(p.Groups(), func(g Group) bool { return !g.Active })
	switch s := fold(text); {
	case len(active) != 1 || !isNumber(s):
	case ninth(s) >= 0:
		return active[0].Cells[ninth(s)], nil
	default:
		return 0, &MoveError{trim(text), errNoTile}
	}
	return p.rules.ParseCell(text)
}

func (ultimate) suffix(p Position) string {
	if sentTo := boardsIn(p.memo).sentTo; sentTo != 0 {
		return "@" + strconv.Itoa(sentTo)
	}
	return "@any"
}

// byBoards returns the marks of a text that lists Ultimate board by board, in reading order.
func byBoards(listed []Mark) []Mark {
	marks := make([]Mark, len(listed))
	for i, m := range listed {
		marks[cellIn(i/9, i%9)-1] = m
	}
	return marks
}

// settle checks the counts, the winners and the board to play in. Whether a game really reaches
// the position is too dear to decide.
func (u ultimate) settle(p Position, suffix string) (Position, error) {
	if err := p.checkCounts(); err != nil {
		return p, err
	}
	var b boards
	for board := range 9 {
		b.judge(&p, board)
		if b.won[X].has(board) && b.won[O].has(board) {
			return p, because(ErrUnreachable, "both X and O have a line in %s", boardName(board))
		}
	}
	if b.won[moverAt(p.Ply())].inRow() != 0 {
		return p, because(ErrUnreachable, "a move was made after a row of boards had ended the game")
	}
	p.status = u.status(b)
	if suffix != "" && suffix != "any" {
		switch board := ninth(suffix); {
		case board < 0:
			return p, because(ErrNotation, "the board to play in is @1 to @9 or @any, not %s", quote("@"+suffix))
		case p.Over():
		case p.ply == 0:
			return p, because(ErrUnreachable, "the first move may be in any board")
		case b.closed().has(board):
			return p, because(ErrUnreachable, "%s is closed, so the choice is free: write @any", boardName(board))
		default:
			b.sentTo = board + 1
		}
	}
	p.memo = b.memo()
	return p, nil
}
