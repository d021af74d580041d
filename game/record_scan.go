package game

import (
	"cmp"
	"errors"
	"fmt"
	"iter"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"tictactoe.example/ttt.git/internal/sgf"
)

// This file sorts the lines of a record into fields and moves. Each other format has a file that
// does the same. What they mean is for record_parse.go.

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

var fieldNames = [fieldCount]string{
	"x", "o", "variant", "board", "line", "misere", "start", "date", "practice", "result",
}

// fieldAliases are what else people call a field.
var fieldAliases = map[string]string{"misère": "misere", "size": "board", "boardsize": "board", "grid": "board"}

// fieldNamed returns the field with a name in lower case, or -1.
func fieldNamed(name string) int {
	return slices.Index(fieldNames[:], cmp.Or(fieldAliases[name], name))
}

// A snippet is some text with the number of its line, which is 0 if it is absent.
type snippet struct {
	text string
	line int
}

func (s snippet) fault(err error) error { return &RecordError{s.line, err} }

func (s snippet) faultf(format string, args ...any) error {
	return s.fault(fmt.Errorf(format, args...))
}

type scannedRecord struct {
	fields        [fieldCount]snippet
	moves, undone moveList
	list          *moveList // where the next move goes; nil until the moves begin
	titles        []snippet
	begins        *Position // the start, if the format gives that whole and not in fields
	score         snippet   // such as "1-0", after the moves
	versioned     bool
	version       int
	isPSQ         bool
	otherRules    bool // it was played under rules that are not ours, by which it may have gone on, or ended otherwise

	wanted     int // of several games, from 1; 0 if the caller cannot be told what was passed over
	passedOver []string
	passed     int // how many things were
}

// scan finds the format by how the text begins.
func (s *scannedRecord) scan(data []byte, rules Rules) error {
	games, err := sgf.Read(data)
	if fault, ok := errors.AsType[*sgf.Error](err); ok {
		return &RecordError{fault.Line, errors.New(fault.Reason)}
	}
	if err == nil {
		return s.scanSGF(games, rules)
	}
	text, err := decode(data)
	if err == nil {
		_, err = s.choose(1)
	}
	if err != nil {
		return &RecordError{0, err}
	}
	if strings.Contains(text, "\r") {
		text = strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n").Replace(text)
	}
	if isPSQ(text) {
		return s.scanPSQ(text)
	}
	for line := range linesOf(text) {
		if err := s.scanLine(line.text, line.line); err != nil {
			return line.fault(err)
		}
	}
	if s.list == nil && s.fields[fieldBoard].line+s.fields[fieldVariant].line+s.fields[fieldStart].line == 0 {
		return s.foreignFault(&RecordError{0, errors.New("found no moves")}, rules)
	}
	return nil
}

func (s *scannedRecord) scanLine(line string, number int) error {
	if line[0] == '#' {
		return nil
	}
	if tags := tagsOf(line); tags != nil {
		return s.scanTags(tags, number)
	}
	if len(line) > len(recordHeader) && strings.EqualFold(line[:len(recordHeader)], recordHeader) {
		if version, err := strconv.Atoi(trim(line[len(recordHeader):])); err == nil {
			return s.scanVersion(version)
		}
	}
	name, value, isField := strings.Cut(line, ":")
	name = trim(name)
	if isField && !isNumber(name) {
		if known, err := s.scanField(name, trim(value), number); known {
			return err
		}
		if s.versioned {
			return fmt.Errorf("there is no field %s", quote(name))
		}
	}
	if s.list == nil {
		if isTitle(line) {
			s.titles = append(s.titles, snippet{line, number})
			if !isRule(line) {
				s.passOver("the line %s", quote(line))
			}
			return nil
		}
		s.list = &s.moves
	}
	return s.scanMoves(line, number)
}

func (s *scannedRecord) scanVersion(version int) error {
	if version > recordVersion {
		return because(ErrVersion, "it has version %d, and this program reads up to %d", version, recordVersion)
	}
	if s.versioned {
		return errors.New("a second record begins here, but a file holds one")
	}
	s.versioned = true
	s.version = version
	return nil
}

func (s *scannedRecord) scanField(name, value string, number int) (known bool, err error) {
	lower := strings.ToLower(name)
	switch field := fieldNamed(lower); {
	case lower == "moves", lower == "move":
		s.list = &s.moves
	case lower == "undone":
		s.list = &s.undone
	case field < 0, field == fieldBoard && lower != "board" && !fits(field, value):
		return false, nil
	default:
		return true, s.set(field, name, snippet{value, number})
	}
	return true, s.scanMoves(value, number)
}

// set gives a field its value. The text calls the field by that name.
func (s *scannedRecord) set(field int, name string, value snippet) error {
	if first := s.fields[field].line; first != 0 {
		return fmt.Errorf("%s was already given on line %d", quote(name), first)
	}
	s.fields[field] = value
	return nil
}

// linesOf yields the lines that are not blank, trimmed.
func linesOf(text string) iter.Seq[snippet] {
	return func(yield func(snippet) bool) {
		number := 0
		for line := range strings.Lines(text) {
			number++
			line = trim(line)
			if line != "" && !yield(snippet{line, number}) {
				return
			}
		}
	}
}

// decode converts UTF-16 with a byte order mark, as Windows writes it, and refuses UTF-16 without
// one. It leaves other bytes as they are.
func decode(data []byte) (string, error) {
	if len(data) >= 2 && (data[0] == 0) != (data[1] == 0) { // half of an ASCII character is zero
		return "", errors.New("the text looks like UTF-16 with no byte order mark: save the file as UTF-8")
	}
	text, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	return string(text), err
}
