package child

import (
	"bytes"
	"io"
	"os"
	"slices"
	"strings"
	"sync"
	"time"

	"tictactoe.example/ttt.git/internal/text"
)

// A tail keeps the end of what a program writes to a pipe. We can write to that too, to learn when all has been read.
type tail struct {
	pipe    *os.File      // the end to write to
	reached chan struct{} // the bookmark has been read

	mu   sync.Mutex
	kept []byte
}

const bookmark = "\x00"

func newTail() (*tail, error) {
	out, in, err := os.Pipe()
	if err != nil {
		return nil, err
	}
	t := &tail{pipe: in, reached: make(chan struct{}, 1)}
	go func() {
		defer out.Close()
		_, _ = io.Copy(t, out) // until everybody has closed the other end
	}()
	return t, nil
}

func (t *tail) Write(p []byte) (int, error) {
	const most = 16 << 10
	written := bytes.ReplaceAll(p, []byte(bookmark), nil)
	t.mu.Lock()
	defer t.mu.Unlock()
	t.kept = append(t.kept, written...)
	t.kept = slices.Delete(t.kept, 0, max(0, len(t.kept)-most))
	if len(written) < len(p) && len(t.reached) == 0 {
		t.reached <- struct{}{}
	}
	return len(p), nil
}

// catchUp waits for what the program has written so far. Its answers come by another pipe, and may be ahead.
func (t *tail) catchUp() {
	if len(t.reached) > 0 { // the program has written one itself
		<-t.reached
	}
	if _, err := t.pipe.WriteString(bookmark); err != nil {
		return // it has been closed, with all read
	}
	select {
	case <-t.reached:
	case <-time.After(time.Second):
	}
}

func (t *tail) close() {
	t.catchUp()
	_ = t.pipe.Close()
}

// LastWords returns the last few lines of the program's standard error, safe to show.
func (p *Process) LastWords() []string {
	const most = 6
	p.stderr.catchUp()
	p.stderr.mu.Lock()
	defer p.stderr.mu.Unlock()
	lines := safeLines(p.stderr.kept)
	return lines[max(0, len(lines)-most):]
}

// Notes returns what the program has written to its standard error since the last call, safe to show.
func (p *Process) Notes() []string {
	p.stderr.catchUp()
	p.stderr.mu.Lock()
	defer p.stderr.mu.Unlock()
	notes := safeLines(p.stderr.kept)
	p.stderr.kept = nil
	return notes
}

func safeLines(written []byte) (lines []string) {
	const longest = 300
	for line := range strings.Lines(string(written)) {
		switch line = text.Clean(line); {
		case strings.Trim(line, "~^") == "": // blank, or a pointer that the lost indentation would shift
		case text.Shorten(line, longest) != line:
			lines = append(lines, text.Shorten(line, longest)+"...")
		default:
			lines = append(lines, line)
		}
	}
	return lines
}
