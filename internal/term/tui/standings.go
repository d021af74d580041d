package tui

import (
	"strings"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"

	"tictactoe.example/ttt.git/game"
	"tictactoe.example/ttt.git/internal/show/scene"
	"tictactoe.example/ttt.git/internal/term/draw"
)

// standings is the screen that adds up the saved games.
type standings struct {
	*model
	back   screen
	lines  []string
	scroll int
}

func newStandings(l *library) *standings {
	records := make([]game.Record, len(l.games))
	for i, g := range l.games {
		records[i] = g.Record
	}
	s := &standings{model: l.model, back: l}
	const longestName = 18 // which leaves room for the figures in the smallest window
	for _, r := range scene.Rankings(records) {
		s.lines = append(s.lines, "", strong.on(r.Rules.String()))
		for _, row := range r.Overall {
			row[0] = ansi.Truncate(row[0], longestName, l.look.ellipsis)
		}
		s.lines = append(s.lines, strings.Split(draw.Table(r.Overall), "\n")...)
	}
	if s.lines == nil {
		s.lines = []string{"", scene.NoRankings}
	}
	return s
}

func (s *standings) enter() tea.Cmd { return nil }

func (s *standings) update(msg tea.Msg) tea.Cmd {
	switch key := keyIn(msg); key {
	case "q":
		return tea.Quit
	case "esc", "s", "enter":
		return s.show(s.back)
	default:
		_, dy := arrow(key)
		s.scroll += dy
	}
	return nil
}

func (s *standings) view(window size) (string, size) {
	lines := append([]string{strong.on("Standings")}, s.lines...)
	return scrolled(lines, &s.scroll, smallest.width, &s.look, window), size{}
}

func (s *standings) guidebook() guidebook {
	return guidebook{
		title: "Standings",
		text: "Each game has its own. Unfinished and practice games do not count. " +
			"The command scores also gives them head to head.",
		keys: []binding{{"arrows", "scroll"}, {"esc", "back"}, {"q", "quit"}},
	}
}
