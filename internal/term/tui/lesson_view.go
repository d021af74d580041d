package tui

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"tictactoe.example/ttt.git/game"
	"tictactoe.example/ttt.git/internal/learn/tutor"
	"tictactoe.example/ttt.git/internal/show/words"
)

func (s *lesson) view(window size) (string, size) {
	if s.card.Board == nil {
		return s.viewText(window), size{}
	}
	b := newBoard(*s.card.Board)
	text := s.card.Text
	if s.card.Wait == tutor.ForMove {
		b = s.cursor.on(b.Board)
		remark := cmp.Or(s.cursor.echo(b.Board), s.message, guideAt(b.Board, s.cursor.cell))
		text = strings.TrimSpace(text + "\n" + remark)
	}
	if s.card.Share != "" {
		text += "\n\n" + strong.on(s.card.Share)
	}
	for _, line := range b.ThreatLines {
		b.notes[line.Gap] = words.Mark(line.Mark) + "!"
	}
	for _, c := range s.card.Answers {
		b.notes[c] = s.look.good
	}
	heading := func(width int) []string {
		lines := wrap(s.card.Title, width)
		for i, line := range lines {
			lines[i] = strong.on(line)
		}
		return append(lines[:min(2, len(lines))], s.meter(min(width, 30))...)
	}
	byline := func(width int) string {
		meter := strings.Join(s.meter(width/5), "")
		title := ansi.Truncate(s.card.Title, width-ansi.StringWidth(meter)-1, s.look.ellipsis)
		return strings.TrimSpace(strong.on(title) + " " + meter)
	}
	shown := spread{
		board:   b,
		heading: heading,
		byline:  byline,
		text:    text,
		keys:    keysFor(b.Board, s.keys()...),
		scroll:  &s.scroll,
	}
	return s.stage.view(shown, &s.look, window)
}

// meter returns a line that shows how far along the pupil is, or none.
func (s *lesson) meter(width int) []string {
	if s.card.Meter == 0 {
		return nil
	}
	bars := []rune(s.look.bars)
	done := int(math.Round(s.card.Meter * float64(width)))
	full := inkOf(game.X).on(strings.Repeat(string(bars[len(bars)-1]), done))
	return []string{full + quiet.on(strings.Repeat(s.look.dot, width-done))}
}

// cheer is a row of confetti.
func cheer(width int) string {
	piece := inkOf(game.X).on("X") + " * " + inkOf(game.O).on("O") + " * "
	return strings.Repeat(piece, width/ansi.StringWidth(piece))
}

func (s *lesson) viewText(window size) string {
	width := min(window.width, 50)
	lines := append([]string{strong.on(s.look.fit(s.card.Title, width))}, wrap(s.card.Text, width)...)
	if s.card.Cheer {
		lines = slices.Concat([]string{cheer(width), ""}, lines, []string{"", cheer(width)})
	}
	if len(lines)+len(s.card.Choices)+keyRows < window.height {
		lines = append(lines, "")
	}
	for i, c := range s.card.Choices {
		pointer, style := " ", ink{}
		if i == s.choice {
			pointer, style = s.look.pointer, strong
		}
		line := style.on(fmt.Sprintf("%s %d  %s", pointer, i+1, c.Label))
		if c.Done {
			line += " " + s.look.good
		}
		lines = append(lines, line)
	}
	content, top := page(window, indent((window.width-width)/2, lines...), s.keys())
	s.menuTop = top + len(lines) - len(s.card.Choices)
	return content
}

func (s *lesson) keys() []binding {
	keys := []binding{{"enter", strings.ToLower(cmp.Or(s.card.Onward, "go on"))}}
	if c := s.card.Challenge; c != nil {
		keys = []binding{{"enter", strings.ToLower(c.Label)}, {"space", "lessons"}}
	}
	scrollKey := s.look.upDown
	switch s.card.Wait {
	case tutor.ForMove:
		scrollKey = "pgdn" // the arrows are the cursor's
		if s.card.Board.Digits {
			keys = []binding{{"1-9", "play"}, {"t", "give up"}}
		} else {
			keys = []binding{{"arrows", "move"}, {"enter", "play"}, {"t", "give up"}}
		}
	case tutor.ForChoice:
		keys = []binding{{s.look.upDown, "choose"}, {"enter", "begin"}}
	}
	if s.card.Board != nil && s.stage.hidden > 0 {
		keys = slices.Insert(keys, 0, binding{scrollKey, "more"})
	}
	keys = append(keys, binding{"?", "help"})
	if s.back != nil || s.listed && s.card.Wait != tutor.ForChoice {
		keys = append(keys, binding{"esc", "back"})
	}
	return append(keys, binding{"q", "quit"})
}

func (s *lesson) guidebook() guidebook {
	if s.card.Board == nil {
		return guidebook{
			title: "Lessons and puzzles",
			text:  "You learn by playing, and your progress is kept.",
			keys:  []binding{{"arrows", "choose"}, {"enter", "go on"}, {"esc", "back"}, {"q", "quit"}},
		}
	}
	keys := []binding{{"t", "give up, and see the answer"}, {"esc", "back"}, {"q", "quit"}}
	return guidebook{
		title: "How to play",
		text:  howToPlay(s.card.Position.Rules()),
		keys:  slices.Concat(boardKeys, keysFor(*s.card.Board, keys...)),
	}
}
