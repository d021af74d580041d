package coach

import (
	"cmp"
	"fmt"

	"tictactoe.example/ttt.git/engine"
	"tictactoe.example/ttt.git/game"
	"tictactoe.example/ttt.git/internal/show/words"
)

// A Note is the coach's word on one move.
type Note struct {
	Index int           // among the game's moves, from 0
	Ply   int           // the move's number
	From  game.Position `json:"-"` // before the move
	Cell  game.Cell

	Result   engine.Result // after the move
	Estimate float64       // likewise, as in [engine.Opinion]
	Mistake  bool          // it is proven to have made the mover's result worse
	Better   []game.Cell   // for a mistake, cells that keep the result
	Missed   bool          // the mover had a proven win, and did not keep it or take it at once

	// A costly move is a mistake, the turning point, or one that is estimated to have lost much.
	Costly       bool
	TurningPoint bool        // the loser never got back into the game after it
	Suggested    game.Cell   // for a costly move, what to play instead
	Refutation   []game.Cell // for a costly move, the play that is expected after it

	Text string // "" if there is nothing true to say
}

// Verdict returns the words to put before the text, or "".
func (n Note) Verdict() string {
	switch {
	case n.Mistake:
		return "Mistake."
	case n.Costly:
		return "Costly."
	}
	return ""
}

// Caption returns the text for a screen that shows this move alone, where it cannot be empty.
func (n Note) Caption() string {
	text := cmp.Or(n.Text, "A quiet move.")
	if n.Result == engine.Unknown && !n.Costly {
		return fmt.Sprintf("%s Estimate: %s.", text, standing(n.Estimate))
	}
	return text
}

// Pointers returns the cells to point out on the board: what to play instead.
func (n Note) Pointers() []game.Cell {
	if len(n.Better) > 0 || n.Suggested == 0 {
		return n.Better
	}
	return []game.Cell{n.Suggested}
}

// Chances returns X's estimated share, such as "~62%", or "" where the result is proven.
func (n Note) Chances() string {
	if n.Result != engine.Unknown {
		return ""
	}
	return "~" + percent(n.Estimate)
}

// Headline names the turning point.
func (n Note) Headline(l words.Labels) string {
	return fmt.Sprintf("The game turned at move %d, %s.", n.Ply, sequence(n.From, []game.Cell{n.Cell}, l))
}

// Sequel gives the refutation in a sentence, or "".
func (n Note) Sequel(l words.Labels) string {
	if len(n.Refutation) < 2 {
		return ""
	}
	return "It could go on: " + sequence(play(n.From, n.Cell), n.Refutation, l) + "."
}

// NoteJSON is a note as review --json and the server give it.
type NoteJSON struct {
	Ply          int       `json:"ply"`
	Mark         string    `json:"mark"`
	Tile         game.Cell `json:"tile"`
	Cell         string    `json:"cell"`
	Result       string    `json:"result"`
	Mistake      bool      `json:"mistake"`
	Better       []string  `json:"better"`
	Text         string    `json:"note"`
	Estimate     float64   `json:"estimate"`
	Suggested    string    `json:"suggested,omitempty"`
	TurningPoint bool      `json:"turning_point"`
	Variant      string    `json:"variant,omitempty"`
}

// JSON returns the note with its cells by name.
func (n Note) JSON() NoteJSON {
	rules := n.From.Rules()
	return NoteJSON{
		Ply:          n.Ply,
		Mark:         n.From.Turn().String(),
		Tile:         n.Cell,
		Cell:         rules.CellName(n.Cell),
		Result:       n.Result.String(),
		Mistake:      n.Mistake,
		Better:       words.CellNames(rules, n.Better),
		Text:         n.Text,
		Estimate:     n.Estimate,
		Suggested:    rules.CellName(n.Suggested),
		TurningPoint: n.TurningPoint,
		Variant:      rules.Variant(),
	}
}
