package tui

import (
	"strings"

	"github.com/charmbracelet/x/ansi"

	"tictactoe.example/ttt.git/internal/text"
)

// This file arranges lines of text, which may hold inks and wide characters.

func wrap(paragraphs string, width int) []string {
	if paragraphs == "" {
		return nil
	}
	return text.Wrap(paragraphs, width)
}

// fit pads or shortens a line to exactly that width.
func (l *look) fit(line string, width int) string {
	line = ansi.Truncate(line, width, l.ellipsis)
	return line + spaces(width-ansi.StringWidth(line))
}

// fill pads or shortens lines to exactly that many.
func (l *look) fill(lines []string, s size) []string {
	filled := make([]string, max(0, s.height))
	if copy(filled, lines) < len(lines) && s.height > 0 {
		filled[s.height-1] = ansi.Truncate(filled[s.height-1], s.width-3, "") + l.ellipsis
	}
	return filled
}

func spaces(n int) string { return strings.Repeat(" ", max(0, n)) }

// indent moves lines to the right.
func indent(by int, lines ...string) []string {
	moved := make([]string, len(lines))
	for i, line := range lines {
		moved[i] = spaces(by) + line
	}
	return moved
}

// centred puts each line in the middle of a width.
func centred(width int, lines ...string) []string {
	moved := make([]string, len(lines))
	for i, line := range lines {
		moved[i] = spaces((width-ansi.StringWidth(line))/2) + line
	}
	return moved
}

// clip cuts off what does not fit the window. No screen needs that, but a slip must not scroll.
func clip(content string, window size) string {
	lines := strings.Split(content, "\n")
	lines = lines[:min(len(lines), window.height)]
	for i, line := range lines {
		lines[i] = ansi.Truncate(line, window.width, "")
	}
	return strings.Join(lines, "\n")
}

// page puts a body in the middle of the window with keys below it, and returns the
// row at which the body begins. The place does not depend on the keys.
func page(window size, body []string, keys []binding) (content string, top int) {
	top = max(0, (window.height-len(body)-keyRows)/2)
	return pageAt(top, window, body, keys), top
}

func pageAt(top int, window size, body []string, keys []binding) string {
	lines := append(make([]string, top), body...)
	if len(lines)+keyRows < window.height {
		lines = append(lines, "")
	}
	return strings.Join(append(lines, centred(window.width, keyLines(keys, window.width)...)...), "\n")
}
