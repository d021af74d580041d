package tui

import (
	"context"
	"slices"

	tea "charm.land/bubbletea/v2"

	"tictactoe.example/ttt.git/game"
	"tictactoe.example/ttt.git/internal/learn/coach"
	"tictactoe.example/ttt.git/internal/play/match"
)

// review is the screen that steps through a game with the coach's notes.
type review struct {
	*model
	stage    stage
	back     *play
	steps    []game.Game   // the game after each move
	notes    []*coach.Note // nil until the coach has it
	step     int
	followed int  // how many moves of the step's refutation are on the board
	moved    bool // the player has chosen a step, so the turning point must not take it from them
	scroll   int
	reading  task
}

func newReview(back *play) *review {
	r := &review{model: back.model, back: back}
	for g := back.seen.Record.Game; g.LastMove() != 0; g, _ = g.Undo() {
		r.steps = append(r.steps, g)
	}
	slices.Reverse(r.steps)
	r.notes = make([]*coach.Note, len(r.steps))
	return r
}

func (r *review) enter() tea.Cmd {
	record := r.back.seen.Record
	notes := make(chan coach.Note, len(r.steps))
	reviewing := r.reading.start(r.ctx, func(ctx context.Context) sequel {
		defer close(notes)
		for note := range r.Coach.Review(ctx, record) {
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
			r.notes[note.Index] = &note
			if note.TurningPoint && !r.moved {
				r.step = note.Index
			}
			return r.collect(notes)
		})
	}
}

func (r *review) refutation() []game.Cell {
	if note := r.notes[r.step]; note != nil {
		return note.Refutation
	}
	return nil
}

func (r *review) update(msg tea.Msg) tea.Cmd {
	press, ok := msg.(tea.KeyPressMsg)
	if !ok {
		return nil
	}
	key := keyOf(press)
	dx, dy := arrow(key)
	switch {
	case key == "q":
		return tea.Quit
	case key == "f", r.followed > 0 && (key == "space" || dx > 0):
		r.followed = min(r.followed+1, len(r.refutation()))
		r.scroll = 0
	case r.followed > 0 && dx < 0:
		r.followed--
	case r.followed > 0 && key == "esc":
		r.followed = 0
	case key == "esc", key == "v":
		r.reading.stop()
		return r.show(r.back)
	case key == "enter":
		r.reading.stop()
		return tea.Batch(r.show(r.back), r.back.do(match.Action{Verb: match.Retry, Moves: r.step}))
	case dy != 0 && r.stage.hidden > 0:
		r.scroll += dy
	case key == "m":
		r.goTo(r.nextCostly())
	case key == "space":
		r.goTo(1)
	case key == "home":
		r.goTo(-len(r.steps))
	case key == "end":
		r.goTo(len(r.steps))
	default:
		r.goTo(dx + dy)
	}
	return nil
}

func (r *review) goTo(steps int) {
	if steps == 0 {
		return
	}
	r.step = max(0, min(r.step+steps, len(r.steps)-1))
	r.followed = 0
	r.scroll = 0
	r.moved = true
}

// nextCostly returns how many steps away the next costly move is, going round at the end.
func (r *review) nextCostly() int {
	for i := range r.notes {
		if step := (r.step + 1 + i) % len(r.notes); r.notes[step] != nil && r.notes[step].Costly {
			return step - r.step
		}
	}
	return 0
}
