package tui

import (
	"slices"
	"strings"
	"unicode"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"
)

// A binding is a key with what it does, as shown at the foot of the screen.
type binding struct{ key, does string }

// keyRows is how many rows the keys may take.
const keyRows = 2

// cyrillic is the keys of a Russian layout, and latin the same keys on an English one.
const cyrillic, latin = "йцукенгшщзфывапролдячсмить", "qwertyuiopasdfghjklzxcvbnm"

// keyOf names a key, whatever the state of Caps Lock, the layout, and the terminal's way to send
// Enter and Backspace.
func keyOf(msg tea.KeyPressMsg) string {
	key := strings.Map(func(r rune) rune {
		if i := slices.Index([]rune(cyrillic), r); i >= 0 {
			return rune(latin[i])
		}
		if unicode.IsLetter(r) && r > unicode.MaxASCII && msg.BaseCode != 0 {
			return msg.BaseCode
		}
		return r
	}, strings.ToLower(msg.String()))
	switch key {
	case "ctrl+h":
		return "backspace"
	case "ctrl+j", "ctrl+m":
		return "enter"
	}
	return key
}

// keyIn returns the name of the key that a message is, or "".
func keyIn(msg tea.Msg) string {
	if press, ok := msg.(tea.KeyPressMsg); ok {
		return keyOf(press)
	}
	return ""
}

// arrow returns the step of an arrow key or of h, j, k or l.
func arrow(key string) (dx, dy int) {
	switch key {
	case "left", "h":
		return -1, 0
	case "right", "l":
		return 1, 0
	case "up", "k":
		return 0, -1
	case "down", "j":
		return 0, 1
	}
	return 0, 0
}

// clickOf returns where the left button was pressed, if it was.
func clickOf(msg tea.Msg) (x, y int, ok bool) {
	click, ok := msg.(tea.MouseClickMsg)
	return click.X, click.Y, ok && click.Button == tea.MouseLeft
}

// keyLines lays out keys. Where they do not fit, it drops the later ones, but never
// the last two.
func keyLines(keys []binding, width int) []string {
	items := make([]string, len(keys))
	for i, b := range keys {
		items[i] = strong.on(b.key) + " " + quiet.on(b.does)
	}
	all := strings.Join(items, "  ")
	if ansi.StringWidth(all) <= width {
		return []string{all}
	}
	for split := (len(items) + 1) / 2; split > 0; split-- {
		upper, lower := strings.Join(items[:split], "  "), strings.Join(items[split:], "  ")
		if max(ansi.StringWidth(upper), ansi.StringWidth(lower)) <= width || len(keys) <= 2 {
			return []string{upper, lower}
		}
	}
	return keyLines(slices.Delete(slices.Clone(keys), len(keys)-3, len(keys)-2), width)
}

func isDigit(key string) bool { return len(key) == 1 && key >= "0" && key <= "9" }
