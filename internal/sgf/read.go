package sgf

import (
	"errors"
	"fmt"
	"regexp"
	"strings"
	"sync"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// ErrOther reports a file that does not begin as SGF does.
var ErrOther = errors.New("it is not SGF")

// charsetName finds CA before anything is parsed, since in some charsets a letter ends in the byte of a backslash.
var charsetName = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?i)[;\]]\s*CA\s*\[\s*([\w.:-]+)\s*\]`)
})

var newlines = strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n")

// Read returns the root of each game in a file. A byte order mark gives its charset, or else CA does. With neither it
// is UTF-8 or, if it cannot be, Latin-1. It fails with [ErrOther] or an [Error].
func Read(data []byte) ([]*Node, error) {
	unmarked, _, _ := transform.Bytes(unicode.BOMOverride(transform.Nop), data) // which replaces what it cannot read
	text := string(unmarked)
	if !begins(text) {
		return nil, ErrOther
	}
	charset := "utf-8"
	if found := charsetName().FindStringSubmatch(text); found != nil && text == string(data) {
		charset = found[1]
	}
	if strings.EqualFold(charset, "utf-8") && !utf8.ValidString(text) {
		charset = "latin1"
	}
	text, known := decode(text, charset)
	if !known {
		const unknown = "the charset %.24q is not known: save the file as UTF-8, with CA[UTF-8]"
		return nil, &Error{1, fmt.Sprintf(unknown, charset)}
	}
	return parse(newlines.Replace(text))
}
