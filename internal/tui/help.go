package tui

import (
	"fmt"
	"slices"

	tea "charm.land/bubbletea/v2"

	"tictactoe.example/ttt.git/game"
	"tictactoe.example/ttt.git/internal/scene"
)

// help is the screen that explains the rules and all keys.
type help struct {
	*model
	back   screen
	rules  game.Rules
	scroll int
}

var allKeys = []binding{
	{"1-9", "play that tile, where it shows"},
	{"arrows", "move the cursor; hjkl too"},
	{"enter", "play there; space or a click too"},
	{"u", "undo, back to your own turn"},
	{"y", "redo"},
	{"t", "a hint, with its reason"},
	{"e", "show each free cell's result"},
	{"g", "resign"},
	{"d", "draw, where the rules allow one"},
	{"r", "rematch, with the marks swapped"},
	{"x", "say no to a friend's request"},
	{"v", "review the game with the coach"},
	{"n", "new game, from the start screen"},
	{"ctrl+z", "suspend"},
	{"q", "quit"},
}

func (h *help) enter() tea.Cmd { return nil }

func (h *help) update(msg tea.Msg) tea.Cmd {
	press, ok := msg.(tea.KeyPressMsg)
	if !ok {
		return nil
	}
	if _, dy := arrow(keyOf(press)); dy != 0 {
		h.scroll += dy
		return nil
	}
	return h.show(h.back)
}

func (h *help) view(window size) (string, size) {
	width := min(window.width, 56)
	rules := scene.HowToPlay(h.rules)
	if h.rules.Start().Groups() != nil {
		rules += " A heavy frame shows where you may play, and a double one where the cursor's move would send. With a free choice, press a board's digit and then a tile's."
	}
	lines := slices.Concat(
		[]string{strong.on("How to play")},
		wrap(rules, width),
		[]string{""},
	)
	for _, b := range allKeys {
		lines = append(lines, strong.on(fmt.Sprintf("%-7s", b.key))+b.does)
	}
	keys := []binding{{"esc", "back"}}
	if hidden := len(lines) - (window.height - keyRows); hidden > 0 {
		h.scroll = max(0, min(h.scroll, hidden))
		lines = lines[h.scroll : len(lines)-hidden+h.scroll]
		keys = append([]binding{{h.look.upDown, "more"}}, keys...)
	}
	content, _ := page(window, indent((window.width-width)/2, lines...), keys)
	return content, size{}
}
