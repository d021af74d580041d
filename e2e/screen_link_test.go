//go:build unix

package e2e

import (
	"regexp"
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
