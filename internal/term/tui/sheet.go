package tui

import tea "charm.land/bubbletea/v2"

// A sheet is a screen that is only read.
type sheet struct {
	*model
	back         screen
	title, about string
	lines        []string
	scroll       int
}

func (s *sheet) enter() tea.Cmd { return nil }

func (s *sheet) update(msg tea.Msg) tea.Cmd {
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

func (s *sheet) view(window size) (string, size) {
	lines := append([]string{strong.on(s.title)}, s.lines...)
	return scrolled(lines, &s.scroll, smallest.width, &s.look, window), size{}
}

func (s *sheet) guidebook() guidebook {
	return guidebook{s.title, s.about, []binding{{"arrows", "scroll"}, {"esc", "back"}, {"q", "quit"}}}
}
