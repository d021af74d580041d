//go:build unix

package e2e

import (
	"path/filepath"
	"testing"
)

func TestTheStudyBoardInFullScreen(t *testing.T) {
	t.Parallel()
	out := filepath.Join(t.TempDir(), "out.sgf")
	term := openTerminal(t, 80, 24, command(t, t.TempDir(), "study", writeText(t, "1 5 9 3 7 4 8"), "--out", out))
	term.see("The game turned here", "X wins in 3")
	for _, step := range []struct{ keys, shows string }{
		{"y", "1 Draw"},
		{"f", "Variation, move 5"},
		{"g", "Move 3 of 7"},
		{"7", "Variation, move 4  O 7"},
		{"+", "7(3)(2)"},
		{"p", "A practice game from here"},
		{enter, "practice"},
		{"\x1b", "Variation, move 4  O 7"},
		{"\x1b[H", "1 mistake"},
	} {
		term.press(step.keys)
		term.see(step.shows)
	}
	matches(t, readText(t, out), `(?s)\(;W\[ca\].*\(;W\[ac\]\).*\(;W\[ba\];B\[bc\]`)
}

func TestVariationsAreThereNextTime(t *testing.T) {
	t.Parallel()
	home := t.TempDir()
	term := openTerminal(t, 80, 24, command(t, home, "-x", "Ann", "-o", "Bob"))
	term.see("Ann is to move")
	term.press("14253v")
	term.see("The game turned")
	term.press("y")
	term.see("Variation, move 2  O 5")

	later := openTerminal(t, 80, 24, command(t, home, "study", "--plain"))
	later.see("Move or word")
	later.press("next\r")
	later.see("Tried here: 4 and 5.")
	later.press("play\r")
	later.see("Type quit to come back")
	later.press("quit\rsummary\rmoves\r")
	later.see("2: 4 (or 5)")
}
