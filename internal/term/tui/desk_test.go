package tui

import (
	"strings"
	"testing"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"

	"tictactoe.example/ttt.git/game"
	"tictactoe.example/ttt.git/internal/learn/study"
	"tictactoe.example/ttt.git/internal/play/match"
	"tictactoe.example/ttt.git/internal/play/setup"
)

// played returns a game by its name, after some moves.
func played(t *testing.T, name, moves string) game.Game {
	t.Helper()
	rules, err := setup.ParseGame(name)
	if err != nil {
		t.Fatal(err)
	}
	g := game.NewGame(rules.Start())
	for move := range strings.FieldsSeq(moves) {
		cell, _ := rules.ParseCell(move)
		if g, err = g.Play(cell); err != nil {
			t.Fatal(err)
		}
	}
	return g
}

// A desk is the model with somebody at its keyboard. No background work is run, so that each test is of one decision.
type desk struct {
	*model
	t *testing.T
}

func newDesk(t *testing.T) desk {
	m := &model{ctx: t.Context(), look: newLook(false), window: size{80, 24}}
	m.KeptBoard = func(b *study.Board) (*study.Board, func() error) { return b, func() error { return nil } }
	m.Library = func() ([]Saved, []error) { return nil, nil }
	m.Open = func(s match.State) match.Table { return match.NewLoop(match.View{State: s}, nil, nil) }
	return desk{m, t}
}

// seat has Ann and Bob go on with a game.
func (d desk) seat(g game.Game) *play {
	p := newPlay(d.model, d.Open(match.Resume(game.Record{X: "Ann", O: "Bob", Game: g})))
	d.show(p)
	return p
}

var namedKeys = map[string]rune{
	"enter": tea.KeyEnter, "esc": tea.KeyEscape, "backspace": tea.KeyBackspace, "tab": tea.KeyTab,
	"left": tea.KeyLeft, "right": tea.KeyRight, "up": tea.KeyUp, "down": tea.KeyDown,
	"home": tea.KeyHome, "end": tea.KeyEnd, "pgup": tea.KeyPgUp,
}

func keyNamed(name string) tea.KeyPressMsg {
	if code, ok := namedKeys[name]; ok {
		return tea.KeyPressMsg{Code: code}
	}
	if letter, ok := strings.CutPrefix(name, "ctrl+"); ok {
		return tea.KeyPressMsg{Code: rune(letter[0]), Mod: tea.ModCtrl}
	}
	return tea.KeyPressMsg{Code: []rune(name)[0], Text: name}
}

// types presses keys, whose names are parted by spaces.
func (d desk) types(keys string) {
	for name := range strings.FieldsSeq(keys) {
		d.View()
		d.Update(keyNamed(name))
	}
}

// sees checks that the screen shows some words, however they are wrapped or set beside the board.
func (d desk) sees(words string) {
	d.t.Helper()
	screen := ansi.Strip(d.View().Content)
	rest := screen
	for word := range strings.FieldsSeq(words) {
		var found bool
		if _, rest, found = strings.Cut(rest, word); !found {
			d.t.Fatalf("no %q in:\n%s", words, screen)
		}
	}
}

// movesOf names the moves of a game.
func movesOf(g game.Game) string {
	var names []string
	for _, c := range g.Moves() {
		names = append(names, g.Start().Rules().CellName(c))
	}
	return strings.Join(names, " ")
}
