package game

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"strconv"
	"strings"
	"unicode/utf16"
)

// This file sorts the lines of a record into fields and moves. What they mean is
// for record_parse.go.

// The fields that hold one value.
const (
	fieldX = iota
	fieldO
	fieldVariant
	fieldBoard
	fieldLine
	fieldMisere
	fieldStart
	fieldDate
	fieldPractice
	fieldResult
	fieldCount
)

var fieldNames = [fieldCount]string{"x", "o", "variant", "board", "line", "misere", "start", "date", "practice", "result"}

// A snippet is some text with the number of its line, which is 0 if it is absent.
type snippet struct {
	text string
	line int
}

func (s snippet) fault(err error) error { return &RecordError{s.line, err} }

type scannedRecord struct {
	fields        [fieldCount]snippet
	moves, undone []snippet
	list          *[]snippet // where the next move goes; nil until the moves begin
	versioned     bool
	version       int
}

func (s *scannedRecord) scan(data []byte) error {
	text := decode(data)
	if strings.Contains(text, "\r") {
		text = strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text)
	}
	number := 0
	for line := range strings.Lines(text) {
		number++
		if err := s.scanLine(trim(line), number); err != nil {
			return &RecordError{number, err}
		}
	}
	if s.list == nil && s.fields[fieldBoard].line+s.fields[fieldVariant].line+s.fields[fieldStart].line == 0 {
		return &RecordError{0, errors.New("found no moves")}
	}
	return nil
}

func (s *scannedRecord) scanLine(line string, number int) error {
	if line == "" || line[0] == '#' {
		return nil
	}
	if len(line) > len(recordHeader) && strings.EqualFold(line[:len(recordHeader)], recordHeader) {
		if version, err := strconv.Atoi(trim(line[len(recordHeader):])); err == nil {
			return s.scanVersion(version)
		}
	}
	name, value, isField := strings.Cut(line, ":")
	if name = trim(name); isField && !isNumber(name) {
		if known, err := s.scanField(name, trim(value), number); known {
			return err
		}
		if s.versioned {
			return fmt.Errorf("there is no field %s", quote(name))
		}
	}
	if s.list == nil {
		if isTitle(line) {
			return nil
		}
		s.list = &s.moves
	}
	s.scanMoves(line, number)
	return nil
}

func (s *scannedRecord) scanVersion(version int) error {
	if version > recordVersion {
		return because(ErrVersion, "it has version %d, and this program reads up to %d", version, recordVersion)
	}
	if s.versioned {
		return errors.New("a second record begins here, but a file holds one")
	}
	s.versioned, s.version = true, version
	return nil
}

func (s *scannedRecord) scanField(name, value string, number int) (known bool, err error) {
	switch {
	case strings.EqualFold(name, "moves"):
		s.list = &s.moves
	case strings.EqualFold(name, "undone"):
		s.list = &s.undone
	case strings.EqualFold(name, "misère"):
		return s.scanField("misere", value, number)
	default:
		for i, field := range fieldNames {
			if !strings.EqualFold(name, field) {
				continue
			}
			if first := s.fields[i].line; first != 0 {
				return true, fmt.Errorf("%s was already given on line %d", quote(name), first)
			}
			s.fields[i] = snippet{value, number}
			return true, nil
		}
		return false, nil
	}
	s.scanMoves(value, number)
	return true, nil
}

func (s *scannedRecord) scanMoves(text string, number int) {
	if *s.list == nil {
		*s.list = make([]snippet, 0, movesPerLine)
	}
	text, _, _ = strings.Cut(text, "#")
	for word := range strings.FieldsFuncSeq(text, isSeparator) {
		if word = withoutMoveNumber(word); word != "" {
			*s.list = append(*s.list, snippet{word, number})
		}
	}
}

// withoutMoveNumber drops a leading "1.", "1...", "1)" or "1:", and quotes.
func withoutMoveNumber(word string) string {
	word = strings.Trim(word, `"`)
	if i := strings.IndexAny(word, ".):"); i > 0 && isNumber(word[:i]) {
		return strings.TrimLeft(word[i:], ".):")
	}
	return word
}

// isTitle reports whether a line above the moves is mostly words. Where it is half
// and half, its first word decides.
func isTitle(line string) bool {
	line, _, _ = strings.Cut(line, "#")
	balance, first := 0, 0
	for word := range strings.FieldsFuncSeq(line, isSeparator) {
		vote := -1
		if word = withoutMoveNumber(word); word != "" {
			word = fold(word)
			if _, err := (Rules{}).parseCell(word); errors.Is(err, ErrMalformed) && !isBoardAndTile(word) {
				vote = 1
			}
		}
		if balance += vote; first == 0 {
			first = vote
		}
	}
	return balance > 0 || balance == 0 && first >= 0
}

// decode returns text that is in UTF-8, or in UTF-16 as Windows writes it.
func decode(data []byte) string {
	var order binary.ByteOrder
	switch {
	case bytes.HasPrefix(data, []byte{0xFF, 0xFE}), len(data) > 1 && data[0] != 0 && data[1] == 0:
		order = binary.LittleEndian
	case bytes.HasPrefix(data, []byte{0xFE, 0xFF}), len(data) > 1 && data[0] == 0 && data[1] != 0:
		order = binary.BigEndian
	default:
		return string(data)
	}
	units := make([]uint16, len(data)/2)
	for i := range units {
		units[i] = order.Uint16(data[2*i:])
	}
	return string(utf16.Decode(units))
}
