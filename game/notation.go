package game

import (
	"fmt"
	"math"
	"slices"
	"strings"
)

// String returns the rows from the top, such as "x.o/.x./..o". Ultimate adds the board to play
// in ("@3" or "@any"), and Vanishing its marks from the oldest ("@a1,b2").
func (p Position) String() string {
	var b strings.Builder
	for c := Cell(1); p.rules.has(c); c++ {
		if column, row := p.rules.Locate(c); column == 0 && row > 0 {
			b.WriteByte('/')
		}
		b.WriteString(p.at(c).String())
	}
	if own := p.rules.own(); own != nil {
		b.WriteString(own.suffix(p))
	}
	return b.String()
}

// ParsePosition reads what [Position.String] writes in the ordinary game. It also takes any letter
// case; "-", "_" or "b" for a free cell; commas or spaces between cells; and a
// square board without "/". The text gives the size of the board; line and
// misere are as for [NewRules].
//
// It fails with [ErrNotation], [ErrRules], or [ErrUnreachable] for a board that
// no legal game reaches.
func ParsePosition(text string, line int, misere bool) (Position, error) {
	rows, err := parseRows(fold(text))
	if err != nil {
		return Position{}, err
	}
	rules, err := NewRules(len(rows[0]), len(rows), line, misere)
	if err != nil {
		return Position{}, err
	}
	return rules.arrive(slices.Concat(rows...), "")
}

// ParsePosition is the function [ParsePosition] for a position under the rules r. It also fails,
// with [ErrNotation], for a board of another size. Of an Ultimate position it checks only the
// counts of marks, the winners, and that the board to play in is open.
func (r Rules) ParsePosition(text string) (Position, error) {
	text = fold(text)
	var suffix string
	if r.variant != 0 {
		text, suffix, _ = strings.Cut(text, "@")
	}
	rows, err := parseRows(trim(text))
	if err == nil && (len(rows) != r.Height() || len(rows[0]) != r.Width()) {
		err = because(ErrNotation, "it is %dx%d, but the board is %s", len(rows[0]), len(rows), r.Board())
	}
	if err != nil && r.grouped() {
		const ours = "if this is another program's notation, " +
			"ours is the nine rows of x, o and . and the board to play in"
		return Position{}, fmt.Errorf("%w; %s, as in %s", err, ours, r.example())
	}
	if err != nil {
		return Position{}, err
	}
	return r.arrive(slices.Concat(rows...), trim(suffix))
}

// example returns the position after a move in the middle.
func (r Rules) example() Position {
	p, _ := r.Start().Play(Cell(r.Cells()/2 + 1))
	return p
}

// parseRows returns at least one row, and all of the same length.
func parseRows(text string) ([][]Mark, error) {
	var rows [][]Mark
	for rowText := range strings.SplitSeq(strings.TrimSuffix(text, "/"), "/") {
		var row []Mark
		for _, r := range rowText {
			switch {
			case r == 'x':
				row = append(row, X)
			case r == 'o':
				row = append(row, O)
			case strings.ContainsRune(".-_b", r):
				row = append(row, None)
			case !isSeparator(r):
				return nil, because(ErrNotation, "%s is not x, o or . for a free cell", quote(string(r)))
			}
		}
		if len(rows) > 0 && len(row) != len(rows[0]) {
			return nil, because(ErrNotation, "row %d has %d cells, but row 1 has %d",
				len(rows)+1, len(row), len(rows[0]))
		}
		rows = append(rows, row)
	}
	if len(rows) > 1 {
		return rows, nil
	}
	cells := rows[0]
	side := int(math.Sqrt(float64(len(cells))))
	if side == 0 || side*side != len(cells) {
		return nil, because(ErrNotation, "%d cells make no square board: put / between the rows, as in x.o/.x./..o",
			len(cells))
	}
	return slices.Collect(slices.Chunk(cells, side)), nil
}
