package paste

import (
	"slices"
	"strings"
)

// This file finds 3x3 boards in what a program prints, where nothing need part one from the next, or from other lines.

// gaps are what may stand between two rows, the widest first: r is a rule, and p a line of padding.
var gaps = []string{"prp", "rp", "r", ""}

// Find returns the text of each 3x3 position that some lines show. All must be drawn alike.
func Find(printed []string) (positions []string) {
	var lines []line
	for _, typed := range printed {
		if l := readLine(typed, 0); l.kind != blank {
			lines = append(lines, l)
		}
	}
	for _, gap := range gaps {
		found := findSpaced(lines, gap)
		if slices.ContainsFunc(found, func(position string) bool { return strings.ContainsAny(position, "xo") }) {
			return found
		}
		if positions == nil {
			positions = found // a key to the cells may be drawn otherwise than the board
		}
	}
	return positions
}

func findSpaced(lines []line, gap string) (positions []string) {
	step := len(gap) + 1
	for top := 0; top+2*step < len(lines); top++ {
		rows := []line{lines[top], lines[top+step], lines[top+2*step]}
		isNoRow := func(l line) bool {
			return l.kind == other || gap != "" && l.text == lines[top+1].text && isRule(l.text)
		}
		if slices.ContainsFunc(rows, isNoRow) || !isGap(lines[top+1:], gap) || !isGap(lines[top+step+1:], gap) {
			continue
		}
		position, err := positionOf(rows)
		if err != nil {
			position, err = positionOf(zeroAsO(rows))
		}
		if err == nil && len(position) == len("x.o/.x./..o") {
			positions = append(positions, position)
			top += 2 * step
		}
	}
	return positions
}

// zeroAsO is for the many programs whose O is a zero.
func zeroAsO(rows []line) []line {
	for i := range rows {
		rows[i].text = strings.ReplaceAll(rows[i].text, "0", "o")
	}
	return rows
}

// isGap reports whether some lines begin with a gap.
func isGap(lines []line, gap string) bool {
	for i, sort := range gap {
		if sort == 'r' && !isRule(lines[i].text) || sort == 'p' && !isEmpty(lines[i].text) {
			return false
		}
	}
	return true
}
