package game

import (
	"errors"
	"slices"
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
		if !opens || err != nil || trim(name) == "" || strings.Contains(name, ",") {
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

// harmlessTags say nothing of how a game is played.
var harmlessTags = []string{
	"event", "site", "date", "round", "time", "timecontrol", "utcdate", "utctime", "blackelo", "whiteelo", "annotator",
	"termination", "plycount", "opening",
}

func (s *scannedRecord) scanTags(tags []tag, line int) error {
	if s.list != nil {
		return errors.New("a second game begins here, but a file holds one")
	}
	for _, t := range tags {
		name := fold(t.name)
		if mark := markNamed(name); mark != None {
			name = mark.String()
		}
		if name == "date" {
			t.value = strings.ReplaceAll(t.value, ".", "-")
		}
		isTable := name == "board" && isNumber(t.value) && number(t.value) <= 9 // its number, in chess
		var err error
		switch field := fieldNamed(name); {
		case t.value == "?":
		case name == "fen":
			err = errors.New("a game that starts from a FEN cannot be read")
		case fits(field, t.value) && !isTable:
			err = s.set(field, t.name, snippet{t.value, line})
		case !slices.Contains(harmlessTags, name):
			s.passOver("the tag %s", quote(t.name+" "+t.value))
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// fits reports whether a value is of a field's kind. Another program may mean something else by the same name.
func fits(field int, value string) bool {
	var err error
	switch field {
	case -1:
		return false
	case fieldVariant:
		_, err = ParseVariant(value)
	case fieldBoard, fieldLine:
		return value != "" && isNumber(value[:1])
	case fieldMisere, fieldPractice:
		_, err = parseYesNo(snippet{text: value})
	case fieldStart:
		return strings.Contains(value, "/") && !isNumber(value[:1])
	case fieldDate:
		_, err = parseDate(snippet{text: value})
	}
	return err == nil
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

// winningScores are by the winner.
var winningScores = [...]string{None: "1/2-1/2", X: "1-0", O: "0-1"}
