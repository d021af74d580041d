package game

import (
	"strings"
	"unicode"
)

// A variant is a game with rules of its own, in place of the ordinary ones. Positions go in and
// out by value, or as a copy: a pointer would put every position on the heap, the ordinary game's too.
type variant interface {
	about() about
	// refuse returns why the cell c, which is on the board, cannot be played; or nil.
	refuse(p *Position, c Cell) error
	// play makes a move that is not refused.
	play(p Position, c Cell) Position
	winningCells(p Position) []Cell
	dead(p Position) bool
	// suffix is what follows the rows in the text of p.
	suffix(p Position) string
	// settle completes a position that has only its marks, from the text after its "@".
	settle(p Position, suffix string) (Position, error)
}

type about struct {
	name, title string
	goal        string // how the game is won, in a sentence
	details     string // the rest of its rules
	side        int
	endless     bool
}

// variants holds each variant at the index that [Rules] know it by.
var variants = [...]variant{1: ultimate{}, ultimate{majority: true}, vanishing{}}

// Variants returns the games that have rules of their own: "ultimate", "ultimate-majority" and
// "vanishing". A later release may have more.
func Variants() []Rules {
	all := make([]Rules, len(variants)-1)
	for i, v := range variants[1:] {
		side := uint8(v.about().side - MinSide)
		all[i] = Rules{width: side, height: side, variant: uint8(i + 1)}
	}
	return all
}

// ParseVariant returns the one of the [Variants] with a name, in any case and with any
// punctuation. It fails with [ErrRules], and lists the names.
func ParseVariant(name string) (Rules, error) {
	isPunctuation := func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }
	wanted := strings.Join(strings.FieldsFunc(fold(name), isPunctuation), "-")
	var names []string
	for _, r := range Variants() {
		if r.Variant() == wanted {
			return r, nil
		}
		names = append(names, r.Variant())
	}
	known := strings.Join(names, ", ")
	return Rules{}, because(ErrRules, "there is no variant %s: the variants are %s", quote(name), known)
}

// Variant returns the name that [ParseVariant] reads, or "" for the ordinary game.
func (r Rules) Variant() string { return r.about().name }

// Endless reports whether a game could go on for ever. The same position for the third time is
// then a draw, and the players may agree on one at any time.
func (r Rules) Endless() bool { return r.about().endless }

// own returns the variant's rules, or nil for the ordinary game.
func (r Rules) own() variant { return variants[r.variant] }

func (r Rules) about() about {
	if r.variant == 0 {
		return about{}
	}
	return r.own().about()
}

func variantMoves(p Position) []Cell {
	moves, own := make([]Cell, 0, 9), p.rules.own()
	for c, last := Cell(1), Cell(p.rules.Cells()); c <= last; c++ {
		if own.refuse(&p, c) == nil {
			moves = append(moves, c)
		}
	}
	return moves
}

func (p *Position) playVariant(c Cell) error {
	own, before := p.rules.own(), *p
	if err := own.refuse(&before, c); err != nil {
		return &MoveError{p.rules.CellName(c), err}
	}
	*p = own.play(before, c)
	return nil
}
