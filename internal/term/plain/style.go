package plain

import (
	"tictactoe.example/ttt.git/game"
	"tictactoe.example/ttt.git/internal/learn/coach"
	"tictactoe.example/ttt.git/internal/learn/tutor"
	"tictactoe.example/ttt.git/internal/show/scene"
	"tictactoe.example/ttt.git/internal/show/words"
)

// A Style is one of the wordings of plain text. All that differs between them is behind it, so that
// no other code asks which it has.
type Style interface {
	// Naming returns how cells are named in this style, with or without a keypad.
	Naming(keypad bool) words.Naming

	asker
	narrator
	layout
	reporter
}

// An asker words what the dialogue asks of the players.
type asker interface {
	greeting() string
	// asksNames is false if the players go by their marks.
	asksNames() bool
	// nameAdvice comes before the names are asked for. It may be "".
	nameAdvice() string
	// prompt asks a player for a move.
	prompt(name string, b scene.Board, l words.Labels) string
}

// A narrator shows the events of a game.
type narrator interface {
	// showLink goes with the link of an invitation, where pictures are allowed.
	showLink(s *sitting)
	showOpening(s *sitting)
	// showMove shows the last move of g, which may be behind the sitting's own game.
	showMove(s *sitting, g game.Game)
	showStepBack(s *sitting)
	// showTaken follows the refusal of a tile that is taken.
	showTaken(s *sitting)
	showResult(s *sitting, winner game.Mark)
}

// A layout sets out boards, tables and prose.
type layout interface {
	// Diagram returns b as a paragraph of a report. It may be "".
	Diagram(b scene.Board) string
	// Table lays out rows, of which the first is the headings.
	Table(rows [][]string) string
	// ID gives enough of a saved game's id to ask for the game.
	ID(id string) string

	// board gives b in the dialogue. It may use escape codes for colour if painted.
	board(b scene.Board, painted bool) string
	// paragraph puts a head before a text. It may wrap to a width, unless that is 0.
	paragraph(head, body string, width int) string
}

// A reporter gives what the coach and the tutor have to say.
type reporter interface {
	// position heads an analysis of p, whose board is b. It ends its line.
	position(p game.Position, b scene.Board) string
	// moveResults gives what each move leads to, in a game that is not over.
	moveResults(r coach.Results, b scene.Board) string
	// noteLine gives a move of a review. estimated says that this note or an earlier one is an estimate.
	noteLine(note coach.Note, l words.Labels, estimated bool) (head, body string)
	// estimateLegend explains the estimates in those lines. It may be "".
	estimateLegend() string
	// showsBoardOf reports whether a card's board goes before its text.
	showsBoardOf(card *tutor.Card) bool
}

var styles = map[string]Style{"numbered": numbered{}, "classic": classic{}, "spoken": spoken{}}

// Styles returns the names of the styles, the default first.
func Styles() []string { return []string{"numbered", "classic", "spoken"} }

// DefaultStyle returns the style for a player who has chosen none.
func DefaultStyle() Style { return numbered{} }

// ParseStyle reads the name of a style.
func ParseStyle(typed string) (Style, error) {
	name, err := words.Choose(typed, "styles", Styles())
	if err != nil {
		return DefaultStyle(), err
	}
	return styles[name], nil
}
