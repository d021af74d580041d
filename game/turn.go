package game

import (
	"encoding/json"
	"time"
)

// A Turn is what a bot is told when it is to move. Unmarshal each line of its input into one, and answer with
// [Rules.CellName].
type Turn struct {
	Position Position      // with its rules; its LegalMoves are the answers
	Moves    []Cell        // the game so far
	Time     time.Duration // for this move
}

// UnmarshalJSON reads a line of the protocol.
func (t *Turn) UnmarshalJSON(data []byte) error {
	var line struct {
		Moves []string `json:"moves"`
		Time  int64    `json:"time_ms"`
	}
	if err := json.Unmarshal(data, &line); err != nil {
		return err
	}
	read := Turn{Time: time.Duration(line.Time) * time.Millisecond}
	if err := read.Position.UnmarshalJSON(data); err != nil {
		return err
	}
	for _, name := range line.Moves {
		c, err := read.Position.rules.ParseCell(name)
		if err != nil {
			return err
		}
		read.Moves = append(read.Moves, c)
	}
	*t = read
	return nil
}
