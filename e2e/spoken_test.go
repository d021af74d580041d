package e2e

import (
	"strings"
	"testing"
)

func TestASpokenGameIsBrief(t *testing.T) {
	t.Parallel()
	const moves = "h8 i9 h9 h10 g8 f8 i8 j8 g10 j7 g9 g7 g11 k7 g12"
	input := "Ann\nBob\n" + strings.ReplaceAll(moves, " ", "\n")
	out := piped(t, t.TempDir(), input, "--board", "15x15", "--style", "spoken")
	perMove := len(out) / len(strings.Fields(moves))
	t.Log(perMove, "characters a move")
	if perMove >= 80 || !strings.Contains(out, "The line is g8, g9, g10, g11 and g12.") {
		t.Error(out)
	}
}

func TestASpokenGameByLink(t *testing.T) {
	t.Parallel()
	ann := start(t, t.TempDir(), "host", anyPort, "-x", "Ann", "--style", "spoken")
	bob := start(t, t.TempDir(), "join", ann.url(), "-o", "Bob", "--style", "spoken")
	ann.say("top left", "top", "top right")
	bob.say("left", "threats", "centre")
	bob.wins("Ann")
	bob.see(`(?s)^[^|]*Ann plays 2, top\..*X threatens to win on 3\.[^|]*The line is 1, 2 and 3\.[^|]*$`)
}
