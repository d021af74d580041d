package study

import (
	"errors"
	"fmt"
	"slices"

	"tictactoe.example/ttt.git/game"
)

// A Board is a place in a study: one line through the tree, and a move in that. Several boards can step through one
// study at once, as long as none of them changes it.
type Board struct {
	*Study
	line    []*node // from the root
	at      int
	Changes int // how many times this board has changed the study
}

// NewBoard returns a board at the start of a study's game.
func NewBoard(s *Study) *Board {
	b := &Board{Study: s}
	b.takeLine(s.root)
	return b
}

// A Verb is a kind of [Command].
type Verb string

// The verbs. Only those from Play on can change a study.
const (
	Start  Verb = "start"
	Back   Verb = "back"
	Next   Verb = "next"
	End    Verb = "end"
	GoTo   Verb = "go"     // to the Nth move of the line, from 1
	Main   Verb = "main"   // back to where the line left the game
	InGame Verb = "game"   // to the Nth move of the game
	Other  Verb = "other"  // to another move that was tried in place of this one: the next for an N of 1, or for -1
	Play   Verb = "play"   // the first of the Cells, with the rest laid out to step through
	Rather Verb = "rather" // the same, in place of this move

	Promote Verb = "promote" // this variation over the others that begin where it does
	Delete  Verb = "delete"  // this move, and all that follows it
	Comment Verb = "comment"
)

// A Command is something that is done at a board.
type Command struct {
	Verb  Verb        `json:"verb"`
	N     int         `json:"n,omitempty"`
	Cells []game.Cell `json:"cells,omitempty"`
	Text  string      `json:"text,omitempty"` // of a comment, or "" for none
}

// MayChange reports whether a command can change a study.
func (c Command) MayChange() bool {
	return slices.Contains([]Verb{Play, Rather, Promote, Delete, Comment}, c.Verb)
}

var (
	errAtStart   = errors.New("this is the start")
	errAtEnd     = errors.New("this is the end of the line")
	errNoOther   = errors.New("no other move has been tried here")
	errTheGame   = errors.New("the game itself stays as it was played")
	errIsFirst   = errors.New("this is the first variation already, and the game's own move stays before it")
	errNoMove    = errors.New("there is no such move")
	errNoCommand = errors.New("there is no such command")
)

// Do carries out a command. One that it refuses changes nothing.
func (b *Board) Do(c Command) error {
	switch c.Verb {
	case Start:
		return b.goTo(0, nil)
	case Back:
		return b.goTo(b.at-1, errAtStart)
	case Next:
		return b.goTo(b.at+1, errAtEnd)
	case End:
		return b.goTo(len(b.line)-1, nil)
	case GoTo:
		return b.goTo(c.N, errNoMove)
	case Main:
		b.at = b.lastOnMainLine()
		b.takeLine(b.here())
		return nil
	case InGame:
		return b.toGame(c.N)
	case Other:
		return b.other(c.N)
	case Play:
		return b.play(b.at, c.Cells)
	case Rather:
		return b.play(b.at-1, c.Cells)
	case Promote:
		return b.promote()
	case Delete:
		return b.delete()
	case Comment:
		b.here().comment = c.Text
		b.Changes++
		return nil
	}
	return fmt.Errorf("%w as %.24q", errNoCommand, c.Verb)
}

func (b *Board) here() *node { return b.line[b.at] }

// Game returns the game as far as the board shows it.
func (b *Board) Game() game.Game { return b.here().game }

// InGame reports whether the board shows a position of the game.
func (b *Board) InGame() bool { return b.here().inGame }

// goTo goes along the line. Once it is back before a variation, the line goes on as the game does.
func (b *Board) goTo(at int, refusal error) error {
	if at < 0 || at >= len(b.line) {
		return refusal
	}
	leftVariation := false
	for ; b.at > at; b.at-- {
		leftVariation = leftVariation || b.here() != b.after(b.here().parent)
	}
	b.at = at
	if leftVariation {
		b.takeLine(b.here())
	}
	return nil
}

// after returns the node that goes on with n's line, or nil. The game's line ends with the game.
func (s *Study) after(n *node) *node {
	if next := n.next(); next != nil && (next.inGame || !n.inGame || !s.hasGame()) {
		return next
	}
	return nil
}

