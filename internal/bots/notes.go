package bots

import (
	"strings"

	"tictactoe.example/ttt.git/internal/play/match"
)

// A noter is a mover that has more to say than its moves.
type noter interface{ Notes() []string }

// NotesOf returns what a mover has written to its standard error since the last call, if it is a program.
func NotesOf(mover match.Mover) []string {
	if n, ok := mover.(noter); ok {
		return n.Notes()
	}
	return nil
}

// Quoted sets a program's own lines apart from ours. Each follows a line break.
func Quoted(lines []string) string {
	var b strings.Builder
	for _, line := range lines {
		b.WriteString("\n  > " + line)
	}
	return b.String()
}
