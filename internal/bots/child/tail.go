package child

import (
	"slices"
	"strings"
	"sync"

	"tictactoe.example/ttt.git/internal/text"
)

// A tail keeps the end of what is written to it.
type tail struct {
	mu   sync.Mutex
	kept []byte
}

func (t *tail) Write(p []byte) (int, error) {
	const most = 4 << 10
	t.mu.Lock()
	defer t.mu.Unlock()
	t.kept = append(t.kept, p[max(0, len(p)-most):]...)
	t.kept = slices.Delete(t.kept, 0, max(0, len(t.kept)-most))
	return len(p), nil
}

// LastWords returns the last few lines of the program's standard error, safe to show.
func (p *Process) LastWords() (lines []string) {
	const most, longest = 6, 300
	p.stderr.mu.Lock()
	defer p.stderr.mu.Unlock()
	for line := range strings.Lines(string(p.stderr.kept)) {
		switch line = text.Clean(line); {
		case strings.Trim(line, "~^") == "": // blank, or a pointer that the lost indentation would shift
		case text.Shorten(line, longest) != line:
			lines = append(lines, text.Shorten(line, longest)+"...")
		default:
			lines = append(lines, line)
		}
	}
	return lines[max(0, len(lines)-most):]
}
