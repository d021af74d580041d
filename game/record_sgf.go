package game

import (
	"cmp"
	"errors"
	"fmt"
	"strconv"
	"strings"
	"time"
)

// This file reads and writes SGF, version 4: "(;GM[4]SZ[15];B[hh];W[gg])". Black is X. A point is a
// column and a row, each a letter from the top left. Our own rules go in RU, which is free text.

func isSGF(text string) bool {
	rest, opens := strings.CutPrefix(trim(text), "(")
	return opens && strings.HasPrefix(trim(rest), ";")
}

var sgfGames = [...]string{1: "Go", "Othello", "chess", "five in a row", "Nine Men's Morris", "backgammon", "Chinese chess", "shogi", "Lines of Action", "Ataxx", "Hex"}

// sgfRules returns the rules that the properties give, and the line that gives them. With no size,
// a game is on the given board, or else on 15x15.
func sgfRules(properties []sgfProperty, rules Rules) (_ Rules, line int, err error) {
	if line = 1; rules == (Rules{}) {
		rules, _ = NewRules(15, 15, 0, false)
	}
	var own *Rules
	for _, p := range properties {
		switch n := number(p.text); {
		case p.name == "GM" && p.text != "4":
			name := "game " + quote(p.text)
			if isNumber(p.text) && n > 0 && n < len(sgfGames) {
				name = sgfGames[n]
			}
			return rules, 0, p.fault(fmt.Errorf("this is a game of %s, not of five in a row (GM[4])", name))
		case p.name == "SZ":
			if rules, err = ParseRules(strings.Replace(p.text, ":", "x", 1), 0, false); err != nil {
				return rules, 0, p.fault(err)
			}
			line = p.line
		case p.name == "RU":
			if r := new(Rules); r.UnmarshalText([]byte(p.text)) == nil {
				own = r
			}
		}
	}
	return *cmp.Or(own, &rules), line, nil
}

func (s *scannedRecord) scanSGF(text string, given Rules) error {
	properties, err := mainLine(text)
	if err != nil {
		return err
	}
	rules, line, err := sgfRules(properties, given)
	if err != nil {
		return err
	}
	start := rules.Start()
	for _, p := range properties {
		if err := s.takeSGF(p, &start); err != nil {
			return p.fault(err)
		}
	}
	if start, err = rules.ParsePosition(start.String()); err != nil {
		return &RecordError{line, err}
	}
	s.begins = &start
	return nil
}

// takeSGF takes in one property. The stones of a set-up go on start, which is checked afterwards.
func (s *scannedRecord) takeSGF(p sgfProperty, start *Position) error {
	mark := map[byte]Mark{'B': X, 'W': O}[p.name[len(p.name)-1]]
	switch p.name {
	case "B", "W", "AB", "AW":
		point := fold(p.text)
		var c Cell
		if len(point) == 2 {
			c = start.rules.CellAt(int(point[0])-'a', int(point[1])-'a')
		}
		switch {
		case c == 0:
			return fmt.Errorf("%s is no point of the %s board, and nobody may pass", quote(p.name+"["+p.text+"]"), start.rules.Board())
		case len(p.name) == 1:
			s.moves.words = append(s.moves.words, snippet{mark.String(), p.line}, snippet{start.rules.CellName(c), p.line})
		case s.moves.words != nil || start.at(c) != None:
			return errors.New("stones can be set up only before the first move, and each once")
		default:
			start.marks(mark).flip(c)
		}
	case "AE":
		return errors.New("stones cannot be taken off the board")
	case "PB", "PW":
		return s.set(fieldX+int(mark-X), p.name, p.snippet)
	case "DT":
		s.hintDate(p.snippet)
	case "RE":
		winner, _, _ := strings.Cut(fold(p.text), "+")
		s.score = snippet{map[string]string{"b": "1-0", "w": "0-1", "0": "1/2-1/2", "draw": "1/2-1/2"}[winner], p.line}
	default:
		if len(p.name) == 1 && !strings.ContainsAny(p.name, "CNVLM") { // it may be a slip for a move
			return fmt.Errorf("there is no property %s", quote(p.name))
		}
	}
	return nil
}

func (r Record) sgf() (string, error) {
	start, rules := r.Game.start, r.Game.start.rules
	if rules.variant != 0 && start.ply > 0 {
		return "", fmt.Errorf("SGF cannot hold a position of %s to start from", rules)
	}
	var b strings.Builder
	escape := strings.NewReplacer(`\`, `\\`, "]", `\]`, "\n", " ", "\r", " ")
	property := func(name, value string, present bool) {
		if present {
			b.WriteString(name + "[" + escape.Replace(value) + "]")
		}
	}
	point := func(c Cell) string {
		column, row := rules.Locate(c)
		return string([]byte{'a' + byte(column), 'a' + byte(row)})
	}
	colours := [...]string{X: "B", O: "W"}
	usual, _ := ParseRules(rules.Board(), 0, false)
	b.WriteString("(;FF[4]GM[4]CA[UTF-8]")
	property("SZ", strconv.Itoa(rules.Width()), rules.Width() == rules.Height())
	property("SZ", strings.Replace(rules.Board(), "x", ":", 1), rules.Width() != rules.Height())
	property("RU", rules.String(), rules != usual)
	property("PB", r.X, r.X != "")
	property("PW", r.O, r.O != "")
	property("DT", r.Date.Format(time.DateOnly), !r.Date.IsZero())
	property("RE", "0", r.Status() == Draw)
	property("RE", colours[r.Status().Winner()]+map[bool]string{true: "+R", false: "+"}[r.Game.Status() == Ongoing], r.Status().Winner() != None)
	for _, m := range [...]Mark{X, O} {
		name := "A" + colours[m]
		for c := Cell(1); rules.has(c); c++ {
			if property(name, point(c), start.at(c) == m); start.at(c) == m {
				name = "" // the rest are further values
			}
		}
	}
	for i, c := range r.Game.Moves() {
		if i%movesPerLine == 0 {
			b.WriteByte('\n')
		}
		property(";"+colours[moverAt(start.Ply()+i)], point(c), true)
	}
	return b.String() + ")\n", nil
}
