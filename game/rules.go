package game

import (
	"strconv"
	"strings"
)

// The shortest and the longest side of a board.
const (
	MinSide = 3
	MaxSide = 20
)

const (
	minLine        = 3
	maxDefaultLine = 5
)

// Rules say which game is played. They are comparable and always valid; the
// zero value is the 3x3 game.
type Rules struct {
	// Each size is stored less its minimum, so that zero means 3x3.
	width, height, line uint8
	misere              bool
	variant             uint8 // its index among the variants; 0 for the ordinary game
}

// NewRules returns the game on a board of width by height cells in which line
// or more marks in a row end the game. Whoever makes the line wins, or in
// misère loses. A line of 0 means the shorter side, up to 5.
//
// It fails with [ErrRules] unless both sides are from [MinSide] to [MaxSide]
// and the line is from 3 to the longer side.
func NewRules(width, height, line int, misere bool) (Rules, error) {
	if min(width, height) < MinSide || max(width, height) > MaxSide {
		return Rules{}, because(ErrRules, "a board's sides are %d to %d, not %dx%d", MinSide, MaxSide, width, height)
	}
	if line == 0 {
		line = min(width, height, maxDefaultLine)
	}
	if longest := max(width, height); line < minLine || line > longest {
		if longest == minLine {
			return Rules{}, because(ErrRules, "a line on a 3x3 board is 3 long, not %d", line)
		}
		return Rules{}, because(ErrRules, "a line on a %dx%d board is %d to %d long, not %d",
			width, height, minLine, longest, line)
	}
	return Rules{uint8(width - MinSide), uint8(height - MinSide), uint8(line - minLine), misere, 0}, nil
}

// ParseRules is [NewRules] for a board written as "15x15", width first, or as "15" if it is square.
func ParseRules(board string, line int, misere bool) (Rules, error) {
	w, h, both := strings.Cut(strings.ReplaceAll(fold(board), "×", "x"), "x")
	if !both {
		h = w
	}
	width, errW := strconv.Atoi(strings.TrimSpace(w))
	height, errH := strconv.Atoi(strings.TrimSpace(h))
	if errW != nil || errH != nil {
		return Rules{}, because(ErrRules, "a board is written as width x height, such as 4x4, not %s", quote(board))
	}
	return NewRules(width, height, line, misere)
}

// Width returns the number of columns.
func (r Rules) Width() int { return int(r.width) + MinSide }

// Height returns the number of rows.
func (r Rules) Height() int { return int(r.height) + MinSide }

// Cells returns the number of cells, which is also the last [Cell].
func (r Rules) Cells() int { return r.Width() * r.Height() }

// Line returns how many marks in a row end the game, or in Ultimate win a small board.
func (r Rules) Line() int { return int(r.line) + minLine }

// Misere reports whether the player who makes a line loses.
func (r Rules) Misere() bool { return r.misere }

// Board returns the size as [ParseRules] reads it, such as "3x3".
func (r Rules) Board() string { return strconv.Itoa(r.Width()) + "x" + strconv.Itoa(r.Height()) }

// String names the game, such as "15x15, 5 in a row", "3x3, 3 in a row loses" or "Ultimate".
func (r Rules) String() string {
	if r.variant != 0 {
		return r.about().title
	}
	name := r.Board() + ", " + strconv.Itoa(r.Line()) + " in a row"
	if r.misere {
		return name + " loses"
	}
	return name
}

// MarshalText returns [Rules.String], which is the one text form of the rules.
func (r Rules) MarshalText() ([]byte, error) { return []byte(r.String()), nil }

// UnmarshalText reads what [Rules.String] writes, in any case. It fails with [ErrRules], and
// then leaves r as it was.
func (r *Rules) UnmarshalText(text []byte) error {
	if variant, err := ParseVariant(string(text)); err == nil {
		*r = variant
		return nil
	}
	name, misere := strings.CutSuffix(fold(string(text)), " loses")
	name, inRow := strings.CutSuffix(name, " in a row")
	board, line, _ := strings.Cut(name, ",")
	line = trim(line)
	if !inRow || !isNumber(line) {
		return because(ErrRules, "rules are written as %q, not %s", Rules{}, quote(string(text)))
	}
	read, err := ParseRules(board, number(line), misere)
	if err == nil {
		*r = read
	}
	return err
}

// Goal says in a sentence how the game is won.
func (r Rules) Goal() string {
	switch {
	case r.variant != 0:
		return r.about().goal
	case r.misere:
		return "Whoever makes " + strconv.Itoa(r.Line()) + " in a row loses."
	}
	return "Make " + strconv.Itoa(r.Line()) + " in a row to win."
}

// HowToPlay gives the whole of the rules in a paragraph, [Rules.Goal] included.
func (r Rules) HowToPlay() string {
	details := "A full board with no line is a draw. A fork makes two ways to win at once."
	if r.variant != 0 {
		details = r.about().details
	}
	return strings.Join([]string{
		"Take turns to mark a free cell; X goes first.",
		r.Goal(),
		"A row runs across, down or diagonally.",
		details,
	}, " ")
}

// Start returns the empty board.
func (r Rules) Start() Position { return Position{rules: r} }
