package sgf

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// An Error is a fault in the syntax.
type Error struct {
	Line   int // from 1
	Reason string
}

func (e *Error) Error() string { return fmt.Sprintf("line %d: %s", e.Line, e.Reason) }

// begins reports whether a text begins as SGF does.
func begins(text string) bool {
	rest, opens := strings.CutPrefix(strings.TrimLeftFunc(text, isSpace), "(")
	return opens && strings.HasPrefix(strings.TrimLeftFunc(rest, isSpace), ";")
}

func isSpace(r rune) bool { return unicode.IsSpace(r) || r == '\uFEFF' || r == '\u200B' }

// longestName is far past that of any property.
const longestName = 32

type parser struct {
	rest string
	line int
}

// parse returns the root of each game in a text, whose lines end in "\n".
func parse(text string) ([]*Node, error) {
	p := parser{rest: text, line: 1}
	var collection Node
	at := &collection // the node that the next one follows
	var forks []*Node // for each open bracket, the node before it
	inNode := false
	for p.skipSpace(); p.rest != ""; p.skipSpace() {
		switch sign := p.rest[0]; {
		case sign == '(':
			forks = append(forks, at)
			inNode = false
		case sign == ')' && len(forks) > 0:
			at = forks[len(forks)-1]
			forks = forks[:len(forks)-1]
			inNode = false
		case sign == ';' && len(forks) > 0:
			at.Children = append(at.Children, &Node{Line: p.line})
			at = at.Children[len(at.Children)-1]
			inNode = true
		case inNode && isLetter(sign):
			property, err := p.property()
			if err != nil {
				return nil, err
			}
			at.Properties = append(at.Properties, property)
			continue
		default:
			return nil, p.misplaced()
		}
		p.advance(1)
	}
	if len(forks) > 0 || collection.Children == nil {
		return nil, p.fault("the game is cut short: it has no closing )")
	}
	return collection.Children, nil
}

func isLetter(b byte) bool { return b|0x20 >= 'a' && b|0x20 <= 'z' }

func (p *parser) advance(size int) {
	p.line += strings.Count(p.rest[:size], "\n")
	p.rest = p.rest[size:]
}

func (p *parser) skipSpace() { p.advance(len(p.rest) - len(strings.TrimLeftFunc(p.rest, isSpace))) }

func (p *parser) fault(format string, args ...any) error {
	return &Error{p.line, fmt.Sprintf(format, args...)}
}

func (p *parser) misplaced() error {
	if p.rest == "" {
		return p.fault("the game is cut short: it has no closing )")
	}
	r, _ := utf8.DecodeRuneInString(p.rest)
	return p.fault("SGF has no place for %q here", string(r))
}

func (p *parser) property() (Property, error) {
	size := 0
	for size < min(len(p.rest), longestName) && isLetter(p.rest[size]) {
		size++
	}
	property := Property{Name: nameOf(p.rest[:size]), Line: p.line}
	p.advance(size)
	for p.skipSpace(); strings.HasPrefix(p.rest, "["); p.skipSpace() {
		value, closed := p.value()
		if !closed {
			return property, p.fault("%s[ has no ]", property.Name)
		}
		property.Values = append(property.Values, value)
	}
	if property.Values == nil {
		return property, p.misplaced()
	}
	return property, nil
}

// value reads what stands in brackets. A backslash takes the next character as it is, and drops a line break.
func (p *parser) value() (value string, closed bool) {
	var b strings.Builder
	for i := 1; i < len(p.rest); i++ {
		switch {
		case p.rest[i] == ']':
			p.advance(i + 1)
			return b.String(), true
		case p.rest[i] == '\\' && i+1 < len(p.rest):
			i++
			if p.rest[i] == '\n' {
				continue
			}
		}
		b.WriteByte(p.rest[i])
	}
	return "", false
}

// oldWords are the names that older versions spell out for properties of one letter.
var oldWords = []string{"Black", "White", "Comment", "Name", "Value", "Letters", "Marked"}

// nameOf returns "SZ" for "sz", and for "SiZe" as older versions allow. An ordinary word, such as "Variant", stays.
func nameOf(written string) string {
	capitals := strings.Map(func(r rune) rune {
		if unicode.IsUpper(r) {
			return r
		}
		return -1
	}, written)
	if len(capitals) == 1 && !slices.Contains(oldWords, written) {
		return written
	}
	return cmp.Or(capitals, strings.ToUpper(written))
}
