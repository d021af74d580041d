// Package text reads what people type, and makes it safe to show.
package text

import (
	"strings"
	"unicode"

	"github.com/charmbracelet/x/ansi"
)

// Clean returns s as one line that a terminal can only print: without escape
// sequences, control codes and direction overrides, with each run of spaces as
// one space, and trimmed. Bytes that are not UTF-8 become U+FFFD.
func Clean(s string) string {
	if isPlainWord(s) {
		return s
	}
	s = string([]rune(s)) // Strip would drop a bad byte, or take it for the start of a sequence
	s = strings.Map(func(r rune) rune {
		switch {
		case unicode.IsSpace(r):
			return ' '
		case unicode.IsControl(r), unicode.Is(unicode.Bidi_Control, r), r == '\uFEFF', r == '\u200B':
			return -1
		}
		return r
	}, ansi.Strip(s))
	return strings.Join(strings.Fields(s), " ")
}

// Shorten returns at most limit characters of s.
func Shorten(s string, limit int) string {
	for i := range s {
		if limit <= 0 {
			return s[:i]
		}
		limit--
	}
	return s
}

func isPlainWord(s string) bool {
	return !strings.ContainsFunc(s, func(r rune) bool { return r <= ' ' || r > '~' })
}
