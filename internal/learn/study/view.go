package study

import (
	"fmt"
	"slices"
	"strings"

	"tictactoe.example/ttt.git/game"
	"tictactoe.example/ttt.git/internal/learn/coach"
	"tictactoe.example/ttt.git/internal/play/match"
	"tictactoe.example/ttt.git/internal/show/scene"
	"tictactoe.example/ttt.git/internal/show/words"
	"tictactoe.example/ttt.git/internal/text"
)

// A View is what there is to show of a board. The coach's notes and lines come later, and go on top.
type View struct {
	Title   string      `json:"title"`
	Board   scene.Board `json:"board"`
	Where   string      `json:"where"`             // such as "Move 4 of 7"
	Caption string      `json:"caption"`           // what the move does, or who is to begin
	Comment string      `json:"comment,omitempty"` // a person's
	Tried   string      `json:"tried,omitempty"`   // which moves follow, if that is not just the line's next
	Moves   []Move      `json:"moves"`             // of the line, around the one that is shown

	At     int  `json:"at"`             // how many moves of the line are made
	Last   int  `json:"last"`           // how many it has
	InGame bool `json:"in_game"`        // they are all the game's
	Over   bool `json:"over,omitempty"` // no move can be made
}

// A Move is one of a line's.
type Move struct {
	At     int       `json:"at"`
	Ply    int       `json:"ply"`
	Label  string    `json:"label"`
	InGame bool      `json:"in_game,omitempty"`
	Others []Sibling `json:"others,omitempty"` // that have been tried in its place
}

// A Sibling is a move that was tried in place of another.
type Sibling struct {
	Cell  game.Cell `json:"cell"`
	Label string    `json:"label"`
}

// around is how many moves of the line a view has on either side.
const around = 60

// View returns what to show.
func (b *Board) View(naming words.Naming) View {
	n := b.here()
	labels := naming.Labels(n.game.Start().Rules())
	v := View{
		Title:   b.Title(),
		Board:   scene.BoardToPlay(n.game, naming.Keypad),
		Where:   b.where(),
		Caption: b.caption(labels),
		Comment: cleanLines(n.comment),
		Tried:   b.tried(labels),
		Moves:   []Move{},
		At:      b.at,
		Last:    len(b.line) - 1,
		InGame:  n.inGame,
		Over:    n.game.Status() != game.Ongoing,
	}
	if v.Over {
		v.Board = scene.BoardOf(n.game, naming.Keypad)
	}
	for at := max(1, b.at-around); at <= min(v.Last, b.at+around); at++ {
		v.Moves = append(v.Moves, b.moveAt(at, labels))
	}
	return v
}

// Name returns what to call the player of a mark.
func (s *Study) Name(m game.Mark) string { return match.Resume(s.Record).Name(m) }

// Title names the players, if there is a game, and the rules.
func (s *Study) Title() string {
	rules := s.root.game.Start().Rules()
	if s.Record.X == "" && s.Record.O == "" {
		return rules.String()
	}
	return fmt.Sprintf("%s v %s: %s", s.Name(game.X), s.Name(game.O), rules)
}

func (b *Board) where() string {
	switch n := b.here(); {
	case b.at == 0:
		return "The start"
	case n.inGame:
		return fmt.Sprintf("Move %d of %d", n.game.Ply(), b.Record.Game.Ply())
	case !b.hasGame() && b.at == b.lastOnMainLine():
		return fmt.Sprintf("Move %d", n.game.Ply())
	default:
		return fmt.Sprintf("Variation, move %d", n.game.Ply())
	}
}

func (b *Board) caption(l words.Labels) string {
	n := b.here()
	var said []string
	if b.at > 0 {
		said = append(said, coach.Describe(n.parent.game.Position(), n.cell(), l))
	}
	switch status := n.game.Status(); {
	case status == game.Draw:
		said = append(said, "It is a draw.")
	case status != game.Ongoing:
		said = append(said, words.Mark(status.Winner())+" has won.")
	case b.at == 0:
		said = append(said, words.Mark(n.game.Position().Turn())+" is to move.")
	}
	return strings.Join(said, " ")
}

func (b *Board) tried(l words.Labels) string {
	var cells []game.Cell
	for _, child := range b.here().children {
		cells = append(cells, child.cell())
	}
	if len(cells) == 0 || len(cells) == 1 && b.at < len(b.line)-1 {
		return ""
	}
	return fmt.Sprintf("Tried here: %s.", l.List(cells, "and"))
}

func (b *Board) moveAt(at int, l words.Labels) Move {
	n := b.line[at]
	m := Move{At: at, Ply: n.game.Ply(), Label: l.Name(n.cell()), InGame: n.inGame}
	for _, other := range n.parent.children {
		if other != n {
			m.Others = append(m.Others, Sibling{other.cell(), l.Name(other.cell())})
		}
	}
	return m
}

// cleanLines makes a comment safe to show, and keeps its lines.
func cleanLines(comment string) string {
	lines := strings.Split(comment, "\n")
	for i, line := range lines {
		lines[i] = text.Clean(line)
	}
	return strings.Join(slices.DeleteFunc(lines, func(line string) bool { return line == "" }), "\n")
}

// Practice returns a sitting that goes on from the board, and does not count. The person has a mark.
func (b *Board) Practice(person match.Player, mark game.Mark, opponent match.Player) (match.State, error) {
	if b.Game().Status() != game.Ongoing {
		return match.State{}, game.ErrOver
	}
	var players [game.O + 1]match.Player
	players[mark] = person
	players[mark.Other()] = opponent
	return match.Practice(players[game.X], players[game.O], b.Game()), nil
}
