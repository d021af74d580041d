package tui

import (
	"context"
	"errors"
	"io"
	"slices"
	"strings"
	"testing"

	tea "charm.land/bubbletea/v2"
	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/x/ansi"

	"tictactoe.example/ttt.git/game"
	"tictactoe.example/ttt.git/internal/learn/coach"
	"tictactoe.example/ttt.git/internal/learn/study"
	"tictactoe.example/ttt.git/internal/learn/tutor"
	"tictactoe.example/ttt.git/internal/play/match"
)

func table(rules game.Rules) match.Table {
	wide := strings.Repeat("李👩\u200d🚀", 9)
	g, _ := game.NewGame(rules.Start()).Play(1)
	return match.NewLoop(match.View{State: match.Resume(game.Record{X: wide, O: wide, Game: g})}, nil, nil)
}

// At every size a screen either fits, with its keys, or asks for a size at which it
// does; and each cell is where the mouse finds it.
func TestScreensFitEveryWindow(t *testing.T) {
	for board, promised := range map[string]size{
		"3x3":       {40, 14},
		"20x3":      {80, 24},
		"3x20":      {80, 24},
		"20x20":     {80, 24},
		"ultimate":  {80, 24},
		"vanishing": {40, 14},
	} {
		rules := played(t, board, "").Start().Rules()
		m := &model{ctx: t.Context(), look: newLook(board == "20x3")}
		m.KeptBoard = func(b *study.Board) (*study.Board, func() error) { return b, nil }
		p := newPlay(m, table(rules))
		p.refresh()
		p.message = strings.Repeat("A long message. ", 30)
		question := tutor.Card{Title: p.message, Text: p.message, Wait: tutor.ForMove, Board: &p.scene.Board}
		asking := &lesson{model: m, card: question, cursor: p.cursor}
		choices := tutor.Card{Text: p.message[:70], Wait: tutor.ForChoice, Choices: make([]tutor.Choice, 9)}
		menu := &lesson{model: m, card: choices}
		saved := []Saved{{Record: p.seen.Record}, {Record: game.Record{X: p.message, Ending: game.XResigned}}}
		games := &library{model: m, games: slices.Repeat(saved, 15)}
		for _, s := range []screen{asking, menu, p, reviewOf(p), newStart(m), games, newStandings(games)} {
			checkFit(t, &help{guidebook: s.guidebook(), look: &m.look}, smallest)
			if content, _ := s.view(promised); content == "" {
				t.Errorf("%T on %s does not fit %v", s, board, promised)
			}
			for width := smallest.width; width < 130; width += 9 {
				for height := smallest.height; height < 48; height += 3 {
					checkFit(t, s, size{width, height})
				}
			}
		}
		content, _ := p.view(promised)
		row := strings.Split(ansi.Strip(content), "\n")
		x, y := p.stage.geometry.corner(1)
		x += p.stage.x + p.stage.geometry.width/2
		y += p.stage.y + p.stage.geometry.height/2
		drawn := []rune(row[y])[x]
		if p.stage.cellAt(x, y) != 1 || (drawn != 'X' && drawn != '█') {
			t.Errorf("%s: the first cell is not at %d,%d:\n%s", board, x, y, content)
		}
	}
}

func checkFit(t *testing.T, s interface{ view(size) (string, size) }, window size) {
	t.Helper()
	content, need := s.view(window)
	if content == "" {
		window = need
		content, _ = s.view(need)
	}
	lines := strings.Split(ansi.Strip(content), "\n")
	last := lines[len(lines)-1]
	fits := window.holds(size{lipgloss.Width(content), len(lines)})
	hasKeys := strings.HasSuffix(last, "quit") || strings.HasSuffix(last, "back")
	if !fits || !hasKeys {
		t.Fatalf("%T at %v:\n%s", s, window, content)
	}
}

type panicking struct{ match.Table }

func (panicking) Do(context.Context, match.Action) error { panic("on purpose") }

func TestAPanicGivesTheTerminalBack(t *testing.T) {
	in, keys := io.Pipe()
	defer keys.Close()
	var out strings.Builder
	drawn := writerFunc(func(p []byte) (int, error) {
		if strings.Contains(string(p), ansi.SetModeMouseButtonEvent) {
			go func() { _, _ = io.WriteString(keys, "5") }()
		}
		return out.Write(p)
	})
	err := Run(t.Context(), Config{
		In:    in,
		Out:   drawn,
		Table: panicking{table(game.Rules{})},
		Coach: coach.New(coach.Config{}),
	})
	_, after, _ := strings.Cut(out.String(), ansi.SetModeMouseButtonEvent)
	if !errors.Is(err, tea.ErrProgramPanic) {
		t.Errorf("err = %v", err)
	}
	for _, want := range []string{ansi.ShowCursor, ansi.ResetModeMouseButtonEvent, ansi.ResetModeAltScreenSaveCursor} {
		if !strings.Contains(after, want) {
			t.Errorf("no %q in %q", want, after)
		}
	}
}

type writerFunc func([]byte) (int, error)

func (f writerFunc) Write(p []byte) (int, error) { return f(p) }
