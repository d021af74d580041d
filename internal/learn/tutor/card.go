package tutor

import (
	"tictactoe.example/ttt.git/game"
	"tictactoe.example/ttt.git/internal/play/match"
	"tictactoe.example/ttt.git/internal/play/setup"
	"tictactoe.example/ttt.git/internal/show/scene"
)

// A Wait is what a card waits for.
type Wait string

// The waits.
const (
	ForMove   Wait = "move"
	ForChoice Wait = "choice"
	ForReader Wait = "reader" // until they want to go on
	ForMoment Wait = "moment" // it is one of some moves that are played out
)

// A Card is what a front end shows at one time.
type Card struct {
	Title   string       `json:"title"`
	Text    string       `json:"text"`
	Wait    Wait         `json:"wait"`
	Board   *scene.Board `json:"board,omitempty"`
	Answers []game.Cell  `json:"answers,omitempty"` // to point out
	Choices []Choice     `json:"choices,omitempty"`

	Onward    string     `json:"onward,omitempty"` // what going on does, as a button's label, if more than that
	Pause     int        `json:"pause,omitempty"`  // the milliseconds that a moment lasts
	Meter     float64    `json:"meter,omitempty"`  // how far along the pupil is, above 0 and up to 1
	Cheer     bool       `json:"cheer,omitempty"`  // there is something to celebrate
	Last      bool       `json:"last,omitempty"`   // nothing follows it
	Share     string     `json:"share,omitempty"`  // a line to send to a friend
	Challenge *Challenge `json:"challenge,omitempty"`

	Position game.Position `json:"-"` // of the board, for reading a typed move
	Picture  bool          `json:"-"` // the text is about a board that the pupil has not met
}

// A Challenge is a game to which a card leads. The pupil has X.
type Challenge struct {
	Label string      `json:"label"`
	Level string      `json:"level"`
	Parts setup.Parts `json:"parts"`
}

// Sitting returns the game, for a person.
func (c Challenge) Sitting(person match.Player) match.State {
	// Both are of the tutor's own making.
	computer, _ := match.ParseComputer(c.Level)
	rules, _ := c.Parts.Rules()
	return match.New(person, computer, rules.Start())
}

// A Choice is a line of a menu.
type Choice struct {
	Label  string `json:"label"`
	Lesson string `json:"lesson,omitempty"` // the name of the one that it begins
	Done   bool   `json:"done,omitempty"`
	Next   bool   `json:"next,omitempty"` // it is what an empty reply chooses
}

// A Reply answers a card. The zero Reply goes on; to a question, it asks for the answer.
type Reply struct {
	Cell   game.Cell `json:"cell"`
	Choice int       `json:"choice"` // from 1
}
