package tui

import (
	"cmp"
	"context"
	"slices"
	"strconv"
	"time"

	tea "charm.land/bubbletea/v2"

	"tictactoe.example/ttt.git/game"
	"tictactoe.example/ttt.git/internal/learn/tutor"
	"tictactoe.example/ttt.git/internal/play/match"
	"tictactoe.example/ttt.git/internal/show/words"
)

// lesson is the screen for lessons and puzzles. It draws the tutor's cards.
type lesson struct {
	*model
	stage   stage
	back    screen // nil to quit
	start   tutor.Place
	listed  bool // it began with a list, which is the way back from its parts
	session *tutor.Session
	card    tutor.Card
	busy    bool // the next card is on its way
	cursor  cursor
	choice  int // the line of a menu that the pointer is on
	menuTop int // where the menu was drawn, for the mouse
	message string
	scroll  int

	fetching, pausing task
}

func newLesson(m *model, start tutor.Place, back screen) *lesson {
	return &lesson{model: m, back: back, start: start, session: tutor.Start(m.Pupil(), start)}
}

func (s *lesson) enter() tea.Cmd { return s.reply(tutor.Reply{}) }

func (s *lesson) reply(reply tutor.Reply) tea.Cmd {
	s.busy = true
	s.pausing.stop()
	return s.fetching.start(s.ctx, func(ctx context.Context) sequel {
		card, err := s.session.Next(ctx, reply)
		return func() tea.Cmd { return s.take(card, err) }
	})
}

func (s *lesson) take(card *tutor.Card, err error) tea.Cmd {
	if card == nil {
		if s.back == nil {
			s.failure = err
		} else if err != nil {
			s.card = tutor.Card{Title: "Sorry", Text: words.Capital(err.Error()) + "."}
			s.busy = false
			return nil
		}
		return s.leave()
	}
	s.card = *card
	s.share = cmp.Or(card.Share, s.share)
	s.busy = false
	s.message = ""
	s.scroll = 0
	s.cursor.afterDigit = false // Enter now goes on
	s.choice = slices.IndexFunc(card.Choices, func(c tutor.Choice) bool { return c.Next })
	switch card.Wait {
	case tutor.ForMove:
		s.cursor = newCursor(*card.Board)
	case tutor.ForChoice:
		s.listed = true
	case tutor.ForMoment:
		return s.pausing.start(s.ctx, func(ctx context.Context) sequel {
			pause(ctx, time.Duration(card.Pause)*time.Millisecond)
			return func() tea.Cmd { return s.reply(tutor.Reply{}) }
		})
	}
	return nil
}

func (s *lesson) leave() tea.Cmd {
	s.fetching.stop()
	s.pausing.stop()
	if s.back == nil {
		return tea.Quit
	}
	return s.show(s.back)
}

func (s *lesson) update(msg tea.Msg) tea.Cmd {
	if s.spells(msg) {
		return nil
	}
	key := commandOf(keyIn(msg))
	x, y, clicked := clickOf(msg)
	_, dy := arrow(key)
	switch {
	case key == "q":
		return tea.Quit
	case key == "esc" && s.card.Wait == tutor.ForMove && s.cursor.chosen >= 0:
		s.cursor.chosen = -1
		s.message = ""
	case key == "esc" && s.listed && s.card.Wait != tutor.ForChoice:
		s.back = newLesson(s.model, s.start, s.back)
		return s.leave()
	case key == "esc", s.card.Wait == "" && !s.busy && key == "enter":
		return s.leave()
	case s.busy:
	case s.card.Wait == tutor.ForMove && clicked:
		return s.move(s.stage.cellAt(x, y))
	case s.card.Wait == tutor.ForMove:
		return s.answer(key)
	case s.card.Wait == tutor.ForChoice && clicked:
		return s.choose(strconv.Itoa(y - s.menuTop + 1))
	case s.card.Wait == tutor.ForChoice:
		return s.choose(key)
	case s.card.Challenge != nil && key == "enter":
		return s.show(newPlay(s.model, s.Open(s.card.Challenge.Sitting(match.PersonAmong(s.Players)))))
	case key == "enter", key == "space", clicked:
		return s.reply(tutor.Reply{})
	}
	s.scroll += dy
	return nil
}

// spells takes what is typed of a cell, and reports whether the message was that.
func (s *lesson) spells(msg tea.Msg) bool {
	if s.card.Board == nil {
		return false
	}
	spelled := s.cursor.spell(msg, *s.card.Board)
	if s.card.Wait != tutor.ForMove {
		s.cursor.typed = ""
	}
	return spelled
}

func (s *lesson) answer(key string) tea.Cmd {
	var c game.Cell
	switch {
	case key == "enter", key == "space":
		c, s.message = s.cursor.take(s.card.Position, s.labels(s.card.Position))
	case key == "t":
		return s.reply(tutor.Reply{})
	case isDigit(key):
		c, s.message = s.cursor.digit(key, *s.card.Board, s.card.Position, s.labels(s.card.Position))
	case key == "pgup":
		s.scroll--
	case key == "pgdown":
		s.scroll++
	default:
		s.cursor.steer(key, *s.card.Board)
	}
	return s.move(c)
}

func (s *lesson) move(c game.Cell) tea.Cmd {
	if c == 0 {
		return nil
	}
	return s.reply(tutor.Reply{Cell: c})
}

func (s *lesson) choose(key string) tea.Cmd {
	_, dy := arrow(key)
	s.choice = cycle(s.choice, dy, len(s.card.Choices))
	n, _ := strconv.Atoi(key)
	if key == "enter" || key == "space" {
		n = s.choice + 1
	}
	if n < 1 || n > len(s.card.Choices) {
		return nil
	}
	return s.reply(tutor.Reply{Choice: n})
}
