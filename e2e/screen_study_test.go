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