// takeLine has the line go through a node, whose parent is the last that it keeps, and on to an end.
func (b *Board) takeLine(n *node) {
	b.line = b.line[:n.game.Ply()-b.root.game.Ply()]
	for ; n != nil; n = b.after(n) {
		b.line = append(b.line, n)
	}
}

// lastInGame returns how many moves of the game the board shows.
func (b *Board) lastInGame() int {
	at := b.at
	for !b.line[at].inGame {
		at--
	}
	return at
}

// lastOnMainLine is lastInGame, or in a study with no game the same for its first line.
func (b *Board) lastOnMainLine() int {
	at := b.lastInGame()
	for !b.hasGame() && at < b.at && b.line[at+1] == b.line[at].next() {
		at++
	}
	return at
}

func (b *Board) toGame(moves int) error {
	if moves < 0 || moves > b.Record.Game.Ply()-b.root.game.Ply() {
		return errNoMove
	}
	if !b.line[len(b.line)-1].inGame || moves >= len(b.line) {
		b.takeLine(b.root)
	}
	b.at = moves
	return nil
}

func (b *Board) other(step int) error {
	if b.at == 0 || len(b.here().parent.children) == 1 {
		return errNoOther
	}
	siblings := b.here().parent.children
	i := slices.Index(siblings, b.here()) + max(-1, min(step, 1))
	b.takeLine(siblings[(i+len(siblings))%len(siblings)])
	return nil
}

// play makes some moves after the line's first few, and shows the first of them.
func (b *Board) play(after int, cells []game.Cell) error {
	if after < 0 || len(cells) == 0 {
		return errNoMove
	}
	trial, err := b.line[after].game.Play(cells[0])
	if err != nil {
		return err
	}
	// The engine knows nothing of a draw by repetition, which may cut its line short.
	legal := 1
	for ; legal < len(cells) && err == nil; legal++ {
		trial, err = trial.Play(cells[legal])
	}
	if err != nil {
		legal--
	}
	b.at = after + 1
	for i, c := range cells[:legal] {
		from := b.line[after+i]
		if from.child(c) == nil {
			b.Changes++
		}
		n, _ := from.play(c)
		if next := after + i + 1; next == len(b.line) || b.line[next] != n {
			b.takeLine(n)
		}
	}
	return nil
}

// promote raises the nearest move that is not the first of the variations beside it.
func (b *Board) promote() error {
	if b.here().inGame {
		return errTheGame
	}
	for n := b.here(); !n.inGame; n = n.parent {
		variations := n.parent.variations()
		if i := slices.Index(variations, n); i > 0 {
			copy(variations[1:i+1], variations[:i])
			variations[0] = n
			b.Changes++
			return nil
		}
	}
	return errIsFirst
}

func (b *Board) delete() error {
	n := b.here()
	if n.inGame {
		return errTheGame
	}
	n.parent.children = slices.DeleteFunc(n.parent.children, func(child *node) bool { return child == n })
	b.at--
	b.takeLine(n.parent)
	b.Changes++
	return nil
}

// A Place is a [Board] without its study, for a front end that keeps it between two questions.
type Place struct {
	Shared int         `json:"shared,omitempty"` // how many moves the line has in common with the game
	Rest   []game.Cell `json:"rest,omitempty"`   // its others
	At     int         `json:"at,omitempty"`
}

// Place returns where the board is.
func (b *Board) Place() Place {
	p := Place{At: b.at}
	for _, n := range b.line[1:] {
		if n.inGame {
			p.Shared++
		} else {
			p.Rest = append(p.Rest, n.cell())
		}
	}
	return p
}

// BoardAt returns a board at a place, or as near to it as the study still goes.
func BoardAt(s *Study, p Place) *Board {
	b := NewBoard(s)
	at := max(0, min(p.Shared, len(b.line)-1))
	for _, c := range p.Rest {
		n := b.line[at].child(c)
		if n == nil {
			break
		}
		at++
		if at == len(b.line) || b.line[at] != n {
			b.takeLine(n)
		}
	}
	b.at = max(0, min(p.At, len(b.line)-1))
	return b
}
