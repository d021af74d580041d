package game

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
	"time"
)

// MaxRecordSize is the most bytes that [ParseRecord] takes.
const MaxRecordSize = 1 << 20

// ErrVersion reports a record that a later release wrote.
var ErrVersion = errors.New("the record has a newer format")

// A RecordError is a fault in the text of a record.
type RecordError struct {
	Line int // from 1; 0 for the record as a whole
	Err  error
}

func (e *RecordError) Error() string {
	if e.Line == 0 {
		return e.Err.Error()
	}
	return fmt.Sprintf("line %d: %v", e.Line, e.Err)
}

// Unwrap returns e.Err.
func (e *RecordError) Unwrap() error { return e.Err }

// ParseRecord reads what [Record.String] writes, by replaying it. Every field is
// optional: a bare list of moves is a record too, and is played under the given
// rules, as is any record that states no Variant, Board, Line, Misere or Start.
//
// Letter case, blank lines, line endings, UTF-16 with a byte order mark, commas,
// move numbers, marks before the moves, moves run together ("h8g7"), comments ("#")
// and a title above the moves make no difference. It also reads other programs'
// games: SGF, .psq, and moves with tags and a score as in chess. What could be read
// in two ways is refused. The players' names are returned as written: clean them
// before you show them.
//
// [ReadRecord] also says what was passed over.
//
// It fails with a [RecordError], which may wrap a [MoveError] or [ErrVersion].
func ParseRecord(data []byte, rules Rules) (Record, error) {
	reading, err := new(scannedRecord).read(data, rules)
	return reading.Record, err
}

func (s *scannedRecord) read(data []byte, rules Rules) (Reading, error) {
	if len(data) > MaxRecordSize {
		return Reading{}, &RecordError{0, errors.New("a record is at most 1 MiB")}
	}
	if err := s.scan(data, rules); err != nil {
		return Reading{}, err
	}
	start, err := s.start(rules)
	if err != nil {
		return Reading{}, err
	}
	r, err := s.record(start)
	if err != nil {
		return Reading{}, err
	}
	return s.reading(r), nil
}

func (s *scannedRecord) record(start Position) (r Record, err error) {
	r = Record{X: s.fields[fieldX].text, O: s.fields[fieldO].text}
	err = s.checkTitles(start.rules)
	if err == nil {
		r.Game, err = s.replay(start)
	}
	if err != nil {
		return Record{}, s.foreignFault(err, start.rules)
	}
	r.Date, err = parseDate(s.fields[fieldDate])
	if err != nil {
		return Record{}, err
	}
	r.Practice, err = parseYesNo(s.fields[fieldPractice])
	if err != nil {
		return Record{}, err
	}
	r.Ending, err = s.ending(r.Game)
	if err != nil {
		return Record{}, err
	}
	return r, nil
}

// start returns the position at which the game begins. The rules are for a record that states none.
func (s *scannedRecord) start(rules Rules) (Position, error) {
	variant := s.fields[fieldVariant]
	ordinary := max(s.fields[fieldBoard].line, s.fields[fieldLine].line, s.fields[fieldMisere].line)
	switch {
	case s.begins != nil:
		return *s.begins, nil
	case variant.line != 0 && ordinary != 0:
		return Position{}, &RecordError{ordinary, errors.New("a variant has no Board, Line or Misere")}
	case variant.line != 0:
		named, err := ParseVariant(variant.text)
		if err != nil {
			return Position{}, variant.fault(err)
		}
		return s.variantStart(named)
	case s.version == recordVersion:
		err := fmt.Errorf("a record of version %d names its Variant, and this one does not", s.version)
		return Position{}, &RecordError{0, err}
	case rules.variant == 0:
		return s.ordinaryStart(rules)
	case ordinary != 0:
		return s.ordinaryStart(Rules{})
	}
	return s.variantStart(rules)
}

func (s *scannedRecord) variantStart(rules Rules) (Position, error) {
	start := s.fields[fieldStart]
	if start.line == 0 {
		return rules.Start(), nil
	}
	p, err := rules.ParsePosition(start.text)
	if err != nil {
		return Position{}, start.fault(err)
	}
	return p, nil
}

func (s *scannedRecord) ordinaryStart(rules Rules) (Position, error) {
	board, length, start := s.fields[fieldBoard], s.fields[fieldLine], s.fields[fieldStart]
	if board.line+length.line+start.line+s.fields[fieldMisere].line == 0 {
		return rules.Start(), nil
	}
	misere, err := parseYesNo(s.fields[fieldMisere])
	if err != nil {
		return Position{}, err
	}
	line := 0
	if length.line != 0 {
		line, err = strconv.Atoi(fold(length.text))
		if err != nil {
			return Position{}, length.faultf("%s is not the length of a line", quote(length.text))
		}
	}
	if board.line != 0 || start.line == 0 {
		if board.line == 0 {
			board = snippet{rules.Board(), length.line}
		}
		rules, err = ParseRules(board.text, line, misere)
		if err != nil {
			return Position{}, board.fault(err)
		}
	}
	if start.line == 0 {
		return rules.Start(), nil
	}
	p, err := ParsePosition(start.text, line, misere)
	if err != nil {
		return Position{}, start.fault(err)
	}
	if board.line != 0 && p.rules != rules {
		return Position{}, start.faultf("the start is %s, but the board is %s", p.rules.Board(), rules.Board())
	}
	return p, nil
}

func parseYesNo(s snippet) (bool, error) {
	switch fold(s.text) {
	case "yes", "true":
		return true, nil
	case "no", "false", "":
		return false, nil
	}
	return false, s.faultf("%s is neither yes nor no", quote(s.text))
}

func parseDate(s snippet) (time.Time, error) {
	if s.text == "" {
		return time.Time{}, nil
	}
	for _, layout := range [...]string{time.RFC3339, time.DateOnly, time.DateTime, "2006-01-02 15:04"} {
		if date, err := time.Parse(layout, strings.ToUpper(s.text)); err == nil {
			return date, nil
		}
	}
	return time.Time{}, s.faultf("%s is not a date such as 2026-12-31", quote(s.text))
}
