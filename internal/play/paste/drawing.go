package paste

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
)

// This file reads a drawing. It does not guess what a line is: each step gives every way to take off one kind of
// decoration, and so the drawing has many readings. Those in which something is left unaccounted for fall away.
// Of the rest there must be just one; or just one that is 3x3, since that is what nearly every drawing means.

// A sketch is a drawing with some of its decoration taken off.
type sketch struct {
	lines    []string
	width    int   // if a heading gives it
	labelled bool  // its rows were
	roomy    bool  // there is room for a cell between each label and the first bar
	odd      bool  // a rule that it has lost is just as likely a row
	inTable  bool  // each label had a bar before it
	framed   bool  // a rule shows that the outer bars are a frame
	open     bool  // a rule shows that they are not
	dashes   bool  // some row was taken for one though it looks like a rule
	fault    error // for which it is refused, however well it reads
}

// positionOf returns the text of the position that some lines show.
func positionOf(lines []line) (string, error) {
	if isList(lines[0].text) && strings.ContainsAny(listText(lines), "[{") {
		return listedGrid(listText(lines)).position()
	}
	first := sketch{lines: make([]string, len(lines))}
	for i, l := range lines {
		first.lines[i] = l.text
		if boxes().MatchString(strings.TrimSpace(l.text)) {
			first.lines[i] = strings.NewReplacer("[", "|", "]", "|").Replace(l.text)
		}
	}
	if lines[0].kind == letters && isGrouped(first.lines) {
		return groupedPosition(first.lines)
	}
	sketches := []sketch{first}
	for _, step := range steps {
		var next []sketch
		for _, s := range sketches {
			next = append(next, step(s)...)
		}
		sketches = next
	}
	return onlyReading(sketches)
}

func onlyReading(sketches []sketch) (string, error) {
	readings := map[string]sketch{}
	fault := errShape
	for _, s := range sketches {
		for _, g := range s.grids() {
			position, err := g.position()
			err = cmp.Or(err, s.fault)
			switch {
			case err == nil && (s.width == 0 || s.width == len(g[0])):
				if _, known := readings[position]; !known {
					readings[position] = s
				}
			case err != nil && !errors.Is(err, errShape):
				fault = err // the last has had the most taken off
			}
		}
	}
	positions := slices.Sorted(maps.Keys(readings))
	isUnusual := func(position string) bool {
		s := readings[position]
		return len(position) > len("x.o/.x./..o") || s.odd || s.roomy
	}
	if usual := slices.DeleteFunc(slices.Clone(positions), isUnusual); len(usual) > 0 {
		positions = usual
	}
	switch {
	case len(positions) == 0:
		return "", fault
	case len(positions) > 1:
		return "", fmt.Errorf("it could be %s or %s: give the position's text", positions[0], positions[1])
	}
	s := readings[positions[0]]
	if width, height := sizeOf(positions[0]); height > width && height%width == 0 && s.width == 0 && !s.labelled {
		const several = "%d rows of %d could be one board or several: " +
			"put a blank line between boards, or / between rows"
		return "", fmt.Errorf(several, height, width)
	}
	if isOblong(positions[0]) && s.width == 0 && s.trailsOff() {
		return "", fmt.Errorf("it could be %s, or end before its empty cells: give the position's text", positions[0])
	}
	return positions[0], nil
}

// trailsOff reports whether a sketch is a table whose last row or column is empty, as spreadsheets leave them.
func (s sketch) trailsOff() bool {
	fields := s.fields()
	barred := strings.Contains(s.lines[0], "|")
	return !barred && (isEmpty(s.lines[len(s.lines)-1]) || fields.isBlank(len(fields[0])-1))
}

func sizeOf(position string) (width, height int) {
	return strings.Index(position, "/"), strings.Count(position, "/") + 1
}

func isOblong(position string) bool {
	width, height := sizeOf(position)
	return width != height
}

// isGrouped reports whether some lines under the columns' letters are Ultimate, as the dialogue prints it.
func isGrouped(lines []string) bool {
	const heading, rules = 1, 2
	inThirds := func(l string) bool { return strings.Count(l, "|") == 2 }
	return len(wordsOf(lines[0])) == 9 && len(lines) == heading+9+rules && slices.ContainsFunc(lines, inThirds)
}

// groupedPosition reads that. Only the board to play in shows its tiles.
func groupedPosition(lines []string) (string, error) {
	var g grid
	board := "any"
	for y, l := range slices.DeleteFunc(slices.Clone(lines[1:]), isRule) {
		words := wordsOf(l)
		if strings.ContainsAny(l, `/\`) {
			return "", errors.New("the large mark of a won board hides its cells: give the position's text")
		}
		if len(words) == 0 || words[0] != strconv.Itoa(y+1) {
			return "", errors.New("its rows must be numbered from 1 at the top")
		}
		for x, cell := range words[1:] {
			if isNumber(cell) {
				board = strconv.Itoa(y/3*3 + x/3 + 1)
				words[1+x] = "."
			}
		}
		g = append(g, words[1:])
	}
	position, err := g.position()
	return position + "@" + board, err
}
