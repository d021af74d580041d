package tui

import (
	"context"
	"slices"
	"strings"
	"unicode"

	tea "charm.land/bubbletea/v2"

	"tictactoe.example/ttt.git/game"
	"tictactoe.example/ttt.git/internal/learn/coach"
	"tictactoe.example/ttt.git/internal/learn/tutor"
	"tictactoe.example/ttt.git/internal/play/match"
	"tictactoe.example/ttt.git/internal/play/setup"
	"tictactoe.example/ttt.git/internal/show/words"
)

// start is the screen on which the players and the board are chosen.
type start struct {
	*model
	players   [2]playerField
	menu      *setup.Menu
	focus     int // a row; -1 for the button
	button    int // the one that Enter presses, while the focus is on the buttons
	message   string
	from      *studying // the study board from which a practice game is to go on, or nil
	resumable *Saved    // found in the background, so that many games slow no start
	finding   task
	forecasts map[game.Rules]string
	solving   task

	buttonEdges         []int // the column at which each begins, and then where the last ends
	firstRow, buttonRow int   // where they were drawn, for the mouse
}

// A row is one choice on the start screen.
type row struct {
	setup.Row
	player *playerField // nil unless the row takes a name
}

const onButton = -1

// A button is one way on from the start screen.
type button struct {
	label, about string
	press        func() tea.Cmd
}

func (s *start) buttons() []button {
	learn := func(place tutor.Place) func() tea.Cmd {
		return func() tea.Cmd {
			s.Players = [2]match.Player{s.players[0].player(), s.players[1].player()} // for a game that it leads to
			return s.show(newLesson(s.model, place, s))
		}
	}
	course, _ := tutor.Course("")
	puzzles := tutor.Puzzles(tutor.Order{Rules: s.menu.Rules()})
	daily := tutor.Puzzles(tutor.Order{Rules: s.menu.Rules(), Daily: true})
	return []button{
		{"Play", "", s.begin},
		{"Learn", "Lessons that you play, and an exam.", learn(course)},
		{"Puzzles", "Your own mistakes, then fresh puzzles.", learn(puzzles)},
		{"Daily", "Today's puzzle, in the chosen game.", learn(daily)},
	}
}

func newStart(m *model) *start {
	return &start{
		model:     m,
		players:   [2]playerField{newPlayerField(m.Players[0], 1), newPlayerField(m.Players[1], 2)},
		menu:      setup.NewMenu(m.Start.Rules()),
		focus:     onButton,
		message:   m.takeNote(),
		forecasts: map[game.Rules]string{},
	}
}

func (s *start) enter() tea.Cmd {
	return s.finding.start(s.ctx, func(context.Context) sequel {
		found := s.lastUnfinished()
		return func() tea.Cmd {
			s.resumable = found
			return nil
		}
	})
}

// forecast finds in the background what best play gives in the chosen game.
func (s *start) forecast() tea.Cmd {
	rules := s.menu.Rules()
	if _, known := s.forecasts[rules]; known {
		return nil
	}
	return s.solving.start(s.ctx, func(ctx context.Context) sequel {
		forecast := coach.Forecast(ctx, rules)
		return func() tea.Cmd {
			s.forecasts[rules] = forecast
			return nil
		}
	})
}

func (s *start) rows() []row {
	var rows []row
	for i := range s.players {
		field := &s.players[i]
		mark := game.X + game.Mark(i)
		choice := setup.Row{
			Label:  inkOf(mark).on(words.Mark(mark)),
			Value:  field.view(s.focus == i),
			Change: field.change,
		}
		rows = append(rows, row{Row: choice, player: field})
	}
	for _, r := range s.menu.Rows() {
		rows = append(rows, row{Row: r})
	}
	return rows
}

// naming returns the field into which letters go, or nil.
func (s *start) naming() *playerField {
	if s.focus == onButton {
		return nil
	}
	return s.rows()[s.focus].player
}

func (s *start) update(msg tea.Msg) tea.Cmd {
	if x, y, ok := clickOf(msg); ok {
		return s.click(x, y)
	}
	var typed string
	switch msg := msg.(type) {
	case tea.PasteMsg:
		typed = msg.Content
	case tea.KeyPressMsg:
		typed = msg.Text
	default:
		return nil
	}
	s.message = ""
	key := keyIn(msg)
	field := s.naming()
	switch {
	case field == nil && strings.ContainsFunc(typed, unicode.IsLetter): // so no letter is a key of this screen
		s.focus = 0
		s.button = 0
		s.write(s.naming(), typed)
	case field != nil && key == "esc":
		field.forgetEdit()
		s.focus = onButton
	case field != nil && typed != "":
		s.write(field, typed)
	case field != nil && key == "backspace":
		field.erase()
	case field != nil && key == "enter" && field.edited && s.focus == 0:
		s.focus++ // the other player's name comes next
	default:
		return s.press(key)
	}
	return nil
}

// inName reports whether a name has been begun, so that any character goes on with it.
func (s *start) inName() bool {
	field := s.naming()
	return field != nil && field.edited && field.name != ""
}

func (s *start) write(field *playerField, typed string) {
	if err := field.write(typed); err != nil {
		s.message = words.Capital(err.Error()) + "."
	}
}

func (s *start) press(key string) tea.Cmd {
	dx, dy := arrow(key)
	switch key {
	case "enter":
		return s.buttons()[s.button].press()
	case "esc":
		if s.from != nil {
			return s.show(s.from)
		}
		return tea.Quit
	case "ctrl+g":
		return s.show(&library{model: s.model, back: s})
	case "ctrl+p":
		return s.show(newProgress(s.model, s))
	case "ctrl+r":
		if saved := s.lastUnfinished(); saved != nil {
			return s.show(newPlay(s.model, saved.Open()))
		}
		s.message = "There is no unfinished game."
	case "tab":
		dy = 1
	case "shift+tab":
		dy = -1
	case "space":
		if s.focus == onButton {
			return s.buttons()[s.button].press()
		}
		dx = 1
	}
	rows := s.rows()
	switch {
	case dx == 0:
		s.button = 0
	case s.focus == onButton:
		s.button = cycle(s.button, dx, len(s.buttons()))
	default:
		rows[s.focus].Change(dx)
	}
	s.focus = cycle(s.focus+1, dy, len(rows)+1) - 1
	return s.forecast()
}

func (s *start) click(x, y int) tea.Cmd {
	rows := s.rows()
	i := y - s.firstRow
	switch {
	case y == s.buttonRow:
		if after := slices.IndexFunc(s.buttonEdges, func(edge int) bool { return edge > x }); after > 0 {
			return s.buttons()[after-1].press()
		}
	case i < 0 || i >= len(rows):
	case i == s.focus || rows[i].player == nil:
		rows[i].Change(1)
		s.focus = i
	default:
		s.focus = i
	}
	return s.forecast()
}

func (s *start) begin() tea.Cmd {
	position := s.Start
	if rules := s.menu.Rules(); rules != position.Rules() {
		position = rules.Start()
	}
	x, o := s.players[0].player(), s.players[1].player()
	sitting := match.New(x, o, position)
	if s.from != nil && position == s.Start {
		sitting = match.Practice(x, o, s.from.board.Game())
	}
	table := newPlay(s.model, s.Open(sitting))
	table.origin = s.from
	return s.show(table)
}

// cycle steps round n choices.
func cycle(i, step, n int) int { return (i + step + n) % n }
