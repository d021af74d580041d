package tui

import (
	"slices"
	"strconv"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"tictactoe.example/ttt.git/internal/play/match"
	"tictactoe.example/ttt.git/internal/text"
)

// A playerField chooses a person, by name, the computer at some level, or a program or a number
// that the command line gave.
type playerField struct {
	number int
	name   string
	was    string // the name before any typing
	movers []match.Player
	choice int  // 0 for the person, and then each of the movers
	edited bool // until then, typing replaces the name
}

func newPlayerField(p match.Player, number int) playerField {
	f := playerField{number: number, movers: match.Computers()}
	if p.IsMover() && !slices.Contains(f.movers, p) {
		f.movers = append(f.movers, p)
	}
	if p.IsMover() {
		f.choice = 1 + slices.Index(f.movers, p)
	} else {
		f.name = p.Name()
		f.was = p.Name()
	}
	return f
}

func (f *playerField) player() match.Player {
	if f.choice > 0 {
		return f.movers[f.choice-1]
	}
	return match.Typed(f.name)
}

func (f *playerField) change(step int) { f.choice = cycle(f.choice, step, 1+len(f.movers)) }

func (f *playerField) write(typed string) error {
	name := f.name
	if !f.edited {
		name = ""
	}
	name = text.Clean(name + typed)
	if name != "" && strings.HasSuffix(typed, " ") {
		name += " "
	}
	if _, err := match.Person(name); err != nil {
		return err
	}
	f.setName(name)
	return nil
}

// setName takes an edit of the name, which chooses the person.
func (f *playerField) setName(name string) {
	f.name = name
	f.choice = 0
	f.edited = true
}

// forgetEdit brings back a name that was typed over.
func (f *playerField) forgetEdit() {
	if f.was != "" {
		f.name = f.was
		f.edited = false
	}
}

func (f *playerField) erase() {
	name := []rune(f.name)
	f.setName(string(name[:max(0, len(name)-1)]))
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
