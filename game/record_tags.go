package game

import (
	"errors"
	"strconv"
	"strings"
)

// This file reads what five-in-a-row sites have borrowed from chess: tags such as [Black "Ann"]
// above the moves, and a score such as 1-0 after them. Black moves first, and its score comes first.

type tag struct{ name, value string }

// tagsOf returns the tags of a line that has nothing else, or nil.
func tagsOf(line string) (tags []tag) {
	for line != "" {
		rest, opens := strings.CutPrefix(line, "[")
		name, _, _ := strings.Cut(rest, `"`)
		quoted, err := strconv.QuotedPrefix(rest[len(name):])
		if !opens || err != nil || trim(name) == "" {
			return nil
		}
		value, _ := strconv.Unquote(quoted)
		rest, closes := strings.CutPrefix(trim(rest[len(name)+len(quoted):]), "]")
		if !closes {
			return nil
		}
		tags = append(tags, tag{trim(name), trim(value)})
		line = trim(rest)
	}
	return tags
}

func (s *scannedRecord) scanTags(tags []tag, line int) (err error) {
	if s.list != nil {
		return errors.New("a second game begins here, but a file holds one")
	}
	for _, t := range tags {
		value := snippet{t.value, line}
		switch name := fold(t.name); {
		case t.value == "?":
		case markNamed(name) != None:
			err = s.set(fieldX+int(markNamed(name)-X), t.name, value)
		case name == "board", name == "size", name == "boardsize":
			if name != "board" || !isNumber(t.value) || number(t.value) > 9 { // in chess it is the table's number
				err = s.set(fieldBoard, t.name, value)
			}
		case name == "result":
			err = s.set(fieldResult, t.name, value)
		case name == "date":
			s.hintDate(snippet{strings.ReplaceAll(t.value, ".", "-"), line})
		case name == "fen":
			err = errors.New("a game that starts from a FEN cannot be read")
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// hintDate takes another program's date if it is whole. Such a date is not worth a refusal.
func (s *scannedRecord) hintDate(date snippet) {
	if _, err := parseDate(date); err == nil {
		s.fields[fieldDate] = date
	}
}

// scored returns the status that a score gives.
func scored(word string) (status Status, ok bool) {
	switch word {
	case "1-0":
		return XWins, true
	case "0-1":
		return OWins, true
	case "1/2-1/2", "½-½":
		return Draw, true
	}
	return Ongoing, word == "*"
}

func isScore(word string) bool {
	_, ok := scored(word)
	return ok
}
