package tui

import (
	"slices"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"tictactoe.example/ttt.git/game"
	"tictactoe.example/ttt.git/internal/play/match"
	"tictactoe.example/ttt.git/internal/play/setup"
)

var logo = [][3]string{
	{"▀█▀ ▀█▀ ▄▀▀", "▀█▀ ▄▀▄ ▄▀▀", "▀█▀ ▄▀▄ █▀▀"},
	{" █   █  █  ", " █  █▀█ █  ", " █  █ █ █▀ "},
	{" ▀  ▀▀▀  ▀▀", " ▀  ▀ ▀  ▀▀", " ▀   ▀  ▀▀▀"},
}

func (s *start) title(window size) []string {
	if s.from != nil {
		return []string{strong.on("Play on: " + s.from.shown.Where)}
	}
	if s.ASCII || window.height < 20 {
		return []string{strong.on("Welcome to Tic Tac Toe")}
	}
	lines := []string{quiet.on("Welcome to"), ""}
	for _, row := range logo {
		lines = append(lines, inkOf(game.X).on(row[0])+"   "+inkOf(game.O).on(row[1])+"   "+inkOf(game.X).on(row[2]))
	}
	return lines
}

func (s *start) view(window size) (string, size) {
	const mostRows = 7
	var form []string
	for i, r := range s.rows() {
		form = append(form, formLine(&s.look, r.Row, i == s.focus))
	}
	button := s.buttonLine(window.width)
	title := append(s.title(window), "")
	width := min(window.width, 60)
	note := s.look.fill(wrap(s.note(width), width), size{width, 1 + mostRows - len(form)})
	body := slices.Concat(title, form, []string{"", button}, note)
	content, top := page(window, centred(window.width, body...), s.keys())
	s.firstRow = top + len(title)
	s.buttonRow = s.firstRow + len(form) + 1
	return content, size{}
}

// formLine draws one choice of a form.
func formLine(l *look, r setup.Row, focused bool) string {
	const labelWidth, valueWidth = 8, 24
	pointer, before, after := " ", " ", " "
	if focused {
		pointer, before, after = l.pointer, l.previous, l.next
	}
	label := strong.on(pointer) + " " + l.fit(r.Label, labelWidth)
	return label + strong.on(before) + " " + l.fit(r.Value, valueWidth) + " " + strong.on(after)
}

// buttonLine leads with Play, and notes where each button is.
func (s *start) buttonLine(width int) (line string) {
	s.buttonEdges = []int{0}
	for i, b := range s.buttons() {
		switch {
		case s.focus == onButton && i == s.button:
			line += ink{bold: true, reverse: true}.on(s.look.pointer + " " + b.label + "  ")
		case i == 0:
			line += "[ " + b.label + " ]"
		default:
			line += quiet.on("  " + b.label + "  ")
		}
		s.buttonEdges = append(s.buttonEdges, ansi.StringWidth(line))
	}
	for i := range s.buttonEdges {
		s.buttonEdges[i] += (width - ansi.StringWidth(line)) / 2
	}
	return line
}

func (s *start) note(width int) string {
	switch {
	case s.message != "":
		return s.message
	case s.naming() != nil:
		return quiet.on("Type a name, or pick the computer.")
	case s.focus != onButton:
		return strings.TrimSpace(s.menu.Rules().Goal() + " " + s.forecasts[s.menu.Rules()])
	case s.button > 0:
		return s.buttons()[s.button].about
	case s.resumable != nil:
		v := match.Resume(s.resumable.Record)
		return ansi.Truncate("Press ctrl+r to resume "+v.Name(game.X)+" v "+v.Name(game.O)+".", width, s.look.ellipsis)
	}
	return quiet.on("Type your names, or pick the computer with " + s.look.upDown + ".")
}

func (s *start) keys() []binding {
	keys := []binding{
		{"enter", strings.ToLower(s.buttons()[s.button].label)},
		{s.look.upDown, "choose"},
		{s.look.sideways, "change"},
	}
	if s.naming() != nil {
		return append(keys[1:], binding{"enter", "go on"}, binding{"ctrl+c", "quit"})
	}
	if s.resumable != nil {
		keys = append(keys, binding{"ctrl+r", "resume"})
	}
	keys = append(keys, binding{"ctrl+g", "games"}, binding{"ctrl+p", "progress"})
	if s.from != nil {
		return append(keys, binding{"?", "help"}, binding{"esc", "back"})
	}
	return append(keys, binding{"?", "help"}, binding{"esc", "quit"})
}

func (s *start) guidebook() guidebook {
	return guidebook{"How to play", howToPlay(s.menu.Rules()), []binding{
		{"a-z", "the names, with Enter between"},
		{"arrows", "choose a row, and change it"},
		{"", "a player's row has the computer"},
		{"enter", "play"},
		{"ctrl+r", "resume the last unfinished game"},
		{"ctrl+g", "your games, and the standings"},
		{"ctrl+p", "your rating, and other progress"},
		{"esc", "quit"},
	}}
}
