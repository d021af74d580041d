package child

import (
	"slices"
	"strings"
	"sync"
	"time"

	"tictactoe.example/ttt.git/internal/text"
)

// A tail keeps the end of what is written to it.
type tail struct {
	mu   sync.Mutex
	kept []byte
	used bool
}

func (t *tail) Write(p []byte) (int, error) {
	const most = 16 << 10
	t.mu.Lock()
	defer t.mu.Unlock()
	t.used = true
	t.kept = append(t.kept, p[max(0, len(p)-most):]...)
	t.kept = slices.Delete(t.kept, 0, max(0, len(t.kept)-most))
	return len(p), nil
}

// LastWords returns the last few lines of the program's standard error, safe to show.
func (p *Process) LastWords() []string {
	const most = 6
	p.stderr.mu.Lock()
	defer p.stderr.mu.Unlock()
	lines := safeLines(p.stderr.kept)
	return lines[max(0, len(lines)-most):]
}

// Notes returns what the program has written to its standard error since the last call, safe to show.
func (p *Process) Notes() []string {
	const onTheWay = 5 * time.Millisecond // its answers come by another pipe, and may be ahead
	p.stderr.mu.Lock()
	used := p.stderr.used
	p.stderr.mu.Unlock()
	if used {
		time.Sleep(onTheWay)
	}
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
