package tui

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"tictactoe.example/ttt.git/game"
	"tictactoe.example/ttt.git/internal/learn/coach"
	"tictactoe.example/ttt.git/internal/show/scene"
	"tictactoe.example/ttt.git/internal/show/words"
)

func (s *studying) view(window size) (string, size) {
	heading := func(width int) []string {
		title := s.shown.Title
		if s.back != nil {
			title = "Review"
		}
		lines := []string{s.look.fit(strong.on(title), width)}
		if len(s.notes) > 0 {
			lines = append(lines, s.look.graph(s.notes, s.graphStep(), size{width, 2})...)
		}
		return append(lines, s.look.fit(s.where(), width), s.strip(width))
	}
	byline := func(width int) string {
		line := ansi.Truncate(s.where(), width*2/3, s.look.ellipsis)
		if len(s.notes) == 0 {
			return line
		}
		return line + "  " + s.look.graph(s.notes, s.graphStep(), size{width - ansi.StringWidth(line) - 2, 1})[0]
	}
	shown := spread{
		board:   s.drawn(),
		heading: heading,
		byline:  byline,
		text:    s.text(),
		footer:  s.footer,
		keys:    keysFor(s.shown.Board, s.keys()...),
		scroll:  &s.scroll,
	}
	return s.stage.view(shown, &s.look, window)
}

func (s *studying) graphStep() int {
	if !s.shown.InGame {
		return -1
	}
	return s.shown.At - 1
}

// drawn returns the board with what the coach points out, or else with the best moves, which are the other player's.
func (s *studying) drawn() board {
	b := newBoard(s.shown.Board)
	b.chosen = s.cursor.group(b.Board)
	if s.cursor.typed != "" {
		b = s.cursor.on(b.Board)
	}
	if note := s.shown.NoteAt(s.notes); note != nil && len(note.Pointers()) > 0 {
		for _, c := range note.Pointers() {
			b.notes[c] = s.look.good
		}
		return b
	}
	for i, line := range s.lines {
		b.notes[line.Cells[0]] = line.Label
		if !b.Digits && b.Groups == nil {
			b.ranks[line.Cells[0]] = i + 1 // where a digit plays, it would be taken for a tile
		}
	}
	return b
}

func (s *studying) pointsAt(c game.Cell) bool {
	note := s.shown.NoteAt(s.notes)
	return note != nil && slices.Contains(note.Pointers(), c)
}

func (s *studying) where() string {
	where := quiet.on(s.shown.Where)
	last := s.board.Game().LastMove()
	if last == 0 {
		return where
	}
	mark := s.shown.Board.Cell(last).Mark
	where = fmt.Sprintf("%s  %s %s", where, inkOf(mark).on(words.Mark(mark)), strong.on(s.shown.Board.Label(last)))
	if s.shown.InGame {
		where += "  " + s.board.Name(mark)
	}
	return where
}

// strip lists the moves around the one that is shown, with those that were tried in their place in brackets.
func (s *studying) strip(width int) string {
	var before, after []string
	for _, m := range s.shown.Moves {
		item := m.Label
		if m.At == s.shown.At {
			item = ink{bold: true, reverse: true}.on(item)
		}
		for _, other := range m.Others {
			item += quiet.on("(" + other.Label + ")")
		}
		if m.At < s.shown.At {
			before = append(before, item)
		} else {
			after = append(after, item)
		}
	}
	widthOf := func(items []string) int { return ansi.StringWidth(strings.Join(items, " ")) + 1 }
	for widthOf(before) > max(width/2, width-widthOf(after)) {
		before = before[1:]
	}
	return s.look.fit(strings.Join(slices.Concat(before, after), " "), width)
}

func (s *studying) text() string {
	said := s.shown.Caption
	switch note := s.shown.NoteAt(s.notes); {
	case note != nil && note.TurningPoint:
		said = strong.on("The game turned here. "+note.Verdict()) + " " + leadFirst(note.Caption())
	case note != nil:
		said = strings.TrimSpace(strong.on(note.Verdict()) + " " + leadFirst(note.Caption()))
	case s.shown.At == 0 && len(s.notes) > 0:
		said = cmp.Or(s.summary, quiet.on("The coach is thinking"+s.look.ellipsis))
	}
	pressing := ""
	if s.back != nil && s.back.scene.Offers(scene.Accept) {
		pressing = strong.on(s.back.scene.Situation + " Press Esc to answer.")
	}
	comment := ""
	if s.shown.Comment != "" {
		comment = quiet.on("Comment: ") + s.shown.Comment
	}
	b := s.shown.Board
	parts := []string{pressing, cmp.Or(s.cursor.echo(b), s.message), said, comment, s.shown.Tried, b.Order}
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), "\n")
}

// leadFirst sets the coach's first sentence apart from the detail.
func leadFirst(text string) string {
	lead, detail := coach.Lead(text)
	return strings.TrimSpace(strong.on(lead) + " " + detail)
}

// footer gives the lines, or where there is room for few, those from the chosen one on. A proof is in bold.
func (s *studying) footer(room size) (lines []string) {
	for i, line := range s.lines {
		pointer, value := " ", quiet
		if i == s.line {
			pointer = s.look.pointer
		}
		if line.Proven {
			value = strong
		}
		row := fmt.Sprintf("%s%d %s %s", pointer, i+1, value.on(fmt.Sprintf("%-12s", line.Value)), line.Moves)
		lines = append(lines, s.look.fit(row, room.width))
	}
	first := max(0, min(s.line, len(lines)-room.height))
	return s.look.fill(lines[first:min(len(lines), first+room.height)], room)
}

func (s *studying) keys() []binding {
	keys := []binding{{s.look.sideways, "step"}}
	if s.stage.hidden > 0 {
		keys = append(keys, binding{"pgdn", "more"})
	}
	if !s.shown.InGame {
		keys = append(keys, binding{"g", "to the game"})
	}
	if _, err := s.shown.Better(s.notes); err == nil {
		keys = append(keys, binding{"y", "better move"})
	}
	keys = append(keys, binding{"w", "next costly move"}, binding{"f", "follow line"})
	if s.mayRetry() {
		keys = append(keys, binding{"enter", "try again from here"})
	}
	keys = append(keys, binding{"p", "play on"}, binding{"?", "help"})
	if s.back != nil {
		return append(keys, binding{"esc", "back"})
	}
	return append(keys, binding{"q", "quit"})
}

func (s *studying) guidebook() guidebook {
	keys := []binding{
		{"b2", "try a move; or a digit, a click"},
		{"arrows", "left, right, Home and End step"},
		{"", "up, down: other moves tried here"},
		{"g", "return to the game"},
		{"w", "the next costly move"},
		{"y", "the coach's move in its place"},
		{"tab", "choose one of the best lines"},
		{"f", "follow it, to step through"},
		{"+ -", "promote or delete a variation"},
		{"p", "play on from here, as practice"},
		{"q", "quit"},
	}
	if s.back != nil {
		keys = append(keys, binding{"enter", "try this move again"}, binding{"esc", "back to the game"})
	}
	return guidebook{
		title: "The study board",
		text: "Any move that you try is a variation, and the game stays as it was. The start sums it up. " +
			"W, D and L are proven; ~ is an estimate. In the graph, X leads above the middle.",
		keys: keysFor(s.shown.Board, keys...),
	}
}
