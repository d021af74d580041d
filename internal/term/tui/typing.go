package tui

import (
	"slices"
	"strings"
	"unicode/utf8"

	tea "charm.land/bubbletea/v2"

	"tictactoe.example/ttt.git/game"
	"tictactoe.example/ttt.git/internal/show/scene"
	"tictactoe.example/ttt.git/internal/show/words"
	"tictactoe.example/ttt.git/internal/text"
)

// On a board with lettered columns, those letters begin a cell and do nothing else. What such a key
// does on a smaller board, it does there with Ctrl.

func isColumn(key string, b scene.Board) bool {
	return len(key) == 1 && key[0] >= 'a' && int(key[0]-'a') < b.Width
}

// commandOf returns the key that stands for an action, without the Ctrl that it may have.
func commandOf(key string) string {
	letter, ok := strings.CutPrefix(key, "ctrl+")
	if ok && len(letter) == 1 && strings.ContainsAny(letter, "defgnpqrt") {
		return letter
	}
	return key
}

// keyFor returns the key to press for a command on a board.
func keyFor(command string, b scene.Board) string {
	if isColumn(command, b) {
		return "ctrl+" + command
	}
	return command
}

// keysFor is [keyFor] for a list.
func keysFor(b scene.Board, keys ...binding) []binding {
	keys = slices.Clone(keys)
	for i := range keys {
		keys[i].key = keyFor(keys[i].key, b)
	}
	return keys
}

// longestTyped is in characters.
const longestTyped = 8

// spell takes a key or a paste for the name of a cell, and reports whether it was one. The cursor
// follows. A slip is taken too, to be refused: if it were dropped, Enter would play wherever the
// cursor is.
func (c *cursor) spell(msg tea.Msg, b scene.Board) bool {
	if pasted, ok := msg.(tea.PasteMsg); ok {
		c.typed = text.Shorten(strings.ToLower(text.Clean(pasted.Content)), longestTyped)
		c.afterDigit = false
	} else if key := keyIn(msg); key == "" || !c.spellKey(key, b) {
		return false
	}
	i := slices.IndexFunc(b.Cells, func(cell scene.Cell) bool { return cell.Name == c.typed })
	if i >= 0 && c.mayRest(b, b.Cells[i]) {
		c.cell = b.Cells[i].Tile
	}
	return true
}

func (c *cursor) spellKey(key string, b scene.Board) bool {
	character := utf8.RuneCountInString(key) == 1
	afterDigit := c.afterDigit
	c.afterDigit = false
	switch {
	case afterDigit && key == "enter", c.chosen >= 0 && key == "/": // habits from the dialogue
	case character && (c.typed != "" || begins(key, b)):
		c.typed = text.Shorten(c.typed+key, longestTyped)
		c.chosen = -1
	case c.typed == "" || key == "enter" || key == "space":
		return false
	case key == "backspace":
		c.typed = text.Shorten(c.typed, utf8.RuneCountInString(c.typed)-1)
	default:
		c.typed = ""
		return key == "esc"
	}
	return true
}

// begins reports whether a character begins a typed cell, or a slip for one.
func begins(key string, b scene.Board) bool {
	const actions = "deghjklnqrtuvxy"
	switch {
	case isColumn(key, b):
		return true
	case b.Digits, strings.ContainsAny(key, actions):
		return false
	}
	return b.Groups == nil || !isDigit(key)
}

// echo shows what has been typed, or returns "".
func (c cursor) echo(b scene.Board) string {
	switch {
	case c.typed == "":
		return ""
	case len(c.typed) > 1 || !isColumn(c.typed, b):
		return strong.on(c.typed+"_") + "  Enter plays it; Esc clears."
	case commandOf("ctrl+"+c.typed) == c.typed:
		return strong.on(c.typed+"_") + "  Now its row. Or did you mean " + keyFor(c.typed, b) + "?"
	}
	return strong.on(c.typed+"_") + "  Now its row."
}

// take returns the cell that Enter plays in p; or else 0, and why not.
func (c *cursor) take(p game.Position, l words.Labels) (game.Cell, string) {
	typed := c.typed
	c.typed = ""
	if typed == "" {
		return c.cell, ""
	}
	if isDigit(typed[:1]) && !l.Digits() {
		return 0, "A cell begins with its column's letter, as in " + l.Rules.CellName(c.cell) + "."
	}
	cell, err := l.Parse(p, typed)
	if err != nil {
		return 0, words.Refusal(err, l) + "."
	}
	return cell, ""
}
