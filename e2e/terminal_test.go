//go:build unix

package e2e

import (
	"fmt"
	"io"
	"os"
	"os/exec"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/charmbracelet/x/ansi"
	"github.com/charmbracelet/x/vt"
	"github.com/creack/pty"
	xterm "golang.org/x/term"
)

// A terminal is the program on a pty, with an emulator as its screen.
type terminal struct {
	t        *testing.T
	cmd      *exec.Cmd
	pty, tty *os.File
	exited   chan struct{}
	found    xterm.State // the settings before the program ran

	mu     sync.Mutex
	screen *vt.Emulator
	modes  map[ansi.Mode]bool
}

func openTerminal(t *testing.T, width, height int, cmd *exec.Cmd) *terminal {
	t.Helper()
	term := &terminal{
		t:      t,
		cmd:    cmd,
		exited: make(chan struct{}),
		screen: vt.NewEmulator(width, height),
		modes:  map[ansi.Mode]bool{},
	}
	term.screen.SetCallbacks(vt.Callbacks{
		EnableMode:  func(m ansi.Mode) { term.modes[m] = true },
		DisableMode: func(m ansi.Mode) { term.modes[m] = false },
	})
	var err error
	term.pty, term.tty, err = pty.Open()
	if err != nil {
		t.Fatal(err)
	}
	found, err := xterm.GetState(int(term.pty.Fd()))
	if err != nil {
		t.Fatal(err)
	}
	term.found = *found
	term.resize(width, height)
	cmd.Stdin, cmd.Stdout, cmd.Stderr = term.tty, term.tty, term.tty
	cmd.SysProcAttr = &syscall.SysProcAttr{Setsid: true, Setctty: true}
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	go func() { _, _ = io.Copy(term, term.pty) }()
	go func() { _, _ = io.Copy(term.pty, term.screen) }() // the emulator hangs unless its replies are read
	go func() {
		_ = cmd.Wait()
		close(term.exited)
	}()
	t.Cleanup(func() {
		<-term.exited
		_ = term.tty.Close()
		_ = term.pty.Close()
	})
	return term
}

func (term *terminal) Write(p []byte) (int, error) {
	term.mu.Lock()
	defer term.mu.Unlock()
	return term.screen.Write(p)
}

func (term *terminal) resize(width, height int) {
	term.mu.Lock()
	defer term.mu.Unlock()
	term.screen.Resize(width, height)
	if err := pty.Setsize(term.pty, &pty.Winsize{Cols: uint16(width), Rows: uint16(height)}); err != nil {
		term.t.Fatal(err)
	}
}

func (term *terminal) text() string {
	term.mu.Lock()
	defer term.mu.Unlock()
	return term.screen.String()
}

func (term *terminal) styled() string {
	term.mu.Lock()
	defer term.mu.Unlock()
	return term.screen.Render()
}

func (term *terminal) press(keys string) {
	term.t.Helper()
	if _, err := term.pty.WriteString(keys); err != nil {
		term.t.Fatal(err)
	}
}

// see waits until the screen shows all the texts.
func (term *terminal) see(texts ...string) {
	term.t.Helper()
	eventually(term.t, func() error {
		screen := term.text()
		for _, text := range texts {
			if !strings.Contains(screen, text) {
				return fmt.Errorf("no %q on the screen:\n%s", text, screen)
			}
		}
		return nil
	})
}

func (term *terminal) exits(status int) {
	term.t.Helper()
	select {
	case <-term.exited:
	case <-time.After(patience):
		term.t.Fatalf("still running:\n%s", term.text())
	}
	if got := term.cmd.ProcessState.ExitCode(); got != status {
		term.t.Fatalf("exit status %d, want %d:\n%s", got, status, term.text())
	}
}
