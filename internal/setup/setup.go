// Package setup is the edge at which the rules are taken apart and put together: as flags, as JSON
// fields and as the rows of a menu. Everywhere else they travel whole.
package setup

import (
	"cmp"
	"fmt"

	"tictactoe.example/ttt.git/game"
)

// Parts are the rules as flags or a request give them. Each may be left out.
type Parts struct {
	Board  string `json:"board,omitempty"`
	Line   int    `json:"line,omitempty"`
	Misere bool   `json:"misere,omitempty"`
}

// PartsOf takes the rules apart.
func PartsOf(r game.Rules) Parts { return Parts{r.Board(), r.Line(), r.Misere()} }

// Rules puts the parts together.
func (p Parts) Rules() (game.Rules, error) {
	return game.ParseRules(cmp.Or(p.Board, game.Rules{}.Board()), p.Line, p.Misere)
}

// Position reads a position. Its text gives the size of the board, with which Board must agree.
func (p Parts) Position(typed string) (game.Position, error) {
	position, err := game.ParsePosition(typed, p.Line, p.Misere)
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
}

// FieldsOf takes a position apart.
func FieldsOf(p game.Position) Fields {
	return Fields{p.String(), p.Rules().Line(), p.Rules().Misere()}
}

// Parse puts the position together.
func (f Fields) Parse() (game.Position, error) {
	return Parts{Line: f.Line, Misere: f.Misere}.Position(f.Position)
}
