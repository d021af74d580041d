package game

import (
	"slices"
	"strings"
)

// This file knows a list of coordinates, which would otherwise be read as twice as many tiles.

var errCoordinates = detailed{
	ErrAmbiguous,
	"these look like coordinates, whose order and origin are not known: write cells such as h8",
}

// refuseCoordinates refuses a list that is all groups of two small numbers, with perhaps a third
// for the time. On 3x3 one such group is taken for two tiles.
func (l moveList) refuseCoordinates(r Rules) error {
	if len(l.words) == 0 || isCellName(l.words[0].text) {
		return nil
	}
	largest := max(r.Width(), r.Height(), min(MaxSide, r.Cells()/10)) // they may be for a bigger board
	noCoordinate := func(n string) bool { return !isNumber(n) || number(n) > largest }
	pairs, commas := 0, false
	for _, line := range l.lines {
		commas = commas || strings.Contains(line.text, ",")
		for _, numbers := range groupsOf(line.text) {
			if len(numbers) > 3 || slices.ContainsFunc(numbers[:min(2, len(numbers))], noCoordinate) {
				return nil
			}
			if len(numbers) > 1 {
				pairs++
			}
		}
	}
	if pairs > 1 || commas && len(l.words) == 2 && r.Cells() > 9 {
		return l.words[0].fault(errCoordinates)
	}
	return nil
}

// refuseDoubleCells refuses a move of Ultimate such as A2c3, which names a board and a tile, and is not two cells.
func (l moveList) refuseDoubleCells(r Rules) error {
	if !r.grouped() {
		return nil
	}
	for _, line := range l.lines {
		for word := range strings.FieldsFuncSeq(line.text, partsMoves) {
			if word = withoutMoveNumber(word); len(word) == 4 && word[0] >= 'A' && word[0] <= 'C' && word[2] >= 'a' {
				return line.fault(&MoveError{word, detailed{ErrAmbiguous, "that could be one move or two"}})
			}
		}
	}
	return nil
}

// groupsOf returns each run of words that commas join or, where there is none, the line as one.
func groupsOf(line string) (groups [][]string) {
	line = strings.NewReplacer("),", " ", "],", " ", ", ", ",", "(", " ", "[", " ", "]", " ", ";", " ").Replace(line)
	for word := range strings.FieldsFuncSeq(line, isSpace) {
		if strings.Contains(word, ",") {
			word = strings.TrimSuffix(word, ")")
		}
		groups = append(groups, strings.FieldsFunc(withoutMoveNumber(word), isSeparator))
	}
	if !strings.Contains(line, ",") {
		return [][]string{slices.Concat(groups...)}
	}
	return groups
}
