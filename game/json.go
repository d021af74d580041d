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

// UnmarshalJSON reads what [Position.MarshalJSON] writes. It fails as [Rules.ParsePosition]
// does, and then leaves p as it was.
func (p *Position) UnmarshalJSON(data []byte) error {
	var j *positionJSON
	if err := json.Unmarshal(data, &j); err != nil || j == nil {
		return err
	}
	read, err := j.Rules.Start(), error(nil)
	if j.Position != "" {
		read, err = j.Rules.ParsePosition(j.Position)
	}
	if err == nil {
		*p = read
	}
	return err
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
