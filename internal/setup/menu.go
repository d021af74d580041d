package setup

import (
	"fmt"
	"slices"
	"strconv"

	"tictactoe.example/ttt.git/game"
)

// A Menu chooses the rules: a preset, or your own.
type Menu struct {
	preset int // len(presets) for your own
	own    [3]int
	misere bool
}

// A Row is one choice of a [Menu].
type Row struct {
	Label, Value string
	Change       func(step int) // to the next value for 1, and the one before for -1
}

// presets are a width, a height and the length of a line.
var presets = [][3]int{{3, 3, 3}, {4, 4, 4}, {6, 6, 4}, {15, 15, 5}}

// NewMenu returns a menu that shows r.
func NewMenu(r game.Rules) *Menu {
	sizes := [3]int{r.Width(), r.Height(), r.Line()}
	if i := slices.Index(presets, sizes); i >= 0 {
		return &Menu{i, [3]int{5, 5, 4}, r.Misere()}
	}
	return &Menu{len(presets), sizes, r.Misere()}
}

// Rules returns what is chosen.
func (m *Menu) Rules() game.Rules {
	sizes := m.own
	if m.preset < len(presets) {
		sizes = presets[m.preset]
	}
	rules, _ := game.NewRules(sizes[0], sizes[1], sizes[2], m.misere) // resize keeps them valid
	return rules
}

// resize changes one of your own sizes, if the rules allow it. The line shrinks
// with the board.
func (m *Menu) resize(i, step int) {
	sizes := m.own
	sizes[i] += step
	sizes[2] = min(sizes[2], max(sizes[0], sizes[1]))
	if _, err := game.NewRules(sizes[0], sizes[1], sizes[2], false); err == nil {
		m.own = sizes
	}
}

// Rows returns the choices as they stand.
func (m *Menu) Rows() []Row {
	choices := len(presets) + 1
	rows := []Row{{"Board", fmt.Sprintf("%s, %d in a row", m.Rules().Board(), m.Rules().Line()), func(step int) { m.preset = (m.preset + step + choices) % choices }}}
	if m.preset == len(presets) {
		rows[0].Value = "Your own"
		for i, label := range []string{" width", " height", " line"} {
			rows = append(rows, Row{label, strconv.Itoa(m.own[i]), func(step int) { m.resize(i, step) }})
		}
	}
	line := Row{"A line", "wins", func(int) { m.misere = !m.misere }}
	if m.misere {
		line.Value = "loses (misere)"
	}
	return append(rows, line)
}
