package cli

import (
	"fmt"
	"time"
)

// progress returns a function that keeps one line of progress on standard error during long work,
// if that is a terminal, and one that erases the line. The text is asked for only when it is shown.
func (a *app) progress() (show func(line func() string), erase func()) {
	const interval = 300 * time.Millisecond
	shown, width, live := time.Now(), 0, isTerminal(a.stderr)
	show = func(line func() string) {
		if live && time.Since(shown) >= interval {
			shown = time.Now()
			width, _ = fmt.Fprintf(a.stderr, "\r%-*s", width-1, line())
		}
	}
	return show, func() {
		if width > 0 {
			_, _ = fmt.Fprintf(a.stderr, "\r%*s\r", width+len("^C"), "")
			width = 0
		}
	}
}
