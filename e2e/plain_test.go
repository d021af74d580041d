//go:build unix

package e2e

import (
	"os"
	"strings"
	"testing"
)

func TestPlainRematchSwapsMarksAndKeepsScore(t *testing.T) {
	t.Parallel()
	term := openTerminal(t, 80, 150, command(t, t.TempDir(), "--plain", "-x", "Ann", "-o", "Bob"))
	term.see("Type help", "Ann please select")
	term.press("1\n4\n2\n5\n3\n6\n")
	term.see("Congratulations Ann", "Score: Ann 1, Bob 0, 0 draws", "answer y or n")
	term.press("y\n")
	term.see("Bob goes first, please select a tile\n\n1 | 2 | 3\n- + - + -\n4 | 5 | 6")
	term.press("resign\n")
	term.see("Score: Bob 0, Ann 2, 0 draws")
	term.press("n\n")
	term.exits(0)
}

func TestPlainAsksBothForADraw(t *testing.T) {
	t.Parallel()
	cmd := command(t, t.TempDir(), "--plain", "-x", "Ann", "-o", "Bob", "--variant=vanishing")
	term := openTerminal(t, 80, 150, cmd)
	term.press("5\ndraw\n")
	term.see("Do you both agree")
	term.press("n\n1\n")
	term.see("The game goes on", "o | 2 | 3")
	term.press("draw\nY\n")
	term.see("Score: Ann 0, Bob 0, 1 draw")
}

func TestPlainColour(t *testing.T) {
	t.Parallel()
	for env, want := range map[string]struct{ colour, reverse bool }{
		"NO_COLOR=": {true, true}, "NO_COLOR=please": {false, true}, "TERM=dumb": {false, false},
	} {
		cmd := command(t, t.TempDir(), "--style", "classic", "--from", "xxx/oo./...")
		cmd.Env = append(cmd.Env, env)
		term := openTerminal(t, 80, 24, cmd)
		term.see("Congratulations X!")
		screen := term.styled()
		if strings.Contains(screen, "38;5;") != want.colour || strings.Contains(screen, ";7") != want.reverse {
			t.Errorf("with %s: %q", env, screen)
		}
	}
}

func TestPlainInterrupt(t *testing.T) {
	t.Parallel()
	term := openTerminal(t, 80, 24, command(t, t.TempDir(), "--plain"))
	term.see("player 1")
	term.press("\x03")
	term.exits(130)
}

func TestClosedOutputIsQuiet(t *testing.T) {
	t.Parallel()
	r, w, err := os.Pipe()
	if err != nil {
		t.Fatal(err)
	}
	_ = r.Close()
	var stderr strings.Builder
	cmd := command(t, t.TempDir())
	cmd.Stdin, cmd.Stdout, cmd.Stderr = strings.NewReader("a\nb\n5\n"), w, &stderr
	if err := cmd.Run(); err == nil || stderr.Len() > 0 {
		t.Errorf("ended with %v, and said %q", err, &stderr)
	}
}
