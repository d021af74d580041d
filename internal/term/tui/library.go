package tui

import (
	"context"
	"fmt"
	"slices"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"

	"tictactoe.example/ttt.git/game"
	"tictactoe.example/ttt.git/internal/play/match"
	"tictactoe.example/ttt.git/internal/show/scene"
	"tictactoe.example/ttt.git/internal/show/words"
	"tictactoe.example/ttt.git/internal/text"
)

// A Saved is a saved game.
type Saved struct {
	Record game.Record
	Open   func() match.Table
	Delete func() error
}

// lastUnfinished returns the game that the start screen offers to resume, or nil.
func (m *model) lastUnfinished() *Saved {
	games, _ := m.Library()
	if i := slices.IndexFunc(games, func(g Saved) bool { return g.Record.Status() == game.Ongoing }); i >= 0 {
		return &games[i]
	}
	return nil
}

// library is the screen that lists the saved games.
type library struct {
	*model
	back    screen
	games   []Saved
	note    string
	chosen  int
	doomed  bool // the chosen game goes at one more press
	loading task

	first, firstRow, rows int // what was drawn where, for the mouse
}

func (l *library) enter() tea.Cmd {
	l.note = "Reading" + l.look.ellipsis
	return l.loading.start(l.ctx, func(context.Context) sequel {
		games, faults := l.Library()
		return func() tea.Cmd {
			l.games = games
			switch {
			case len(faults) > 0:
				l.note = words.Count(len(faults), "file") + " not read; " + text.Clean(faults[0].Error())
			case len(games) == 0:
				l.note = "There are none yet."
			default:
				l.note = ""
			}
			l.choose(0)
			return nil
		}
	})
}

func (l *library) update(msg tea.Msg) tea.Cmd {
	key := commandOf(keyIn(msg))
	if _, y, ok := clickOf(msg); ok && y >= l.firstRow && y < l.firstRow+l.rows {
		l.chosen = l.first + y - l.firstRow
		key = "enter"
	}
	if key == "" {
		return nil
	}
	doomed := l.doomed
	l.doomed = false
	_, dy := arrow(key)
	switch key {
	case "s":
		return l.show(newStandings(l))
	case "d", "delete":
		if doomed {
			l.remove()
		} else {
			l.doomed = len(l.games) > 0
		}
	case "home":
		dy = -len(l.games)
	case "end":
		dy = len(l.games)
	case "esc", "g":
		return l.show(l.back)
	case "q":
		return tea.Quit
	case "pgup":
		dy = -l.rows
	case "pgdown":
		dy = l.rows
	case "enter", "v":
		if len(l.games) == 0 {
			return nil
		}
		p := newPlay(l.model, l.games[l.chosen].Open())
		shown := l.show(p)
		if key == "v" || p.seen.Over() {
			return tea.Batch(shown, p.review())
		}
		return shown
	}
	l.choose(dy)
	return nil
}

func (l *library) choose(step int) { l.chosen = max(0, min(l.chosen+step, len(l.games)-1)) }

func (l *library) remove() {
	if err := l.games[l.chosen].Delete(); err != nil {
		l.note = words.Capital(text.Clean(err.Error())) + "."
		return
	}
	l.games = slices.Delete(l.games, l.chosen, l.chosen+1)
	l.note = "Deleted."
}

func (l *library) guidebook() guidebook {
	return guidebook{
		title: "Your games",
		text:  "Every game is saved as you play. An unfinished one goes on where it stopped.",
		keys: []binding{
			{"arrows", "choose; Home and End too"},
			{"enter", "go on, or review a finished game"},
			{"v", "review it with the coach"},
			{"d", "delete it, at the second press"},
			{"s", "the standings"},
			{"esc", "back"},
			{"q", "quit"},
		},
	}
}

func (l *library) view(window size) (string, size) {
	width := min(window.width-2, 100)
	note := wrap(l.note, width)
	if l.doomed {
		note = []string{strong.on("Press d again to delete it for good.")}
	}
	note = l.look.fill(note, size{width, 3}) // always, so that the list stays where it is
	l.rows = min(len(l.games), window.height-keyRows-2-len(note), 20)
	l.first = max(0, min(l.chosen-l.rows/2, len(l.games)-l.rows))
	lines := []string{strong.on("Saved games") + quiet.on(fmt.Sprintf("  %d", len(l.games))), ""}
	for i := l.first; i < l.first+l.rows; i++ {
		lines = append(lines, l.line(i, width))
	}
	keys := []binding{
		{l.look.upDown, "choose"},
		{"enter", "open"},
		{"v", "review"},
		{"d", "delete"},
		{"s", "standings"},
		{"?", "help"},
		{"esc", "back"},
	}
	content, top := page(window, indent((window.width-width)/2, append(lines, note...)...), keys)
	l.firstRow = top + 2
	return content, size{}
}

func (l *library) line(i, width int) string {
	s := match.Resume(l.games[i].Record)
	pointer, names := " ", ink{}
	if i == l.chosen {
		pointer, names = l.look.pointer, strong
	}
	details := l.look.fit(scene.Outcome(s), 14)
	if width >= 70 {
		outcome := l.look.fit(scene.Outcome(s), 20)
		rules := l.look.fit(words.Game(s.Rules()), 10)
		date := l.look.fit(words.Date(s.Record.Date), 16)
		details = outcome + " " + rules + " " + date
	}
	players := l.look.fit(s.Name(game.X)+" v "+s.Name(game.O), width-ansi.StringWidth(details)-4)
	return names.on(pointer+" "+players) + " " + quiet.on(details)
}
