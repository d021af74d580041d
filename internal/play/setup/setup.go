// Package setup is the edge at which the rules are taken apart and put together: as flags, as JSON
// fields and as the rows of a menu. Everywhere else they travel whole.
package setup

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"tictactoe.example/ttt.git/game"
	"tictactoe.example/ttt.git/internal/text"
)

// Parts are the rules as flags or a request give them. Each may be left out.
type Parts struct {
	Board   string `json:"board,omitempty"`
	Line    int    `json:"line,omitempty"`
	Misere  bool   `json:"misere,omitempty"`
	Variant string `json:"variant,omitempty"` // in place of all the others
}

// PartsOf takes the rules apart.
func PartsOf(r game.Rules) Parts {
	if r.Variant() != "" {
		return Parts{Variant: r.Variant()}
	}
	return Parts{Board: r.Board(), Line: r.Line(), Misere: r.Misere()}
}

// Rules puts the parts together.
func (p Parts) Rules() (game.Rules, error) {
	if p.Variant == "" {
		return game.ParseRules(cmp.Or(p.Board, game.Rules{}.Board()), p.Line, p.Misere)
	}
	rules, err := game.ParseVariant(p.Variant)
	if err == nil && p != (Parts{Variant: p.Variant}) {
		err = fmt.Errorf("%s has rules of its own, and takes no board, line or misere", rules.Variant())
	}
	if rules.Variant() == "" {
		err = text.Suggest(fmt.Errorf("%w, and five in a row is the board 15x15", err), p.Variant, Variants())
	}
	return rules, err
}

// ParseGame reads the rules as a person types them on a line: "ultimate", "15x15", "6x6 4" or "4x4 misere".
func ParseGame(typed string) (game.Rules, error) {
	var rules game.Rules
	if rules.UnmarshalText([]byte(typed)) == nil {
		return rules, nil
	}
	var p Parts
	for word := range strings.FieldsSeq(strings.ToLower(typed)) {
		number, err := strconv.Atoi(word)
		switch {
		case word == "misere", word == "misère":
			p.Misere = true
		case err == nil && p.Board != "" && p.Line == 0 && number > 0:
			p.Line = number
		case p.Whole():
			return rules, fmt.Errorf("a game is a variant, or a board and a line such as 6x6 4, with no %q", word)
		case unicode.IsDigit([]rune(word)[0]):
			p.Board = word
		default:
			p.Variant = word
		}
	}
	return p.Rules()
}

// Variants returns the names of the variants.
func Variants() (names []string) {
	for _, r := range game.Variants() {
		names = append(names, r.Variant())
	}
	return names
}

// Against returns the flags of the given parts that some rules do not have.
func (p Parts) Against(r game.Rules) (flags []string) {
	given, _ := p.Rules()
	own := PartsOf(r)
	for flag, differs := range map[string]bool{
		"--board": p.Board != "" && given.Board() != own.Board, "--line": p.Line != 0 && p.Line != own.Line,
		"--misere": p.Misere && !own.Misere, "--variant": p.Variant != "" && given != r,
	} {
		if differs {
			flags = append(flags, flag)
		}
	}
	slices.Sort(flags)
	return flags
}

// Given reports whether any part is there.
func (p Parts) Given() bool { return p != Parts{} }

// Whole reports whether the parts give the rules without a position's text.
func (p Parts) Whole() bool { return p.Board != "" || p.Variant != "" }

// Position reads a position. Its text gives the size of the board, with which Board must agree.
func (p Parts) Position(typed string) (game.Position, error) {
	if p.Variant != "" {
		rules, err := p.Rules()
		if err != nil {
			return game.Position{}, err
		}
		return rules.ParsePosition(typed)
	}
	position, err := game.ParsePosition(typed, p.Line, p.Misere)
	if err != nil && strings.Contains(typed, "@") {
		err = fmt.Errorf("%w; a position with @ needs its --variant", err)
	}
	if _, notSize := game.ParseRules(typed, 0, false); err != nil && notSize == nil {
		err = fmt.Errorf("%w; for an empty board, give --board %s", err, typed)
	}
	if err != nil || p.Board == "" {
		return position, err
	}
	rules, err := p.Rules()
	if err == nil && rules != position.Rules() {
		err = fmt.Errorf("the position is %s, but --board is %s", position.Rules().Board(), rules.Board())
	}
	return position, err
}

// Fields are a position with its rules, as they stand in our JSON lines and states.
type Fields struct {
	Position string `json:"position"`
	Line     int    `json:"line"`
	Misere   bool   `json:"misere"`
	Variant  string `json:"variant,omitempty"`
}

// FieldsOf takes a position apart.
func FieldsOf(p game.Position) Fields {
	return Fields{p.String(), p.Rules().Line(), p.Rules().Misere(), p.Rules().Variant()}
}

// Parse puts the position together.
func (f Fields) Parse() (game.Position, error) {
	if f.Variant != "" {
		return Parts{Variant: f.Variant}.Position(f.Position)
	}
	return Parts{Line: f.Line, Misere: f.Misere}.Position(f.Position)
}

// After returns the game of some moves from p, which are read as a record's are.
func After(p game.Position, moves string) (game.Game, error) {
	if moves == "" {
		return game.NewGame(p), nil
	}
	r, err := game.ParseRecord([]byte(game.Record{Game: game.NewGame(p)}.String()+moves), p.Rules())
	if err != nil {
		// It is less the number of a line that nobody wrote.
		return game.NewGame(p), fmt.Errorf("--moves: %w", errors.Unwrap(err))
	}
	return r.Game, nil
}

// MislabelledBoard returns the board with which a refused file would be read in spite of its label, or "".
func MislabelledBoard(refusal error) string {
	var label interface{ Board() string }
	if errors.As(refusal, &label) {
		return label.Board()
	}
	return ""
}
