package setup

import (
	"slices"
	"strconv"

	"tictactoe.example/ttt.git/game"
)

// Presets returns the games that a menu offers: 3x3, then the variants, then bigger boards.
func Presets() []game.Rules {
	presets := append([]game.Rules{{}}, game.Variants()...)
	for _, sizes := range [][3]int{{4, 4, 4}, {6, 6, 4}, {15, 15, 5}} {
		presets = append(presets, sized(sizes, false))
	}
	return presets
}

// sized returns the game with a width, a height and a length of line that are known to be valid.
func sized(sizes [3]int, misere bool) game.Rules {
	rules, _ := game.NewRules(sizes[0], sizes[1], sizes[2], misere)
	return rules
}

func sizesOf(r game.Rules) [3]int { return [3]int{r.Width(), r.Height(), r.Line()} }

// A Menu chooses the rules: a preset, or your own.
type Menu struct {
	presets []game.Rules
	preset  int // len(presets) for your own
	own     [3]int
	misere  bool
}

// A Row is one choice of a [Menu].
type Row struct {
	Label, Value string
	Change       func(step int) // to the next value for 1, and the one before for -1
}

// NewMenu returns a menu that shows r.
func NewMenu(r game.Rules) *Menu {
	m := &Menu{presets: Presets(), own: [3]int{5, 5, 4}, misere: r.Misere()}
	for m.preset < len(m.presets) && m.Rules() != r {
		m.preset++
	}
	if m.preset == len(m.presets) {
		m.own = sizesOf(r)
	}
	return m
}

// Rules returns what is chosen.
func (m *Menu) Rules() game.Rules {
	switch {
	case m.preset == len(m.presets):
		return sized(m.own, m.misere)
	case m.presets[m.preset].Variant() == "":
		return sized(sizesOf(m.presets[m.preset]), m.misere)
	}
	return m.presets[m.preset]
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
	choices := len(m.presets) + 1
	rows := []Row{{"Game", "Your own", func(step int) { m.preset = (m.preset + step + choices) % choices }}}
	if m.preset < len(m.presets) {
		rows[0].Value = m.presets[m.preset].String()
	} else {
		for i, label := range []string{" width", " height", " line"} {
			rows = append(rows, Row{label, strconv.Itoa(m.own[i]), func(step int) { m.resize(i, step) }})
		}
	}
	if slices.Contains(game.Variants(), m.Rules()) {
		return rows
	}
	line := Row{"A line", "wins", func(int) { m.misere = !m.misere }}
	if m.misere {
		line.Value = "loses (misere)"
	}
	return append(rows, line)
}
