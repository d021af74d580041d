//go:build unix

package e2e

import (
	"errors"
	"os"
	"regexp"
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

func TestANameLikeTheComputersIsAskedAgain(t *testing.T) {
	t.Parallel()
	term := openTerminal(t, 100, 100, command(t, t.TempDir(), "--plain"))
	term.press("easy\neasy\ncomputer hard\ncomputer:hard\n")
	term.see("For the computer, type computer:hard.", "Welcome easy and Computer (hard).")
}

func TestALessonAnswersQuestionsBeforeItGoesOn(t *testing.T) {
	t.Parallel()
	term := openTerminal(t, 200, 100, command(t, t.TempDir(), "learn", "1", "--style=spoken"))
	term.press("3\nlast\n")
	eventually(t, func() error {
		if said := term.text(); strings.Count(said, "Press Enter to") != 2 {
			return errors.New(said)
		}
		return nil
	})
}

func TestAHostComesBackToTheGameThatWasAgreed(t *testing.T) {
	t.Parallel()
	home := t.TempDir()
	host := func(address string, game ...string) *terminal {
		args := append([]string{"host", "--addr", address, "--plain", "-x", "Ann"}, game...)
		return openTerminal(t, 200, 200, command(t, home, args...))
	}
	ann := host("127.0.0.1:0", "--variant=vanishing")
	ann.see("http://")
	found := regexp.MustCompile(`http://(\S+)/g/\S+`).FindStringSubmatch(ann.text())
	link, address := found[0], found[1]
	bob := openTerminal(t, 200, 200, command(t, t.TempDir(), "join", link, "--plain", "-o", "Bob"))
	ann.see("Ann please select")
	ann.press("resign\nrematch 4x4\n")
	bob.see("Play that")
	bob.press("y\nb2\n")
	ann.see("Bob plays b2")
	ann.press("quit\n")
	ann.exits(0)

	ann = host(address, "--variant=vanishing")
	ann.see("under the same link", "It is Ann's turn")
	ann.press("quit\n")
	ann.exits(0)

	ann = host(address, "--variant=ultimate")
	ann.see("Your game of 4x4, 4 in a row is unfinished")
	ann.press("n\n")
	ann.see("under the same link", "It is Ann's turn")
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
