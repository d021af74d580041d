package tui

import (
	"strings"

	tea "charm.land/bubbletea/v2"

	"tictactoe.example/ttt.git/game"
	"tictactoe.example/ttt.git/internal/learn/study"
)

// studyKeys are those that are just a command for the board.
var studyKeys = map[string]study.Command{
	"left":   {Verb: study.Back},
	"h":      {Verb: study.Back},
	"right":  {Verb: study.Next},
	"l":      {Verb: study.Next},
	"space":  {Verb: study.Next},
	"up":     {Verb: study.Other, N: -1},
	"down":   {Verb: study.Other, N: 1},
	"home":   {Verb: study.Start},
	"end":    {Verb: study.End},
	"g":      {Verb: study.Main},
	"+":      {Verb: study.Promote},
	"delete": {Verb: study.Delete},
	"-":      {Verb: study.Delete},
}

func (s *studying) update(msg tea.Msg) tea.Cmd {
	if x, y, ok := clickOf(msg); ok {
		return s.click(s.stage.cellAt(x, y))
	}
	if !s.isAction(keyIn(msg)) && s.cursor.spell(msg, s.shown.Board) {
		s.message = ""
		return nil
	}
	key := commandOf(keyIn(msg))
	position := s.board.Game().Position()
	switch c, isCommand := studyKeys[key]; {
	case s.cursor.typed != "" && (key == "enter" || key == "space"):
		return s.moveOrSay(s.cursor.take(position, s.labels(position)))
	case isCommand:
		return s.do(c)
	case isDigit(key):
		return s.moveOrSay(s.cursor.digit(key, s.shown.Board, position, s.labels(position)))
	}
	return s.press(key)
}

// isAction reports whether a character is one of this screen's own keys, and no part of a cell's name.
func (s *studying) isAction(key string) bool {
	own := len(key) == 1 && strings.ContainsAny(key, "+-fmpw")
	return own && s.cursor.typed == "" && !isColumn(key, s.shown.Board)
}

func (s *studying) press(key string) tea.Cmd {
	switch key {
	case "q":
		return tea.Quit
	case "esc", "v":
		if s.cursor.chosen < 0 && s.back != nil {
			return s.leave()
		}
		s.cursor.chosen = -1
		s.message = ""
	case "enter":
		if s.mayRetry() {
			return s.retry()
		}
	case "w", "m":
		return s.doOrRefuse(s.board.NextCostly(s.notes))
	case "y":
		return s.doOrRefuse(s.shown.Better(s.notes))
	case "tab":
		s.line = cycle(s.line, 1, max(1, len(s.lines)))
	case "f":
		if s.line < len(s.lines) {
			return s.do(study.Command{Verb: study.Play, Cells: s.lines[s.line].Cells})
		}
	case "p":
		return s.playOn()
	case "pgup":
		s.scroll--
	case "pgdown":
		s.scroll++
	}
	return nil
}

// click plays a cell. One that the coach points out is played in place of the move that is shown.
func (s *studying) click(c game.Cell) tea.Cmd {
	if s.pointsAt(c) {
		return s.do(study.Command{Verb: study.Rather, Cells: []game.Cell{c}})
	}
	return s.moveOrSay(c, "")
}

func (s *studying) moveOrSay(c game.Cell, message string) tea.Cmd {
	s.message = message
	if c == 0 {
		return nil
	}
	return s.do(study.Command{Verb: study.Play, Cells: []game.Cell{c}})
}
