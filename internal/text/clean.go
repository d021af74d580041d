// Package text reads what people type, and makes it safe to show.
package text

import (
	"strings"
	"unicode"
)

// Clean returns s as one line that a terminal can only print: without escape
// sequences, control codes and direction overrides, with each run of spaces as
// one space, and trimmed. Bytes that are not UTF-8 become U+FFFD.
func Clean(s string) string {
	if isPlainWord(s) {
		return s
	}
	s = strings.Map(func(r rune) rune {
		switch {
		case unicode.IsSpace(r):
			return ' '
		case unicode.IsControl(r), unicode.Is(unicode.Bidi_Control, r), r == '\uFEFF', r == '\u200B':
			return -1
		}
		return r
	}, dropSequences(s))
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

// dropSequences removes what colours and arrow keys send (ESC [ ... letter),
// so that no stray "[31m" is left once the ESC has gone.
func dropSequences(s string) string {
	var kept strings.Builder
	for {
		before, rest, found := strings.Cut(s, "\x1b[")
		kept.WriteString(before)
		end := strings.IndexFunc(rest, func(r rune) bool { return r < ' ' || r > '?' })
		if !found || end < 0 {
			return kept.String()
		}
		if rest[end] >= '@' && rest[end] <= '~' {
			end++
		}
		s = rest[end:]
	}
}
