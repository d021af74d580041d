// Package e2e tests the real binary from outside, as its users meet it.
package e2e

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"testing"
	"time"
)

const module = "tictactoe.example/ttt.git/"

// binary is the path of the program under test.
var binary string

// patience bounds every wait. It is long so that a busy machine fails no test.
const patience = 30 * time.Second

func TestMain(m *testing.M) {
	dir, err := os.MkdirTemp("", "tictactoe-e2e")
	if err == nil {
		binary = filepath.Join(dir, "tictactoe")
		if runtime.GOOS == "windows" {
			binary += ".exe"
		}
		err = build(binary, "../cmd/tictactoe")
	}
	code := 1
	if err == nil {
		code = m.Run()
		stopChromium()
	} else {
		fmt.Fprintln(os.Stderr, err)
	}
	_ = os.RemoveAll(dir)
	os.Exit(code)
}

func build(to, from string) error {
	// The test cache sees only the files that this process touches. Looking at
	// the sources makes a change to them run these tests again.
	for _, dir := range []string{"../cmd", "../game", "../engine", "../internal"} {
		_ = filepath.Walk(dir, func(string, os.FileInfo, error) error { return nil })
	}
	cmd := exec.CommandContext(context.Background(), "go", "build", "-ldflags=-w", "-o", to, from)
	if out, err := cmd.CombinedOutput(); err != nil {
		return fmt.Errorf("go build: %w\n%s", err, out)
	}
	return nil
}

// command prepares a run of the program that keeps its games in home, and is
// killed when the test ends.
func command(t testing.TB, home string, args ...string) *exec.Cmd {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), binary, args...)
	cmd.Env = append(os.Environ(), "TICTACTOE_HOME="+home, "TERM=xterm-256color", "LC_ALL=C.UTF-8", "NO_COLOR=")
	return cmd
}

// eventually waits until check returns nil. It checks less often as the wait grows, to leave the
// processor to what it waits for.
func eventually(t testing.TB, check func() error) {
	t.Helper()
	for began := time.Now(); ; time.Sleep(min(5*time.Millisecond+time.Since(began)/4, 50*time.Millisecond)) {
		err := check()
		if err == nil {
			return
		}
		if time.Since(began) > patience {
			t.Fatal(err)
		}
	}
}
