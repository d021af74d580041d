package child

import (
	"context"
	"io"
	"os"
	"os/exec"
	"sync"
	"time"
)

// mostShown is how many bytes a program may write to its terminal.
const mostShown = 256 << 10

// A Terminal is a program that runs as if a person sat at it, and so holds no prompt back.
type Terminal struct {
	cmd    *exec.Cmd
	screen *os.File
	kill   func()
	exited chan struct{} // closed when it has gone, and what it wrote has been read

	mu    sync.Mutex
	shown []byte
}

// StartOnTerminal runs a command, with no shell, on a terminal of its own.
func StartOnTerminal(words []string) (t *Terminal, err error) {
	t = &Terminal{exited: make(chan struct{})}
	t.cmd = exec.CommandContext(context.Background(), words[0], words[1:]...) // Stop ends it, with its children
	t.cmd.Env = append(os.Environ(), "TERM=dumb")
	t.screen, t.kill, err = startOnTerminal(t.cmd)
	if err != nil {
		return nil, explained(err)
	}
	read := make(chan struct{})
	go func() {
		defer close(read)
		_, _ = io.CopyN(t, t.screen, mostShown) // it fails when the program has gone
	}()
	go func() {
		defer close(t.exited)
		_ = t.cmd.Wait() // ProcessState tells
		select {
		case <-read:
		case <-time.After(afterthought): // a child of the program holds the terminal
		}
	}()
	return t, nil
}

// Write adds to what the terminal shows.
func (t *Terminal) Write(p []byte) (int, error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.shown = append(t.shown, p...)
	return len(p), nil
}

// Shown returns all that the terminal has shown from some byte on, with the echo of what was typed.
func (t *Terminal) Shown(from int) (text string, flooded bool) {
	t.mu.Lock()
	defer t.mu.Unlock()
	return string(t.shown[from:]), len(t.shown) == mostShown
}

// Type types a line, and returns how many bytes had been shown before. If the program has gone, Exit tells.
func (t *Terminal) Type(line string) int {
	t.mu.Lock()
	defer t.mu.Unlock()
	_, _ = t.screen.WriteString(line + "\r")
	return len(t.shown)
}

// Working reports whether the program is known to be using a processor, or waiting for one.
func (t *Terminal) Working() bool { return isWorking(t.cmd.Process.Pid) }

// Exit returns how the program ended, or nil if it has not.
func (t *Terminal) Exit() *os.ProcessState {
	select {
	case <-t.exited:
		return t.cmd.ProcessState
	default:
		return nil
	}
}

// Stop ends the program and its children.
func (t *Terminal) Stop() {
	t.kill()
	<-t.exited
	_ = t.screen.Close()
}
