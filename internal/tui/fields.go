package tui

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"tictactoe.example/ttt.git/game"
	"tictactoe.example/ttt.git/internal/match"
	"tictactoe.example/ttt.git/internal/text"
)

// A playerField chooses a person, by name, or the computer at some level.
type playerField struct {
	number int
	name   string
	choice int  // 0 for the person, and then each of match.Computers
	edited bool // until then, typing replaces the name
}

func newPlayerField(p match.Player, number int) playerField {
	f := playerField{number: number, choice: 1 + slices.Index(match.Computers(), p)}
	if !p.IsComputer() {
		f.name = p.Name()
	}
	return f
}

func (f *playerField) player() match.Player {
	if f.choice > 0 {
		return match.Computers()[f.choice-1]
	}
	return match.Recorded(f.name)
}

func (f *playerField) change(step int) { f.choice = cycle(f.choice, step, 1+len(match.Computers())) }

func (f *playerField) write(typed string) error {
	name := f.name
	if !f.edited {
		name = ""
	}
	if name = text.Clean(name + typed); name != "" && strings.HasSuffix(typed, " ") {
		name += " "
	}
	if _, err := match.Person(name); err != nil {
		return err
	}
	f.name, f.choice, f.edited = name, 0, true
	return nil
}

func (f *playerField) erase() {
	name := []rune(f.name)
	f.name, f.choice, f.edited = string(name[:max(0, len(name)-1)]), 0, true
}

func (f *playerField) view(focused bool) string {
	const room = 23
	switch {
	case f.choice > 0:
		return f.player().Name()
	case f.name == "":
		return quiet.on("Player " + strconv.Itoa(f.number))
	case focused:
		return ansi.TruncateLeft(f.name, ansi.StringWidth(f.name)-room+1, "") + ink{reverse: true}.on(" ")
	}
	return f.name
}

// A boardField chooses the rules: a preset, or your own.
type boardField struct {
	preset int // len(presets) for your own
	own    [3]int
	misere bool
}

// presets are a width, a height and the length of a line.
var presets = [][3]int{{3, 3, 3}, {4, 4, 4}, {6, 6, 4}, {15, 15, 5}}

func newBoardField(r game.Rules) boardField {
	sizes := [3]int{r.Width(), r.Height(), r.Line()}
	if i := slices.Index(presets, sizes); i >= 0 {
		return boardField{i, [3]int{5, 5, 4}, r.Misere()}
	}
	return boardField{len(presets), sizes, r.Misere()}
}

func (f *boardField) rules() game.Rules {
	sizes := f.own
	if f.preset < len(presets) {
		sizes = presets[f.preset]
	}
	rules, _ := game.NewRules(sizes[0], sizes[1], sizes[2], f.misere) // resize keeps them valid
	return rules
}

// resize changes one of your own sizes, if the rules allow it. The line shrinks
// with the board.
func (f *boardField) resize(i, step int) {
	sizes := f.own
	sizes[i] += step
	sizes[2] = min(sizes[2], max(sizes[0], sizes[1]))
	if _, err := game.NewRules(sizes[0], sizes[1], sizes[2], false); err == nil {
		f.own = sizes
	}
}

func (f *boardField) rows() []row {
	rows := []row{{
		label: "Board", value: fmt.Sprintf("%s, %d in a row", f.rules().Board(), f.rules().Line()),
		change: func(step int) { f.preset = cycle(f.preset, step, len(presets)+1) },
	}}
	if f.preset == len(presets) {
		rows[0].value = "Your own"
		for i, label := range []string{" width", " height", " line"} {
			rows = append(rows, row{label: label, value: strconv.Itoa(f.own[i]), change: func(step int) { f.resize(i, step) }})
		}
	}
	line := row{label: "A line", value: "wins", change: func(int) { f.misere = !f.misere }}
	if f.misere {
		line.value = "loses (misere)"
	}
	return append(rows, line)
}
