package tutor

import (
	"tictactoe.example/ttt.git/game"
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

	Position game.Position `json:"-"` // of the board, for reading a typed move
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
