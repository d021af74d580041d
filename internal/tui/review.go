package tui

import (
	"context"
	"fmt"
	"slices"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"

	"tictactoe.example/ttt.git/game"
	"tictactoe.example/ttt.git/internal/coach"
	"tictactoe.example/ttt.git/internal/match"
	"tictactoe.example/ttt.git/internal/scene"
	"tictactoe.example/ttt.git/internal/words"
)

// review is the screen that steps through a game with the coach's notes.
type review struct {
	*model
	stage   stage
	back    *play
	steps   []game.Game // the game after each move
	notes   []coach.Note
	step    int
	reading task
}

func newReview(back *play) *review {
	r := &review{model: back.model, back: back}
	for g := back.seen.Record.Game; g.LastMove() != 0; g, _ = g.Undo() {
		r.steps = append(r.steps, g)
	}
	slices.Reverse(r.steps)
	return r
}

func (r *review) enter() tea.Cmd {
	notes, g := make(chan coach.Note, len(r.steps)), r.steps[len(r.steps)-1]
	reviewing := r.reading.start(r.ctx, func(ctx context.Context) sequel {
		defer close(notes)
		for note := range r.Coach.Review(ctx, g) {
			notes <- note
		}
		return func() tea.Cmd { return nil }
	})
	return tea.Batch(reviewing, r.collect(notes))
}

// collect shows each note as soon as the coach has it.
func (r *review) collect(notes <-chan coach.Note) tea.Cmd {
	return func() tea.Msg {
		note, ok := <-notes
		if !ok {
			return nil
		}
		return sequel(func() tea.Cmd {
			r.notes = append(r.notes, note)
			return r.collect(notes)
		})
	}
}

func (r *review) update(msg tea.Msg) tea.Cmd {
	press, ok := msg.(tea.KeyPressMsg)
	if !ok {
		return nil
	}
	switch key := keyOf(press); key {
	case "esc", "v":
		r.reading.stop()
		return r.show(r.back)
	case "q":
		return tea.Quit
	case "enter":
		r.reading.stop()
		return tea.Batch(r.show(r.back), r.back.do(match.Action{Verb: match.Retry, Moves: r.step}))
	case "m":
		r.nextMistake()
	case "space":
		r.step++
	case "home":
		r.step = 0
	case "end":
		r.step = len(r.steps)
	default:
		dx, dy := arrow(key)
		r.step += dx + dy
	}
	r.step = max(0, min(r.step, len(r.steps)-1))
	return nil
}

func (r *review) nextMistake() {
	for i := range r.notes {
		if step := (r.step + 1 + i) % len(r.notes); r.notes[step].Mistake {
			r.step = step
			return
		}
	}
}

func (r *review) view(window size) (string, size) {
	g := r.steps[r.step]
	b := newBoard(scene.BoardOf(g, r.Keypad))
	last := b.Cell(g.LastMove())
	move := fmt.Sprintf("%s %s  %s", inkOf(last.Mark).on(words.Mark(last.Mark)), strong.on(b.Label(last.Tile)), r.back.seen.Name(last.Mark))
	progress := fmt.Sprintf("Move %d of %d", r.step+1, len(r.steps))

	text := quiet.on("The coach is thinking" + r.look.ellipsis)
	if r.step < len(r.notes) {
		note := r.notes[r.step]
		if text = note.Caption(); note.Verdict() != "" {
			text = strong.on(note.Verdict()) + " " + text
		}
		for _, c := range note.Better {
			b.notes[c] = r.look.good
		}
	}
	heading := func(width int) []string {
		return []string{strong.on("Review"), quiet.on(progress + r.mistakes()), "", r.look.fit(move, width)}
	}
	byline := func(width int) string { return ansi.Truncate(quiet.on(progress)+"  "+move, width, r.look.ellipsis) }
	keys := []binding{{r.look.sideways, "step"}, {"m", "next mistake"}, {"enter", "try again from here"}, {"esc", "back"}, {"q", "quit"}}
	if window.width < 60 {
		keys = []binding{{r.look.sideways, "step"}, {"m", "mistake"}, {"enter", "retry"}, {"v", "back"}}
	}
	if r.back.seen.Remote() {
		keys = slices.DeleteFunc(keys, func(b binding) bool { return b.key == "enter" })
	}
	return r.stage.view(spread{b, heading, byline, text, keys}, &r.look, window)
}

func (r *review) mistakes() string {
	if len(r.notes) < len(r.steps) {
		return ""
	}
	proven := slices.DeleteFunc(slices.Clone(r.notes), func(n coach.Note) bool { return !n.Mistake })
	return ", " + words.Count(len(proven), "mistake") + " found"
}
