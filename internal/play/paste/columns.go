package paste

import (
	"slices"
	"strings"
)

// This file parts the rows of a sketch into cells.

// grids returns every way to do so.
func (s sketch) grids() (all []grid) {
	fields := s.fields()
	if len(fields) == 0 || slices.ContainsFunc(fields, func(row []string) bool { return len(row) != len(fields[0]) }) {
		return nil
	}
	for _, singly := range []bool{false, true} {
		var g grid
		for _, row := range fields {
			if cells := cellsOf(strings.Join(row, " "), singly); len(cells) > 0 {
				g = append(g, cells)
			}
		}
		free := slices.Compact(slices.Sorted(slices.Values(slices.DeleteFunc(slices.Concat(g...), isMark))))
		switch {
		case s.dashes && len(free) > 1: // a row of dashes is a rule, where the free cells are not all dashes
		case len(free) > 0: // they are written out, so whatever is blank is padding
			all = append(all, g)
		case !singly:
			all = append(all, s.blankGrids(fields)...)
		}
	}
	return all
}

// fields returns what stands between the separators of each row.
func (s sketch) fields() (fields grid) {
	all := strings.Join(s.lines, "")
	separator := "|"
	if i := strings.IndexFunc(separators, func(r rune) bool { return strings.ContainsRune(all, r) }); i >= 0 {
		separator = separators[i : i+1]
	}
	for _, l := range s.lines {
		fields = append(fields, strings.Split(l, separator))
	}
	return fields
}

// blankGrids is grids for a drawing whose free cells, if it has any, are blank.
func (s sketch) blankGrids(fields grid) []grid {
	if slices.ContainsFunc(slices.Concat(fields...), func(field string) bool { return len(cellsOf(field, true)) > 1 }) {
		return s.fullGrids()
	}
	var all []grid
	for _, frame := range s.frames(fields) {
		inside := fields.columnsWhere(func(x int) bool { return x >= frame[0] && x < len(fields[0])-frame[1] })
		g := withoutGaps(inside)
		for _, row := range g {
			for x, field := range row {
				row[x] = strings.Join(wordsOf(field), "")
			}
		}
		all = append(all, g)
	}
	return all
}

// fullGrids is for marks with nothing but spaces between them. A blank cell would shift those after it, so every row
// must be spaced alike. The first may have lost its indent.
func (s sketch) fullGrids() []grid {
	spacing := func(l string) string { return strings.TrimRight(strings.ReplaceAll(l, "o", "x"), " ") }
	last := spacing(s.lines[len(s.lines)-1])
	var g grid
	for y, l := range s.lines {
		if spacing(l) != last && (y > 0 || spacing(l) != strings.TrimLeft(last, " ")) {
			return nil
		}
		g = append(g, cellsOf(l, true))
	}
	return []grid{g}
}

func (g grid) isBlank(column int) bool {
	return !slices.ContainsFunc(g, func(row []string) bool { return !isEmpty(row[column]) })
}

// frames returns how many of the first and the last fields may lie outside the board.
func (s sketch) frames(fields grid) [][2]int {
	barred := strings.Contains(s.lines[0], "|")
	last := len(fields[0]) - 1
	var frames [][2]int
	switch {
	case s.inTable:
		frames = [][2]int{{2, 1}}
	case s.labelled && !barred:
		frames = [][2]int{{1, 0}}
	case !barred:
		frames = [][2]int{{0, 0}}
	case s.roomy:
		frames = [][2]int{{0, 0}, {1, 1}}
	case s.labelled:
		frames = [][2]int{{0, 0}, {1, 0}, {1, 1}}
	default:
		frames = [][2]int{{0, 0}, {1, 1}}
	}
	// What is narrower than a cell is none, though the ends of a line may have been trimmed.
	firstIsNarrow := last > 3 && fields.widest(0) < fields.widest(2)
	lastIsWide := fields.widest(last) > 0
	isImpossible := func(frame [2]int) bool {
		left, right := frame[0] > 0, frame[1] > 0
		switch {
		case left && !fields.isBlank(0), right && (!fields.isBlank(last) || s.open):
			return true
		case !barred:
			return false
		}
		return !right && s.framed || !left && firstIsNarrow && fields.isBlank(0) && fields.isBlank(last) && !lastIsWide
	}
	frames = slices.DeleteFunc(frames, isImpossible)
	if len(frames) > 1 && lastIsWide && fields.widest(last) >= fields.widest(last-1) {
		frames = slices.DeleteFunc(frames, func(frame [2]int) bool { return frame[1] > 0 })
	}
	return frames
}

func (g grid) widest(column int) (width int) {
	for _, row := range g {
		width = max(width, len(row[column]))
	}
	return width
}

// withoutGaps takes out every second column where each cell has bars of its own. Those are blank, and narrower than
// any cell.
func withoutGaps(g grid) grid {
	widestGap, narrowestCell := 0, 1<<20
	for _, row := range g {
		for x, field := range row {
			if x%2 == 0 {
				narrowestCell = min(narrowestCell, len(field))
			} else if widestGap = max(widestGap, len(field)); !isEmpty(field) {
				return g
			}
		}
	}
	if widestGap >= narrowestCell {
		return g
	}
	return g.columnsWhere(func(x int) bool { return x%2 == 0 })
}
