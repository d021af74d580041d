package paste

import (
	"errors"
	"slices"
	"strings"

	"tictactoe.example/ttt.git/game"
)

// A step returns every way in which one kind of decoration could be taken off a sketch.
var steps = []func(sketch) []sketch{withoutHeading, withoutRules, withoutLabels, withoutUnderlining}

func (s sketch) with(lines []string) sketch {
	s.lines = lines
	return s
}

// withoutHeading takes off the names of the columns, above or below; or the empty heading of a table in Markdown.
func withoutHeading(s sketch) []sketch {
	all := []sketch{s}
	isNames := func(l string) bool { return len(wordsOf(l)) >= game.MinSide && isSequence(wordsOf(l)) }
	top := slices.IndexFunc(s.lines, func(l string) bool { return !isRule(l) })
	bottom := len(s.lines) - 1
	for _, names := range [][]int{{top}, {bottom}, {top, bottom}} {
		if top < 0 || top == bottom || slices.ContainsFunc(names, func(i int) bool { return !isNames(s.lines[i]) }) {
			continue
		}
		headed := s.with(slices.Clone(s.lines))
		headed.width = len(wordsOf(s.lines[names[0]]))
		for _, i := range slices.Backward(names) {
			headed.lines = slices.Delete(headed.lines, i, i+1)
		}
		all = append(all, headed)
	}
	if len(s.lines) > 2 && isEmpty(s.lines[0]) && isMarkdown(s.lines) {
		all = append(all, s.with(s.lines[1:]))
	}
	return all
}

// isMarkdown reports whether the only rule is the second line, and has bars.
func isMarkdown(lines []string) bool {
	return isRule(lines[1]) && strings.Contains(lines[1], "|") && !slices.ContainsFunc(lines[2:], isSurelyRule)
}

func isEmpty(line string) bool { return len(wordsOf(line)) == 0 }

// isSurelyRule reports whether a line is a rule that can be no row of free cells.
func isSurelyRule(line string) bool {
	dashesInCells := strings.Contains(line, "|") && strings.Contains(line, "--")
	return isRule(line) && (strings.ContainsAny(line, "=+#~:") || dashesInCells)
}

// withoutRules takes off the rules, and the lines that only pad a row.
func withoutRules(s sketch) (all []sketch) {
	s.framed, s.open = frameOf(s.lines)
	rows := slices.DeleteFunc(slices.Clone(s.lines), func(l string) bool { return isRule(l) || isEmpty(l) })
	mayBeRow := func(i int) bool { return looksLikeRow(s.lines[i], rows) }
	all = s.parted(mayBeRow)

	// What could be a row of free cells may be a rule if no other row has such cells, or on every second line.
	var signs []string
	for i, l := range s.lines {
		if isRule(l) && mayBeRow(i) {
			signs = append(signs, wordsOf(l)...)
		}
	}
	doubtful := strings.Join(signs, "")
	if doubtful == "" {
		return all
	}
	if !strings.ContainsAny(strings.Join(rows, ""), doubtful) {
		all = append(all, s.parted(func(int) bool { return false })...)
	}
	for first := range 2 {
		if alternates(s.lines, first) {
			s.odd = !strings.Contains(s.lines[first], "-|-")
			all = append(all, s.parted(func(i int) bool { return i%2 != first && mayBeRow(i) })...)
		}
	}
	return all
}

// alternates reports whether every second line, from a first, is the same rule.
func alternates(lines []string, first int) bool {
	for i := first; i < len(lines); i += 2 {
		if !isRule(lines[i]) || strings.TrimSpace(lines[i]) != strings.TrimSpace(lines[first]) {
			return false
		}
	}
	return len(lines) > 1 && len(lines)%2 == 1
}

// parted returns the ways in which the rules part s into rows. isRow says which lines only look like rules.
func (s sketch) parted(isRow func(i int) bool) (all []sketch) {
	bands := [][]string{nil}
	for i, l := range s.lines {
		if isRule(l) && !isRow(i) {
			bands = append(bands, nil)
			continue
		}
		s.dashes = s.dashes || isRule(l)
		bands[len(bands)-1] = append(bands[len(bands)-1], l)
	}
	bands = slices.DeleteFunc(bands, func(band []string) bool { return band == nil })
	if areRegular(bands) {
		all = append(all, s.with(slices.Concat(bands...)))
	}
	if rows := withoutPadding(bands); len(rows) < len(slices.Concat(bands...)) && rows != nil {
		all = append(all, s.with(rows))
	}
	return all
}

