package tui

import (
	"strings"
	"testing"

	"github.com/charmbracelet/x/ansi"

	"tictactoe.example/ttt.git/internal/show/scene"
)

func TestWhereTheCursorGoes(t *testing.T) {
	for _, c := range []struct{ why, game, moves, keys, want string }{
		{"it begins in the middle", "15x15", "", "", "h8"},
		{"or beside it, if that is taken", "3x3", "b2", "", "b1"},
		{"it stops at an edge", "3x3", "", "left left left up up", "a1"},
		{"it passes over no mark", "3x3", "b2", "down", "b2"},
		{"End goes along the row", "15x15", "", "up end", "o7"},
		{"Page Up goes along the column", "15x15", "", "pgup", "h1"},
		{"it goes to the board that a move sends to", "ultimate", "d4", "", "b2"},
		{"and keeps within it", "ultimate", "d4", "right right right down down", "c3"},
	} {
		b := scene.BoardToPlay(played(t, c.game, c.moves), false)
		cursor := newCursor(b)
		for key := range strings.FieldsSeq(c.keys) {
			cursor.steer(key, b)
		}
		if got := b.Cell(cursor.cell).Name; got != c.want {
			t.Errorf("%s: on %s, want %s", c.why, got, c.want)
		}
	}
}

func TestBracketsComeInPairsOnTheCompactGrid(t *testing.T) {
	g := played(t, "20x20", "j10")
	look := newLook(false)
	for at, want := range map[string]string{
		"h10": "[·]·(X)· ·",
		"i10": " ·[·]X · ·",
		"j10": " · ·[X]· ·",
		"k10": " · · X[·]·",
		"i9":  " · ·(X)· ·",
	} {
		b := newBoard(scene.BoardToPlay(g, false))
		b.cursor, _ = g.Start().Rules().ParseCell(at)
		row := b.at(scale{size: size{1, 1}}).draw(&look)[10]
		if !strings.Contains(ansi.Strip(row), want) {
			t.Errorf("with the cursor on %s: %s", at, row)
		}
		underlined := ink{mark: g.Position().Turn().Other(), bold: true, underline: true}
		if !strings.Contains(row, underlined.on("X")) {
			t.Errorf("with the cursor on %s, nothing shows the last move: %q", at, row)
		}
	}
}
