// Package tui is the full-screen front end. Of the game it holds a cursor, and
// nothing else.
package tui

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"strings"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/colorprofile"

	"tictactoe.example/ttt.git/game"
	"tictactoe.example/ttt.git/internal/learn/coach"
	"tictactoe.example/ttt.git/internal/learn/study"
	"tictactoe.example/ttt.git/internal/learn/tutor"
	"tictactoe.example/ttt.git/internal/play/match"
	"tictactoe.example/ttt.git/internal/show/scene"
	"tictactoe.example/ttt.git/internal/show/words"
	"tictactoe.example/ttt.git/internal/term/draw"
)

// Config is what the full screen needs from outside.
type Config struct {
	In      io.Reader
	Out     io.Writer
	Environ []string
	Colours colorprofile.Profile
	ASCII   bool // the terminal may not show other characters
	Light   bool // the terminal is known to be dark on light
	Naming  words.Naming
	Coach   *coach.Coach
	Note    string // to say on the first screen

	// Table is the game to show at once. If it is nil, the start screen opens with
	// Players and Start filled in.
	Table   match.Table
	Players [2]match.Player
	Start   game.Position
	// Lesson, if not nil, is where to begin lessons or puzzles, in place of the start screen.
	Lesson *tutor.Place
	Pupil  func() tutor.Pupil
	// Study, if not nil, is likewise a study board. KeepStudy is called after each change of it.
	Study     *study.Board
	KeepStudy func() error
	// KeptBoard gives the board of a review the variations from an earlier time, and the way to keep new ones.
	KeptBoard func(*study.Board) (kept *study.Board, keep func() error)
	// Open seats the players of a new sitting.
	Open func(match.State) match.Table
	// Library reads the saved games, the latest first, and says which it could not.
	Library func() ([]Saved, []error)
}

// Run takes over the terminal until the player leaves, and then prints the last
// board. It returns [context.Canceled] for Ctrl-C, and when ctx ends.
func Run(ctx context.Context, config Config) error {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	m := &model{Config: config, ctx: ctx, look: newLook(config.ASCII)}
	_, err := tea.NewProgram(m,
		tea.WithContext(ctx), tea.WithoutSignalHandler(), tea.WithInput(config.In), tea.WithOutput(config.Out),
		tea.WithEnvironment(config.Environ), tea.WithColorProfile(config.Colours),
	).Run()
	if errors.Is(err, tea.ErrProgramPanic) {
		return err
	}
	m.farewell()
	return cmp.Or(ctx.Err(), m.failure, err)
}

// A screen is one page of the program.
type screen interface {
	// enter starts the screen's background work each time it is shown.
	enter() tea.Cmd
	update(tea.Msg) tea.Cmd
	// view draws the screen, or returns the least size that it needs.
	view(window size) (content string, need size)
	guidebook() guidebook
}

type size struct{ width, height int }

func (s size) holds(other size) bool { return s.width >= other.width && s.height >= other.height }

// smallest is the least window for any screen.
var smallest = size{40, 14}

// The model is what all screens share.
type model struct {
	Config
	ctx     context.Context
	look    look
	window  size
	screen  screen
	help    *help  // nil unless it is open
	afterCR bool   // the last key was Enter, as a carriage return
	cramped bool   // the window is too small for the screen
	share   string // a line that the player may want to copy, once the screen has gone
	failure error  // why the program ends, if not by choice
}

func (m *model) Init() tea.Cmd {
	switch {
	case m.Lesson != nil:
		return m.show(newLesson(m, *m.Lesson, nil))
	case m.Study != nil:
		return m.show(newStudying(m, m.Study, m.KeepStudy))
	case m.Table != nil:
		return m.show(newPlay(m, m.Table))
	}
	return m.show(newStart(m))
}

func (m *model) show(s screen) tea.Cmd {
	m.screen = s
	return s.enter()
}

func (m *model) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	switch msg := msg.(type) {
	case tea.WindowSizeMsg:
		m.window = size{msg.Width, msg.Height}
		return m, nil
	case sequel:
		return m, msg()
	case tea.KeyPressMsg:
		if cmd, taken := m.press(msg); taken {
			return m, cmd
		}
	}
	if m.cramped || m.help != nil {
		return m, nil // nobody plays blind
	}
	return m, m.screen.update(msg)
}

// press takes the keys that mean the same on every screen.
func (m *model) press(msg tea.KeyPressMsg) (cmd tea.Cmd, taken bool) {
	afterCR := m.afterCR
	m.afterCR = msg.String() == "enter"
	start, _ := m.screen.(*start)
	switch key := keyOf(msg); {
	case afterCR && msg.String() == "ctrl+j": // CRLF is one Enter
	case key == "ctrl+c":
		m.failure = context.Canceled
		return tea.Quit, true
	case key == "ctrl+z":
		if canSuspend() {
			return tea.Suspend, true
		}
	case key == "ctrl+q", m.cramped && key == "q":
		return tea.Quit, true
	case m.help != nil:
		if !m.help.scrolls(key) {
			m.help = nil
		}
	case key == "?" && (start == nil || !start.inName()):
		m.help = &help{guidebook: m.screen.guidebook(), look: &m.look}
	default:
		return nil, false
	}
	return nil, true
}

func (m *model) takeNote() (note string) {
	note = m.Note
	m.Note = ""
	return note
}

func (m *model) View() tea.View {
	enough := size{max(m.window.width, smallest.width), max(m.window.height, smallest.height)}
	draw := m.screen.view
	if m.help != nil {
		draw = m.help.view
	}
	content, need := draw(enough)
	if content != "" && enough != m.window {
		content, need = "", enough
	}
	m.cramped = m.window != size{} && content == ""
	if m.cramped {
		complaint := fmt.Sprintf("Too small: needs %dx%d", need.width, need.height)
		content = strings.Join(wrap(complaint, m.window.width), "\n")
	}
	view := tea.NewView(clip(content, m.window))
	view.AltScreen = true
	view.MouseMode = tea.MouseModeCellMotion
	view.KeyboardEnhancements.ReportAlternateKeys = true // so that Ctrl-C is known on any layout
	if p, ok := m.screen.(*play); ok && p.scene.Board.Groups != nil {
		view.MouseMode = tea.MouseModeAllMotion // to show where the move under the pointer would send
	}
	return view
}

func (m *model) labels(p game.Position) words.Labels {
	return m.Naming.Labels(p.Rules())
}

// farewell leaves the last game in the scrollback.
func (m *model) farewell() {
	if m.share != "" {
		_, _ = fmt.Fprintln(m.Out, m.share)
	}
	if m.Table == nil || m.Table.View().Waiting() {
		return
	}
	v := m.Table.View()
	for _, notice := range v.Notices {
		if notice.Fault { // the screen may have had no room for all of it
			_, _ = fmt.Fprintf(m.Out, "%s\n\n", notice.Text)
		}
	}
	b := scene.Of(v, m.Naming.Keypad).Board
	status := strings.TrimSpace(scene.Summary(v.State) + " " + b.Guidance())
	_, _ = fmt.Fprintf(m.Out, "%s\n\n%s\n%s\n", draw.Plain(b), status, scene.Tally(v.State))
	if v.Apart() && !v.Over() && !v.Watching() && m.failure == nil {
		_, _ = fmt.Fprintln(m.Out, "To go on with this game, run the same command again.")
	}
}
