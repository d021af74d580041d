package check

import (
	"os"
	"slices"
	"strings"
	"unicode"

	"github.com/charmbracelet/x/ansi"

	"tictactoe.example/ttt.git/internal/play/paste"
	"tictactoe.example/ttt.git/internal/text"
)

// mostLines of a reply are read: its last.
const mostLines = 200

// A reply is what the program did after a line was typed.
type reply struct {
	typed  []string // in this run so far
	lines  []string
	boards []board
	exit   *os.ProcessState // or nil
	stuck  bool             // it worked or wrote without end
}

func read(shown string) (said reply) {
	lines := strings.Split(strings.ReplaceAll(ansi.Strip(shown), "\r", ""), "\n")
	lines = lines[max(0, len(lines)-mostLines):]
	for len(lines) > 0 && strings.TrimSpace(lines[len(lines)-1]) == "" {
		lines = lines[:len(lines)-1]
	}
	said.lines = lines
	for _, position := range paste.Find(lines) {
		said.boards = append(said.boards, board(strings.ReplaceAll(position, "/", "")))
	}
	return said
}

// board returns the last board that has a mark. One with none may be a key to the cells.
func (r reply) board() board {
	for _, b := range slices.Backward(r.boards) {
		if b != empty {
			return b
		}
	}
	return empty
}

// isLast reports whether the program takes no more entries.
func (r reply) isLast() bool { return r.exit != nil || r.stuck }

var trace = text.Pattern(`Traceback|Exception|Error\b|panic:|panicked`)

// crashed reports whether the program has failed. Its status alone does not show that, where it has said or may think
// that the game is over: many a main function returns whatever it happens to hold.
func (r reply) crashed(over bool) bool {
	if r.exit == nil || r.exit.Success() {
		return false
	}
	return !r.exit.Exited() || slices.ContainsFunc(r.lines, trace().MatchString) || !over && r.result() == unsaid
}

// prompt returns the last line, without what changes from turn to turn.
func (r reply) prompt() string {
	if len(r.lines) == 0 {
		return ""
	}
	return strings.Map(func(c rune) rune {
		if unicode.IsDigit(c) || unicode.IsSpace(c) || strings.ContainsRune("xoXO._-", c) {
			return -1
		}
		return c
	}, r.lines[len(r.lines)-1])
}

// output returns the last few lines, safe to show.
func (r reply) output() (lines []string) {
	const most, longest = 16, 100
	for _, line := range r.lines {
		safe := strings.Map(func(c rune) rune {
			if unicode.IsGraphic(c) {
				return c
			}
			return ' '
		}, line)
		if safe = strings.TrimRight(safe, " "); safe != "" {
			lines = append(lines, ansi.Truncate(safe, longest, "..."))
		}
	}
	lines = slices.CompactFunc(lines, func(a, b string) bool { return r.stuck && a == b })
	return lines[max(0, len(lines)-most):]
}

func (r reply) fault(kind Kind, happened, expected string) error {
	return &Fault{kind, append([]string{}, r.typed...), happened, expected, r.output()}
}

func (r reply) doubt(reason string) *Doubt {
	return &Doubt{Reason: reason, Typed: r.typed, Output: r.output()}
}
