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

// rowsOf returns the cells of a drawing, without its rules, borders and labels.
func rowsOf(drawing []line) (rows [][]string) {
	if slices.ContainsFunc(drawing, line.isList) {
		return listedRows(drawing)
	}
	lettered := len(drawing) > 0 && drawing[0].kind == letters
	barred := slices.ContainsFunc(drawing, func(l line) bool { return l.kind == row && l.piped() })
	for _, l := range drawing {
		text := strings.ToLower(l.text)
		if lettered {
			text = strings.TrimSpace(strings.TrimLeft(text, digits))
		}
		switch {
		case l.kind == letters, l.kind == dashes && isRule(l, drawing, barred):
		case barred:
			rows = append(rows, fieldsOf(text))
		default:
			rows = append(rows, cellsOf(text))
		}
	}
	if barred && hasEmptyHeading(drawing, rows) {
		rows = rows[1:]
	}
	// Bars at both ends are a border, unless the board is square with the free cells beyond them.
	open := func(cells []string) bool {
		return len(cells) < game.MinSide+2 || cells[0] != "" || cells[len(cells)-1] != ""
	}
	if barred && !slices.ContainsFunc(rows, open) && len(rows) != len(rows[0]) {
		for i, cells := range rows {
			rows[i] = cells[1 : len(cells)-1]
		}
	}
	return rows
}

// hasEmptyHeading reports whether the first of a drawing's rows is only the heading of a table in Markdown.
func hasEmptyHeading(drawing []line, rows [][]string) bool {
	if len(rows) <= game.MinSide {
		return false
	}
	oneRule := len(drawing) == len(rows)+1
	return oneRule && drawing[1].kind == dashes && strings.Join(rows[0], "") == ""
}

// isRule tells a rule from a row whose free cells are dashes.
func isRule(l line, drawing []line, barred bool) bool {
	switch {
	case strings.ContainsAny(l.text, "+="):
		return true
	case barred:
		return !l.piped() || strings.Contains(l.text, "--") || isBetweenRows(l, drawing)
	}
	i := slices.IndexFunc(drawing, func(l line) bool { return l.kind == row })
	return i >= 0 && len(drawing[i].cells) != len(l.cells)
}

// isBetweenRows reports whether every second line is like l, in a drawing too high to be all rows.
func isBetweenRows(l line, drawing []line) bool {
	for i, each := range drawing {
		if i%2 == 1 && each.text != l.text {
			return false
		}
	}
	return len(drawing) == 2*len(fieldsOf(l.text))-1
}

// fieldsOf returns the cells between bars, of which there may be several between two.
func fieldsOf(text string) (cells []string) {
	for field := range strings.SplitSeq(text, "|") {
		field = strings.TrimSpace(field)
		if len(field) == 3 && field[0] == '_' && field[2] == '_' { // a cell on a rule
			field = field[1:2]
		}
		if inside := cellsOf(field); len(inside) > 0 {
			cells = append(cells, inside...)
		} else {
			cells = append(cells, "")
		}
	}
	return cells
}

func listedRows(drawing []line) (rows [][]string) {
	var all strings.Builder
	for _, l := range drawing {
		all.WriteString(strings.ToLower(l.text) + " ")
	}
	var cells []string
	for _, item := range append(itemsOf(all.String()), "/") {
		if item != "/" {
			cells = append(cells, item)
		} else if cells != nil {
			rows = append(rows, cells)
			cells = nil
		}
	}
	if len(rows) == 1 && isSquare(len(rows[0])) {
		return slices.Collect(slices.Chunk(rows[0], int(math.Sqrt(float64(len(rows[0]))))))
	}
	return rows
}

// positionOf returns the text of a drawing's position.
func positionOf(drawing []line) (string, error) {
	rows := rowsOf(drawing)
	lettered := drawing[0].kind == letters
	switch {
	case len(rows) < 2:
		return "", errors.New("its cells make no square board, and are not in rows")
	case !lettered && !drawing[0].list && mayBeSeveral(rows):
		return "", fmt.Errorf(
			"%d rows of %d could be one board or several: put a blank line between boards, or / between rows",
			len(rows), len(rows[0]))
	case lettered && !beginsAtOne(drawing[1:]):
		return "", errors.New("its rows must be numbered from 1 at the top")
	}
	inThirds := func(l line) bool { return strings.Count(l.text, "|") == 2 }
	grouped := lettered && len(rows) == 9 && slices.ContainsFunc(drawing, inThirds)
	suffix := ""
	if grouped {
		suffix = "@any"
	}
	texts := make([]string, len(rows))
	for y, cells := range rows {
		for x, cell := range cells {
			mark := markOf(cell)
			switch {
			case grouped && strings.ContainsAny(cell, `/\`):
				return "", errors.New("the large mark of a won board hides its cells: give the position's text")
			case mark == "":
				return "", fmt.Errorf("%q is not x, o or a free cell", text.Shorten(cell, 24))
			case grouped && isNumber(cell): // only the board to play in shows its tiles
				suffix = "@" + strconv.Itoa(y/3*3+x/3+1)
			case isNumber(cell) && !isTile(cell, x, y, len(cells), len(rows)):
				return "", fmt.Errorf("%s could be a mark or a free cell: write x, o, and . if it is free",
					text.Shorten(cell, 24))
			}
			texts[y] += mark
		}
	}
	return strings.Join(texts, "/") + suffix, nil
}

// mayBeSeveral reports whether some rows would also make square boards, one above another.
func mayBeSeveral(rows [][]string) bool {
	height, width := len(rows), len(rows[0])
	return width > 0 && height > width && height%width == 0
}

func beginsAtOne(drawing []line) bool {
	i := slices.IndexFunc(drawing, func(l line) bool { return l.kind != dashes })
	if i < 0 {
		return true
	}
	rest, found := strings.CutPrefix(drawing[i].text, "1")
	return found && strings.IndexAny(rest, digits) != 0
}

// isTile reports whether a number is that of its own place: in reading order, or on a keypad.
func isTile(number string, x, y, width, height int) bool {
	n, _ := strconv.Atoi(number)
	return n == y*width+x+1 || n == (height-1-y)*width+x+1
}
