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
	surplus bool // it follows the only value that the property can have
}

// mainLine returns the properties of a game, without its variations.
func mainLine(root *sgf.Node) (properties []sgfProperty) {
	for _, n := range root.MainLine() {
		for _, p := range n.Properties {
			for i, value := range p.Values {
				oneLine := strings.Join(strings.FieldsFunc(value, isSpace), " ")
				surplus := i > 0 && sgf.TakesOneValue(p.Name)
				properties = append(properties, sgfProperty{p.Name, snippet{oneLine, p.Line}, surplus})
			}
		}
	}
	return properties
}

// sgfStart is a property of our own, for the position from which a variant's game begins. Its stones do not tell all.
const sgfStart = "START"

var sgfColours = [...]string{X: "B", O: "W"}

var sgfWinners = map[string]Mark{"b": X, "w": O, "0": None, "draw": None}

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

// A labelError refuses SGF that calls itself another game, as some games of five in a row do.
type labelError struct{ game, board string }

func (e labelError) Error() string {
	return fmt.Sprintf("this is a game of %s, not of five in a row (GM[4])", e.game)
}

// Board returns the board to give, in order to have it read all the same; or "".
func (e labelError) Board() string { return e.board }

// checkLabel refuses another game, unless the caller vouches for its board.
func (s *scannedRecord) checkLabel(root *sgf.Node, board, given Rules) error {
	label := trim(root.Text("GM"))
	if label == "" && root.Text("KM")+root.Text("HA") != "" { // Go is the default, but people leave GM out of ours too
		label = "1"
	}
	refusal := labelError{game: sgfGame(label)}
	if label == "1" || label == "5" {
		refusal.board = board.Board()
	}
	switch {
	case label == "" || label == "4":
	case s.wanted == 0 || given == Rules{} || given.Board() != refusal.board:
		return refusal
	default:
		s.otherRules = true
		s.passOver("its label as a game of %s", refusal.game)
	}
	return nil
}

// sgfRules returns the rules that the properties give, and the line that gives them. With no size,
// a game is on the given board, or else on 15x15.
func (s *scannedRecord) sgfRules(properties []sgfProperty, rules Rules) (_ Rules, line int, err error) {
	line = 1
	if rules == (Rules{}) {
		rules, _ = NewRules(15, 15, 0, false)
	}
	var own *Rules
	for _, p := range properties {
		switch named := new(Rules); {
		case p.name == "SZ":
			rules, err = ParseRules(strings.Replace(p.text, ":", "x", 1), 0, false)
			if err != nil {
				return rules, 0, p.fault(err)
			}
			line = p.line
		case p.name != "RU", slices.Contains([]string{"", "0", "freestyle"}, fold(p.text)):
		case !isNumber(p.text) && named.UnmarshalText([]byte(p.text)) == nil:
			own = named
		default:
			s.otherRules = true
			s.passOver("the rules %s, which are not ours", quote(p.text))
		}
	}
	return *cmp.Or(own, &rules), line, nil
}

func (s *scannedRecord) scanSGF(games []*sgf.Node, given Rules) error {
	chosen, err := s.choose(len(games))
	if err != nil {
		return &RecordError{games[min(1, len(games)-1)].Line, err}
	}
	root := games[chosen]
	properties := mainLine(root)
	if i := slices.IndexFunc(properties, func(p sgfProperty) bool { return p.surplus }); i >= 0 {
		p := properties[i]
		return p.faultf("%s has one value, but %s follows it", p.name, quote("["+p.text+"]"))
	}
	rules, line, errRules := s.sgfRules(properties, given)
	if err := s.checkLabel(root, rules, given); err != nil {
		return &RecordError{labelLine(properties), err}
	}
	if errRules != nil {
		return errRules
	}
	start := rules.Start()
	for _, p := range withoutClosingPasses(properties, rules) {
		if err := s.takeSGF(p, &start); err != nil {
			return p.fault(err)
		}
	}
	start, err = rules.ParsePosition(cmp.Or(root.Text(sgfStart), start.String()))
	if err != nil {
		return &RecordError{line, err}
	}
	s.begins = &start
	return checkTurns(properties, start)
}

func labelLine(properties []sgfProperty) int {
	i := slices.IndexFunc(properties, func(p sgfProperty) bool { return p.name == "GM" })
	return properties[max(0, i)].line
}

// withoutClosingPasses drops the passes that follow the last move.
func withoutClosingPasses(properties []sgfProperty, rules Rules) []sgfProperty {
	last := len(properties)
	for ; last > 0; last-- {
		if p := properties[last-1]; p.isMove() && !sgf.IsPass(p.text, rules.Width(), rules.Height()) {
			break
		}
	}
	return append(properties[:last:last], slices.DeleteFunc(slices.Clone(properties[last:]), sgfProperty.isMove)...)
}

func (p sgfProperty) isMove() bool { return p.name == "B" || p.name == "W" }

// checkTurns refuses a set-up that gives the move to the side whose turn it is not.
func checkTurns(properties []sgfProperty, start Position) error {
	ply := start.Ply()
	for _, p := range properties {
		if p.isMove() {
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
	mark := X
	if strings.HasSuffix(p.name, sgfColours[O]) {
		mark = O
	}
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
		if fits(fieldDate, p.text) {
			s.fields[fieldDate] = p.snippet
		}
	case "RE":
		winner, _, _ := strings.Cut(fold(p.text), "+")
		if mark, known := sgfWinners[winner]; known {
			s.score = snippet{winningScores[mark], p.line}
		} else if !slices.Contains([]string{"", "?", "void"}, winner) {
			s.passOver("the result %s", quote(p.text))
		}
	default:
		switch {
		case sgf.IsDefined(p.name), p.name == sgfStart, p.name == "NOGAME":
		case len(p.name) == 1: // it may be a slip for a move
			return fmt.Errorf("there is no property %s", quote(p.name))
		default:
			s.passOver("the property %s", quote(p.name+"["+p.text+"]"))
		}
	}
	return nil
}
