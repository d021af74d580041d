// Package child runs a program that may do anything: crash, hang, flood its output or start others.
// It holds a bounded amount of what the program writes, and ends all that the program started.
package child

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"io"
	"os"
	"os/exec"
	"time"

	"tictactoe.example/ttt.git/internal/text"
)

// A Process is a running program that answers lines with lines. It is for one goroutine.
type Process struct {
	cmd    *exec.Cmd
	in     *os.File
	lines  chan string // closed at the end of its output
	flood  bool        // that end was a line past the limit
	stderr *tail
	kill   func()
	exited chan struct{}
	done   chan struct{}
}

// Start runs a command, with no shell.
func Start(words []string) (*Process, error) {
	stderr, err := newTail()
	if err != nil {
		return nil, err
	}
	p := &Process{lines: make(chan string, 1), stderr: stderr, exited: make(chan struct{}), done: make(chan struct{})}
	p.cmd = exec.CommandContext(context.Background(), words[0], words[1:]...) // Stop ends it, with its children
	theirIn, in, errIn := os.Pipe()
	out, theirOut, errOut := os.Pipe()
	p.in = in
	p.cmd.Stdin = theirIn
	p.cmd.Stdout = theirOut
	p.cmd.Stderr = stderr.pipe
	err = cmp.Or(errIn, errOut)
	if err == nil {
		p.kill, err = startApart(p.cmd)
	}
	_ = theirIn.Close()
	_ = theirOut.Close()
	if err != nil {
		_ = in.Close()
		_ = out.Close()
		stderr.close()
		return nil, explained(err)
	}
	go p.read(out)
	go func() {
		_ = p.cmd.Wait() // ProcessState tells
		close(p.exited)
		<-p.done
		_ = out.Close()
	}()
	return p, nil
}

// explained puts advice in place of the system's refusal to run a script.
func explained(err error) error {
	if errors.Is(err, errIsAScript) {
		return errors.New(howToRunAScript)
	}
	return err
}

func (p *Process) read(out io.Reader) {
	defer close(p.lines)
	lines := bufio.NewScanner(text.WithNewlines(out))
	lines.Buffer(nil, text.MaxLine)
	for lines.Scan() {
		select {
		case p.lines <- lines.Text():
		case <-p.done:
			return
		}
	}
	p.flood = errors.Is(lines.Err(), bufio.ErrTooLong)
}

// send does not wait, since the program may not be reading. If it has gone, its silence shows that.
func (p *Process) send(lines string) {
	go func() { _, _ = p.in.WriteString(lines) }()
}

// Stop says some last words, gives the program that long to go, and then ends it and its children.
func (p *Process) Stop(farewell string, patience time.Duration) {
	go func() {
		_, _ = p.in.WriteString(farewell)
		_ = p.in.Close()
	}()
	p.AwaitExit(patience)
	p.kill()
	close(p.done)
	<-p.exited
	p.stderr.close()
}

// AwaitExit gives the program some time to end, and reports whether it has.
func (p *Process) AwaitExit(patience time.Duration) bool {
	select {
	case <-p.exited:
		return true
	case <-time.After(patience):
		return false
	}
}

// Failed reports whether a program that has been stopped had ended by itself, with a status that is not 0.
func (p *Process) Failed() bool { return p.cmd.ProcessState.Exited() && !p.cmd.ProcessState.Success() }
