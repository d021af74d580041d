package game

import (
	"strings"
	"unicode"
)

// This file evens out the ways in which people type the same thing.

// fold returns text trimmed, in lower case, with full-width characters narrow.
func fold(text string) string {
	return strings.Map(func(r rune) rune {
		if r >= '！' && r <= '～' {
			r += '!' - '！'
		}
		return unicode.ToLower(r)
	}, trim(text))
}

func trim(text string) string { return strings.TrimFunc(text, isSpace) }

// isSpace also counts the byte order mark and the zero-width space.
func isSpace(r rune) bool { return unicode.IsSpace(r) || r == '\uFEFF' || r == '\u200B' }

func isSeparator(r rune) bool { return isSpace(r) || r == ',' || r == ';' }

func isNumber(s string) bool {
	for i := range len(s) {
		if s[i] < '0' || s[i] > '9' {
			return false
		}
	}
	return s != ""
}

// number returns the value of a string of digits. One that is too big for any
// board stays too big, and never wraps around.
func number(digits string) int {
	const tooBig = 1 << 20
	n := 0
	for i := range len(digits) {
		n = min(n*10+int(digits[i]-'0'), tooBig)
	}
	return n
}
