package tui

import (
	"fmt"
	"slices"

	"tictactoe.example/ttt.git/game"
)

// A guidebook is what help says of a screen.
type guidebook struct {
	title, text string
	keys        []binding
}

var boardKeys = []binding{
	{"1-9", "play that tile, where it shows"},
	{"b2", "type a cell, and then Enter"},
	{"arrows", "move; Home and End too"},
	{"enter", "play there; space or a click too"},
}

const groupsHelp = "A heavy frame shows where you may play, and a double one where the cursor's move would send. " +
	"With a free choice, press a board's digit and then a tile's."

func howToPlay(r game.Rules) string {
	if r.Start().Groups() == nil {
		return r.HowToPlay()
	}
	return r.HowToPlay() + " " + groupsHelp
}

// help lies over a screen, whose work goes on beneath it.
type help struct {
	guidebook
	look   *look
	scroll int
}

// scrolls takes a key, and reports whether help stays.
func (h *help) scrolls(key string) bool {
	_, dy := arrow(key)
	h.scroll += dy
	return dy != 0
}

func (h *help) view(window size) (string, size) {
	width := min(window.width, 56)
	lines := slices.Concat([]string{strong.on(h.title)}, wrap(h.text, width), []string{""})
	for _, b := range h.keys {
		lines = append(lines, strong.on(fmt.Sprintf("%-7s", b.key))+b.does)
	}
	return scrolled(lines, &h.scroll, width, h.look, window), size{}
}

// scrolled makes a page of as many lines as fit.
func scrolled(lines []string, scroll *int, width int, l *look, window size) string {
	keys := []binding{{"esc", "back"}}
	if hidden := len(lines) - (window.height - keyRows); hidden > 0 {
		*scroll = max(0, min(*scroll, hidden))
		lines = lines[*scroll : len(lines)-hidden+*scroll]
		keys = append([]binding{{l.upDown, "more"}}, keys...)
	}
	content, _ := page(window, indent((window.width-width)/2, lines...), keys)
	return content
}