// looksLikeRow reports whether a line that could be a rule is as wide as some rows.
func looksLikeRow(line string, rows []string) bool {
	switch {
	case isSurelyRule(line):
		return false
	case len(rows) == 0:
		return true
	case strings.Contains(line+rows[0], "|"):
		return strings.Count(line, "|") == strings.Count(rows[0], "|")
	}
	return len(cellsOf(line, true)) == len(cellsOf(rows[0], true))
}

// frameOf tells from the ends of a rule whether the outer bars are a frame, or have cells beyond them.
func frameOf(lines []string) (framed, open bool) {
	for _, l := range lines {
		rule := strings.TrimSpace(l)
		if isSurelyRule(rule) && strings.ContainsAny(rule, "+|") {
			framed = strings.ContainsAny(rule[len(rule)-1:], "+|")
			return framed, !framed
		}
	}
	indent := func(l string) int { return len(l) - len(strings.TrimLeft(l, " ")) }
	rule := slices.IndexFunc(lines, func(l string) bool { return isRule(l) && !strings.Contains(l, "|") })
	row := slices.IndexFunc(lines, func(l string) bool { return !isRule(l) })
	unlabelled := row >= 0 && strings.HasPrefix(strings.TrimSpace(lines[row]), "|")
	return false, unlabelled && rule >= 0 && indent(lines[rule]) < indent(lines[row])
}

// areRegular reports whether rules part the rows as in some table: all of them, none, or only the first.
func areRegular(bands [][]string) bool {
	single := func(band []string) bool { return len(band) == 1 }
	allSingle := !slices.ContainsFunc(bands, func(band []string) bool { return !single(band) })
	return allSingle || len(bands) == 1 || len(bands) == 2 && single(bands[0])
}

// withoutPadding returns the one line between each two rules that is not empty, or nil if there are more.
func withoutPadding(bands [][]string) (rows []string) {
	for _, band := range bands {
		filled := slices.DeleteFunc(slices.Clone(band), isEmpty)
		if len(filled) > 1 {
			return nil
		}
		rows = append(rows, append(filled, band[0])[0])
	}
	return rows
}

// withoutLabels puts spaces in the place of the rows' numbers or letters.
func withoutLabels(s sketch) []sketch {
	bare := s.with(nil)
	bare.labelled = true
	var labels []string
	for _, l := range s.lines {
		rest := strings.TrimLeft(l, " "+separators)
		size := len(rest) - len(strings.TrimLeft(rest, digits))
		if size == 0 && rest != "" && isLetter(rest[:1]) {
			size = 1
		}
		labels = append(labels, rest[:size])
		before := l[:len(l)-len(rest)]
		if strings.HasPrefix(rest[size:], ":") || strings.HasPrefix(rest[size:], ")") {
			size++
		}
		fields := strings.Split(rest[size:], "|")
		bare.roomy = len(fields) > 2 && len(fields[0]) > len(fields[1])
		bare.inTable = strings.Contains(before, "|")
		bare.lines = append(bare.lines, before+strings.Repeat(" ", size)+rest[size:])
	}
	if !isSequence(labels) {
		slices.Reverse(labels)
		bare.fault = errors.New("its rows must be numbered from the top")
	}
	if !isSequence(labels) {
		return []sketch{s}
	}
	return []sketch{s, bare}
}

// withoutUnderlining takes off the underscores on which cells between bars may stand, as in _x_|___.
func withoutUnderlining(s sketch) []sketch {
	all := strings.Join(s.lines, "\n")
	underlined := func(cell string) bool { return strings.Contains(all, "_"+cell+"_") }
	if !strings.Contains(all, "|") || !slices.ContainsFunc([]string{"x", "o", "_"}, underlined) {
		return []sketch{s}
	}
	bare := s.with(nil)
	bare.dashes = false
	for _, l := range s.lines {
		bare.lines = append(bare.lines, strings.ReplaceAll(l, "_", " "))
	}
	return []sketch{s, bare}
}
