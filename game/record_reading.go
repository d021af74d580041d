package game

import (
	"errors"
	"fmt"
)

// A Reading is a record, with all else that its text held.
type Reading struct {
	Record
	// PassedOver names each thing in the text that was not used and may matter, such as a title, an unknown tag,
	// another game's rules or further games. It quotes the text: clean it before you show it.
	PassedOver []string
}

// mostPassedOver is how many things a reading names. The rest are counted.
const mostPassedOver = 8

// ReadRecord is [ParseRecord] for a caller who will tell the user what was passed over. So it can read more: the nth
// game, from 1, of an SGF file that has several; and SGF that calls itself Go or Nine Men's Morris, as some programs'
// games of five in a row do, if the rules give its board. A game under other rules, such as renju's, is read as far as
// ours allow.
func ReadRecord(data []byte, rules Rules, n int) (Reading, error) {
	return (&scannedRecord{wanted: max(n, 1)}).read(data, rules)
}

// passOver notes something that the reader does not use.
func (s *scannedRecord) passOver(format string, args ...any) {
	s.passed++
	if s.passed <= mostPassedOver {
		s.passedOver = append(s.passedOver, fmt.Sprintf(format, args...))
	}
}

// bends reports whether what our rules do not allow is to be passed over, and not refused.
func (s *scannedRecord) bends() bool { return s.otherRules && s.wanted > 0 }

func (s *scannedRecord) reading(r Record) Reading {
	if more := s.passed - mostPassedOver; more > 0 {
		s.passedOver = append(s.passedOver, fmt.Sprintf("%d more", more))
	}
	return Reading{r, s.passedOver}
}

// choose returns the index of the wanted game, of some that a file has.
func (s *scannedRecord) choose(games int) (int, error) {
	switch {
	case s.wanted > games:
		return 0, fmt.Errorf("there is no game %d: the file has %d", s.wanted, games)
	case games > 1 && s.wanted == 0:
		return 0, errors.New("there is more after the game, but a file holds one")
	case games > 1:
		s.passOver("all but game %d of the file's %d games", s.wanted, games)
	}
	return max(0, s.wanted-1), nil
}

// foreignFault adds to a fault in a bare list the likeliest cause that is no slip: it is not a list of ours at all.
func (s *scannedRecord) foreignFault(fault error, rules Rules) error {
	ours := s.versioned || s.fields[fieldBoard].line+s.fields[fieldVariant].line > 0 || s.begins != nil || s.isPSQ
	slip := errors.Is(fault, ErrTaken) || errors.Is(fault, ErrNotAllowed) || errors.Is(fault, ErrOver)
	switch {
	case ours || slip:
		return fault
	case rules.grouped():
		return fmt.Errorf("%w; if this is another program's notation, ours is a cell such as f4, or a board and a "+
			"tile such as 5/3", fault)
	}
	return fmt.Errorf("%w; if this is another program's format, those that can be read are SGF, .psq and lists of "+
		"moves", fault)
}
