//go:build unix

package e2e

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"syscall"
	"testing"
)

func TestByLinkInBothFrontEnds(t *testing.T) {
	t.Parallel()
	ann := openTerminal(t, 80, 24, command(t, t.TempDir(), "host", anyPort, "-x", "Ann"))
	ann.see("Send this link", "█ ▄▄▄▄▄ █", "Waiting for a friend")
	link := regexp.MustCompile(`http://\S+`).FindString(ann.text())
	bob := openTerminal(t, 80, 200, command(t, t.TempDir(), "join", link, "--plain"))
	bob.press("Bob\n")
	bob.see("Welcome Ann and Bob")
	ann.see("Your turn, Ann")
	ann.press("5")
	ann.see("Bob is to move")
	ann.press("u")
	bob.see("Ann plays 5", "Ann asks to take back a move. Type yes or no.")
	bob.press("yes\n")
	ann.see("Your turn, Ann")
	ann.press("gg")
	bob.see("Ann resigns", "Play again")
	bob.press("y\n")
	ann.see("Bob asks for a rematch")
	ann.press("r")
	bob.see("Bob goes first")
	bob.press("quit\n")
	ann.see("Bob has left")
}

func TestServeShutsDownCleanly(t *testing.T) {
	t.Parallel()
	server := start(t, t.TempDir(), "serve", anyPort)
	start(t, t.TempDir(), "join", server.url(), "-x", "Ann").url()
	_ = server.cmd.Process.Signal(syscall.SIGTERM)
	if err := server.cmd.Wait(); err != nil {
		t.Error(err)
	}
	server.see("msg=stopped")
}

// annHostsBob seats Ann in full screen, with her games in home, and Bob in the dialogue. It
// waits for his first view, since he is told only of the moves that come after it.
func annHostsBob(t *testing.T, home string) (ann, bob *terminal, link string) {
	t.Helper()
	ann = openTerminal(t, 80, 24, command(t, home, "host", anyPort, "-x", "Ann"))
	ann.see("Waiting for a friend")
	link = regexp.MustCompile(`http://\S+`).FindString(ann.text())
	bob = openTerminal(t, 80, 200, command(t, t.TempDir(), "join", link, "--plain", "-o", "Bob"))
	bob.see("Welcome Ann and Bob")
	return ann, bob, link
}

func TestBetweenRematches(t *testing.T) {
	t.Parallel()
	home := t.TempDir()
	ann, bob, link := annHostsBob(t, home)
	ann.see("Your turn, Ann")
	ann.press("gg")
	ann.see("Ann resigns")
	bob.see("Ann resigns") // so his stream is open, and he will hear her go
	ann.press("q")
	ann.exits(0)
	bob.see("The host has quit")

	ann = openTerminal(t, 80, 24, command(t, home, "host", addressOf(link)))
	ann.see("Ann resigns")
	ann.press("r")
	bob.see("Ann asks for a rematch")
	bob.press("n\n")
	bob.exits(0)
	ann.see("Bob has left")
	if strings.Contains(ann.text(), "You have asked") {
		t.Error("the request still stands:\n", ann.text())
	}
}

func TestServeOpensABrowser(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	for _, opener := range []string{"xdg-open", "open"} {
		_ = os.WriteFile(filepath.Join(dir, opener), []byte("#!/bin/sh\necho \"$1\" >\"$PATH/opened\"\n"), 0o700)
	}
	cmd := command(t, dir, "serve", anyPort, "--open")
	cmd.Env = append(cmd.Env, "PATH="+dir)
	term := openTerminal(t, 80, 24, cmd)
	eventually(t, func() error {
		opened, _ := os.ReadFile(filepath.Join(dir, "opened"))
		if url := strings.TrimSpace(string(opened)); url == "" || !strings.Contains(term.text(), "Listening on "+url) {
			return fmt.Errorf("opened %q", url)
		}
		return nil
	})
}

func TestARequestIsSeenInTheReviewAndAnsweredWithY(t *testing.T) {
	t.Parallel()
	ann, bob, _ := annHostsBob(t, t.TempDir())
	ann.see("Your turn, Ann")
	ann.press("5")
	bob.see("Ann plays 5")
	bob.press("1\nundo\n")
	ann.see("Bob asks to take back")
	ann.press("y")
	bob.see("Agreed: 1 move taken back.")
	bob.press("resign\n")
	ann.see("Bob resigns")
	ann.press("v")
	ann.see("Review")
	bob.press("y\n")
	ann.see("Bob asks for a rematch")
	ann.press("v")
	ann.see("Bob resigns", "Press r")
	ann.press("y")
	bob.see("Bob goes first")
	ann.see("Bob is to move")
	ann.press("q")
	ann.see("run the same command again")
}

func TestATableGoesOnToAnotherGame(t *testing.T) {
	t.Parallel()
	server := start(t, t.TempDir(), "serve", anyPort)
	b := openBrowser(t, server.url())
	ann := openTerminal(t, 80, 40, command(t, t.TempDir(), "join", b.invite("Bob"), "-o", "Ann", "--plain"))
	b.play("a1")
	ann.see("Bob plays 1")
	ann.press("resign\r")
	ann.see("For another game")
	ann.press("rematch ultimate\r")
	b.see("Ann asks to play Ultimate")
	b.click("#accept")
	ann.see("The game is now Ultimate")
	b.count("[data-cell]", 81)
}
