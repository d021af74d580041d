package coach

import (
	"cmp"

	"tictactoe.example/ttt.git/engine"
	"tictactoe.example/ttt.git/game"
	"tictactoe.example/ttt.git/internal/words"
)

// A Note is the coach's word on one move.
type Note struct {
	Ply     int           // the move's number
	From    game.Position // before the move
	Cell    game.Cell
	Result  engine.Result // after the move
	Mistake bool          // it is proven to have made the mover's result worse
	Better  []game.Cell   // for a mistake, cells that keep the result
	Text    string        // "" if there is nothing true to say
}

// Verdict returns the word to put before the text, or "".
func (n Note) Verdict() string {
	if n.Mistake {
		return "Mistake."
	}
	return ""
}

// Caption returns the text for a screen that shows this move alone, where it cannot be empty.
func (n Note) Caption() string { return cmp.Or(n.Text, "Nothing is proven about this move.") }

// NoteJSON is a note as review --json and the server give it.
type NoteJSON struct {
	Ply     int       `json:"ply"`
	Mark    string    `json:"mark"`
	Tile    game.Cell `json:"tile"`
	Cell    string    `json:"cell"`
	Result  string    `json:"result"`
	Mistake bool      `json:"mistake"`
	Better  []string  `json:"better"`
	Text    string    `json:"note"`
	Variant string    `json:"variant,omitempty"`
}

// JSON returns the note with its cells by name.
func (n Note) JSON() NoteJSON {
	rules := n.From.Rules()
	return NoteJSON{
		Ply: n.Ply, Mark: n.From.Turn().String(), Tile: n.Cell, Cell: rules.CellName(n.Cell), Result: n.Result.String(),
		Mistake: n.Mistake, Better: words.CellNames(rules, n.Better), Text: n.Text, Variant: rules.Variant(),
	}
}
