package game

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"
)

// This file reads and writes the .psq files of Piskvork and the Gomocup:
//
//	Piskvorky 15x15, 11:11, 0    the board, two levels, and which player began
//	8,8,120                      a move: column and row from 1, and milliseconds
//	a.zip                        in a tournament, the two players
//	b.zip
//	-1                           an error code: 15 if the player to move ran out of time
//	1,Freestyle                  in the Gomocup, the winner (0 for a draw), and the tournament

const psqHeader = "piskvorky"

func isPSQ(text string) bool {
	text = trim(text)
	if len(text) <= len(psqHeader) || !strings.EqualFold(text[:len(psqHeader)], psqHeader) {
		return false
	}
	board := trim(text[len(psqHeader):])
	return unicode.IsDigit(rune(board[0]))
}

// isPSQMove reports whether the parts of a line are a column, a row and perhaps a time.
func isPSQMove(parts []string) bool {
	for _, part := range parts {
		if !isInteger(part) {
			return false
		}
	}
	return len(parts) == 2 || len(parts) == 3
}

func isInteger(s string) bool { return isNumber(strings.TrimPrefix(s, "-")) }

func (s *scannedRecord) scanPSQ(text string) error {
	lines := slices.Collect(linesOf(text))
	header := strings.Split(lines[0].text[len(psqHeader):], ",")
	rules, err := ParseRules(header[0], 0, false)
	if err != nil {
		return lines[0].fault(err)
	}
	s.fields[fieldBoard] = snippet{rules.Board(), lines[0].line}
	s.isPSQ = true
	var names, last []snippet
	for _, line := range lines[1:] {
		parts := strings.FieldsFunc(line.text, isSeparator)
		isMove := isPSQMove(parts)
		switch {
		case last != nil && (!isMove || len(last) == 1 && len(parts) == 2 && number(parts[0]) <= 2):
			last = append(last, line)
		case isMove && (last != nil || names != nil):
			return append(names, line)[0].fault(errors.New("the moves go on after what is no move"))
		case isMove:
			c := rules.CellAt(number(parts[0])-1, number(parts[1])-1)
			if c == 0 || strings.Contains(parts[0]+parts[1], "-") {
				return line.fault(&MoveError{line.text, ErrNoSuchCell})
			}
			s.moves.words = append(s.moves.words, snippet{rules.CellName(c), line.line})
		case isInteger(line.text):
			last = []snippet{line}
		case len(names) == 2 || strings.Contains(line.text, ","):
			return line.faultf("%s is no move such as 8,8,0", quote(line.text))
		default:
			names = append(names, snippet{playerOfFile(line.text), line.line})
		}
	}
	if len(names) == 1 && !strings.Contains(lines[len(s.moves.words)+1].text, ".") {
		return names[0].faultf("%s is no move such as 8,8,0", quote(names[0].text))
	}
	secondBegan := trim(header[len(header)-1]) == "1"
	s.scanPSQEnd(last, secondBegan)
	if len(names) == 2 {
		if secondBegan {
			slices.Reverse(names)
		}
		s.fields[fieldX], s.fields[fieldO] = names[0], names[1]
	}
	return nil
}

const psqTimeout = "15"

// scanPSQEnd reads the lines from the error code on.
func (s *scannedRecord) scanPSQEnd(lines []snippet, secondBegan bool) {
	for i, line := range lines {
		winner, tournament, hasResult := strings.Cut(line.text, ",")
		switch {
		case i == 0 && line.text == psqTimeout:
			s.score = snippet{winningScores[moverAt(len(s.moves.words)).Other()], line.line}
		case i == 0 && line.text != "-1" && line.text != "0":
			s.passOver("the error code %s", quote(line.text))
		case i == 0:
		case i == 1 && hasResult && isNumber(winner) && number(winner) <= int(O):
			mark := Mark(number(winner))
			if secondBegan {
				mark = mark.Other()
			}
			s.score = snippet{winningScores[mark], line.line}
			if name := fold(tournament); !strings.HasPrefix(name, "freestyle") && !strings.HasPrefix(name, "fastgame") {
				s.otherRules = true
				s.passOver("the rules of the tournament %s, which may not be ours", quote(trim(tournament)))
			}
		default:
			s.passOver("the line %s", quote(line.text))
		}
	}
}

// playerOfFile returns "Yixin" for `C:\AI\Yixin.zip`.
func playerOfFile(path string) string {
	if extension := strings.ToLower(path[max(0, len(path)-4):]); extension != ".zip" && extension != ".exe" {
		return path
	}
	return path[strings.LastIndexAny(path, `/\`)+1 : len(path)-4]
}

// psq writes no names, which Piskvork would take for programs to start.
func (r Record) psq() (string, error) {
	rules := r.Game.start.rules
	if usual, _ := ParseRules(rules.Board(), 0, false); rules != usual || r.Game.start.ply > 0 {
		return "", fmt.Errorf("a .psq file cannot hold this game: it has room only for %s, from the empty board", usual)
	}
	var b strings.Builder
	fmt.Fprintf(&b, "Piskvorky %s, 0:0, 0\n", rules.Board())
	for _, c := range r.Game.Moves() {
		column, row := rules.Locate(c)
		fmt.Fprintf(&b, "%d,%d,0\n", column+1, row+1)
	}
	return b.String() + "-1\n", nil
}
