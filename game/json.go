package game

import (
	"encoding/json"
	"fmt"
)

// A position's text does not hold all of its rules, so its JSON has both.
type positionJSON struct {
	Rules    Rules  `json:"rules"`
	Position string `json:"position"`
}

// MarshalJSON writes the rules and the text of p:
//
//	{"rules":"3x3, 3 in a row","position":"x../.o./..."}
func (p Position) MarshalJSON() ([]byte, error) {
	return json.Marshal(positionJSON{p.rules, p.String()})
}

// flatPositionJSON may give the rules as our commands and the bots' protocol do, in fields beside the position.
type flatPositionJSON struct {
	Rules    *Rules `json:"rules"`
	Position string `json:"position"`
	Line     int    `json:"line"`
	Misere   bool   `json:"misere"`
	Variant  string `json:"variant"`
}

// UnmarshalJSON reads what [Position.MarshalJSON] writes, or an object that has "line", "misere" or "variant" in place
// of "rules". It fails as [Rules.ParsePosition] does, and then leaves p as it was.
func (p *Position) UnmarshalJSON(data []byte) error {
	var j *flatPositionJSON
	if err := json.Unmarshal(data, &j); err != nil || j == nil {
		return err
	}
	read, err := j.position()
	if err != nil {
		return err
	}
	r := read.rules
	if j.Misere && !r.misere || j.Line != 0 && j.Line != r.Line() || j.Variant != "" && fold(j.Variant) != r.Variant() {
		return because(ErrRules, "its other fields do not agree with %s", r)
	}
	*p = read
	return nil
}

func (j flatPositionJSON) position() (_ Position, err error) {
	var rules Rules
	switch {
	case j.Rules != nil:
		rules = *j.Rules
	case j.Variant != "":
		rules, err = ParseVariant(j.Variant)
	case j.Position != "":
		return ParsePosition(j.Position, j.Line, j.Misere)
	}
	if err != nil || j.Position == "" {
		return rules.Start(), err
	}
	return rules.ParsePosition(j.Position)
}

type gameJSON struct {
	Start  Position `json:"start"`
	Moves  []Cell   `json:"moves,omitempty"`
	Undone []Cell   `json:"undone,omitempty"`
}

// MarshalJSON writes the start of g, and its played and undone moves as tile numbers.
func (g Game) MarshalJSON() ([]byte, error) {
	return json.Marshal(gameJSON{g.start, g.Moves(), g.Undone()})
}

// UnmarshalJSON reads what [Game.MarshalJSON] writes, by replaying it. It fails for an illegal
// move, with a [MoveError], and then leaves g as it was.
func (g *Game) UnmarshalJSON(data []byte) error {
	var j *gameJSON
	if err := json.Unmarshal(data, &j); err != nil || j == nil {
		return err
	}
	read, err := replay(j.Start, append(j.Moves, j.Undone...), len(j.Moves))
	if err != nil {
		return fmt.Errorf("move %d, %w", read.played()+1, err)
	}
	*g = read
	return nil
}
