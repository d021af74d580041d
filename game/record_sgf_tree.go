package game

import (
	"cmp"
	"errors"
	"strings"
	"unicode"
	"unicode/utf8"
)

// This file takes the text of SGF apart.

// An sgfProperty is one value of a property, which may have several.
type sgfProperty struct {
	name string
	snippet
}

// mainLine returns the properties up to the first ")", which are those of the main line. It reads
// on to the end, to see that the file is whole and holds one game.
func mainLine(text string) (properties []sgfProperty, err error) {
	at := snippet{line: 1}
	name := ""      // of the latest property in this node
	inName := false // the last that was read is a letter of it
	depth := 0
	main := true
	for text != "" {
		r, size := utf8.DecodeRuneInString(text)
		switch {
		case isSpace(r):
		case depth == 0 && !main:
			return nil, at.fault(errors.New("there is more after the game, but a file holds one"))
		case r < utf8.RuneSelf && unicode.IsLetter(r) && len(name) < 32:
			if !inName {
				name = ""
			}
			name += string(r)
			inName = true
		case r == '[' && name != "":
			at.text, size = sgfValue(text)
			if size == 0 {
				return nil, at.faultf("%s[ has no ]", name)
			}
			inName = false
			if main {
				properties = append(properties, sgfProperty{sgfName(name), at})
			}
		case inName || !strings.ContainsRune("(;)", r):
			return nil, at.faultf("SGF has no place for %s here", quote(string(r)))
		case r == '(':
			name = ""
			depth++
		case r == ')':
			name = ""
			depth--
			main = false
		case r == ';':
			name = ""
		}
		at.line += strings.Count(text[:size], "\n")
		text = text[size:]
	}
	if depth != 0 {
		return nil, at.fault(errors.New("the game is cut short: it has no closing )"))
	}
	return properties, nil
}

// sgfValue returns the value in the brackets with which text begins, and their size; or 0.
func sgfValue(text string) (value string, size int) {
	var b strings.Builder
	for i := 1; i < len(text); i++ {
		switch {
		case text[i] == ']':
			return sgfText(b.String()), i + 1
		case text[i] == '\\' && i+1 < len(text):
			i++
			if text[i] == '\n' {
				continue
			}
		}
		b.WriteByte(text[i])
	}
	return "", 0
}

// sgfText returns a value on one line. What is no UTF-8 is taken for Latin-1, which is SGF's default.
func sgfText(value string) string {
	if !utf8.ValidString(value) {
		runes := make([]rune, len(value))
		for i := range runes {
			runes[i] = rune(value[i])
		}
		value = string(runes)
	}
	return strings.Join(strings.FieldsFunc(value, isSpace), " ")
}

// sgfName returns "B" for "b", and for "Black" as older versions allow.
func sgfName(written string) string {
	var capitals strings.Builder
	for _, r := range written {
		if unicode.IsUpper(r) {
			capitals.WriteRune(r)
		}
	}
	return cmp.Or(capitals.String(), strings.ToUpper(written))
}
