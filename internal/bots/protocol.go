// Package bots puts other programs in seats. Only a [Roster] can start one, and only the command
// line fills that.
package bots

import (
	"strings"
	"time"

	"tictactoe.example/ttt.git/game"
	"tictactoe.example/ttt.git/internal/bots/codingame"
	"tictactoe.example/ttt.git/internal/bots/gomocup"
	"tictactoe.example/ttt.git/internal/bots/jsonline"
)

// A protocol is the referee's end of a way to talk to a program.
type protocol struct {
	memory   memory
	greeting func(game.Rules) string // to be answered with OK; may be nil
	// question asks for a move. first is set for the first that this process hears.
	question func(g game.Game, first bool, limit time.Duration) string
	cell     func(rules game.Rules, answer string) game.Cell
	form     string // of an answer
	// confirm returns what must be said to an answer that only proposes a move, or "". It may be nil.
	confirm func(answer string) string
	// misread says how an illegal answer may have been meant, or "". It may be nil.
	misread func(p game.Position, answer string) string
	// strictCell and strictFirst, if set, are how the protocol's own referee reads an answer, and waits for the first.
	strictCell  func(rules game.Rules, answer string) game.Cell
	strictFirst time.Duration
	aside       func(line string) bool
	farewell    string
	breather    time.Duration // between an answer and the next question
}

// memory is how a program knows the position.
type memory int

const (
	toldEachTurn memory = iota // so one process serves for any games
	toldAtFirst                // and then follows the moves
	followsMoves               // from the empty board
)

// protocolOf returns the protocol with a name, as a player on the command line begins.
func protocolOf(name string) (protocol, bool) {
	never := func(string) bool { return false }
	switch strings.ToLower(strings.TrimSpace(name)) {
	case "program":
		return protocol{
			memory:   toldEachTurn,
			question: func(g game.Game, _ bool, limit time.Duration) string { return jsonline.Question(g, limit) },
			cell:     jsonline.Cell,
			misread:  jsonline.Misread,
			form:     "a cell such as b2, or its tile number from 1",
			aside:    never,
		}, true
	case "codingame":
		return protocol{
			memory:   followsMoves,
			question: func(g game.Game, _ bool, _ time.Duration) string { return codingame.Question(g) },
			cell:     codingame.Cell,
			form:     "a row and a column from 0, such as 1 1",
			aside:    never,

			strictCell:  codingame.StrictCell,
			strictFirst: time.Second,
		}, true
	case "gomocup":
		return protocol{
			memory:   toldAtFirst,
			greeting: gomocup.Greeting,
			question: gomocup.Question,
			cell:     gomocup.Cell,
			confirm:  gomocup.Confirm,
			form:     "a column and a row from 0, such as 7,7",
			aside:    gomocup.IsAside,
			farewell: gomocup.Farewell,
			breather: 10 * time.Millisecond, // Rapfi drops a command that comes on the heels of its own answer
		}, true
	}
	return protocol{}, false
}

// Prefixes returns how a program begins on the command line.
func Prefixes() []string { return []string{"program:", "codingame:", "gomocup:"} }
