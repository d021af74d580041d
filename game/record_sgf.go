package game

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"tictactoe.example/ttt.git/internal/sgf"
)

// This file reads SGF, version 4: "(;GM[4]SZ[15];B[hh];W[gg])". Black is X. A point is a
// column and a row, each a letter from the top left. Our own rules go in RU, which is free text.

// An sgfProperty is one value of a property, on one line.
type sgfProperty struct {
	name string
	snippet
}

// mainLine returns the properties of a game, without its variations.
func mainLine(root *sgf.Node) (properties []sgfProperty) {
	for _, n := range root.MainLine() {
		for _, p := range n.Properties {
			for _, value := range p.Values {
				oneLine := strings.Join(strings.FieldsFunc(value, isSpace), " ")
				properties = append(properties, sgfProperty{p.Name, snippet{oneLine, p.Line}})
			}
		}
	}
	return properties
}

// sgfStart is a property of our own, for the position from which a variant's game begins. Its stones do not tell all.
const sgfStart = "START"

var sgfColours = [...]string{X: "B", O: "W"}

// sgfGames are by the number in GM.
var sgfGames = [...]string{
	1: "Go", "Othello", "chess", "five in a row", "Nine Men's Morris", "backgammon", "Chinese chess", "shogi",
	"Lines of Action", "Ataxx", "Hex",
}

// sgfGame names the game that a value of GM stands for.
func sgfGame(value string) string {
	if n := number(value); isNumber(value) && n > 0 && n < len(sgfGames) {
		return sgfGames[n]
	}
	return "game " + quote(value)
}

// sgfRules returns the rules that the properties give, and the line that gives them. With no size,
// a game is on the given board, or else on 15x15.
func sgfRules(properties []sgfProperty, rules Rules) (_ Rules, line int, err error) {
	line = 1
	if rules == (Rules{}) {
		rules, _ = NewRules(15, 15, 0, false)
	}
	var own *Rules
	named := slices.ContainsFunc(properties, func(p sgfProperty) bool { return p.name == "GM" })
	for _, p := range properties {
		switch {
		case !named && (p.name == "KM" || p.name == "HA"): // Go is SGF's default, but people leave GM out of ours too
			return rules, 0, p.fault(errors.New("this is a game of Go, not of five in a row (GM[4])"))
		case p.name == "GM" && p.text != "4":
			return rules, 0, p.faultf("this is a game of %s, not of five in a row (GM[4])", sgfGame(p.text))
		case p.name == "SZ":
			rules, err = ParseRules(strings.Replace(p.text, ":", "x", 1), 0, false)
			if err != nil {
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

func (s *scannedRecord) scanSGF(games []*sgf.Node, given Rules) error {
	if len(games) > 1 {
		return &RecordError{games[1].Line, errors.New("there is more after the game, but a file holds one")}
	}
	properties := mainLine(games[0])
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
	start, err = rules.ParsePosition(cmp.Or(games[0].Text(sgfStart), start.String()))
	if err != nil {
		return &RecordError{line, err}
	}
	s.begins = &start
	return checkTurns(properties, start)
}

// checkTurns refuses a set-up that gives the move to the side whose turn it is not.
func checkTurns(properties []sgfProperty, start Position) error {
	ply := start.Ply()
	for _, p := range properties {
		if p.name == "B" || p.name == "W" {
			ply++
		}
		turn := sgfColours[moverAt(ply)]
		if p.name == "PL" && !strings.EqualFold(p.text, turn) {
			return p.faultf("by the stones it is the turn of %s, not of %s", turn, quote(p.text))
		}
	}
	return nil
}

// sgfCells returns the cell of a point such as "hh", or those of a rectangle such as "aa:bc"; or nil.
func sgfCells(rules Rules, text string) (cells []Cell) {
	from, to, _ := strings.Cut(fold(text), ":")
	to = cmp.Or(to, from)
	if len(from) != 2 || len(to) != 2 {
		return nil
	}
	for row := int(from[1]); row <= int(to[1]); row++ {
		for column := int(from[0]); column <= int(to[0]); column++ {
			c := rules.CellAt(column-'a', row-'a')
			if c == 0 {
				return nil
			}
			cells = append(cells, c)
		}
	}
	return cells
}

// takeSGF takes in one property. The stones of a set-up go on start, which is checked afterwards.
func (s *scannedRecord) takeSGF(p sgfProperty, start *Position) error {
	mark := map[byte]Mark{'B': X, 'W': O}[p.name[len(p.name)-1]]
	switch p.name {
	case "B", "W", "AB", "AW":
		cells := sgfCells(start.rules, p.text)
		isMove := len(p.name) == 1
		if cells == nil || isMove && len(cells) > 1 {
			written := p.name + "[" + p.text + "]"
			return fmt.Errorf("%s is no point of the %s board, and nobody may pass",
				quote(written), start.rules.Board())
		}
		for _, c := range cells {
			switch {
			case isMove:
				cell := start.rules.CellName(c)
				s.moves.words = append(s.moves.words, snippet{mark.String(), p.line}, snippet{cell, p.line})
			case s.moves.words != nil || start.at(c) != None:
				return errors.New("stones can be set up only before the first move, and each once")
			default:
				start.marks(mark).flip(c)
			}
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
