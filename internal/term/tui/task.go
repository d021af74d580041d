package tui

import (
	"context"
	"time"

	tea "charm.land/bubbletea/v2"
)

// A sequel is what to do with the outcome of background work. It runs where Update
// does, and so may touch the model.
type sequel func() tea.Cmd

// A task is background work, of which only the latest counts.
type task struct{ cancel context.CancelFunc }

// start stops the task's earlier work and begins new. The sequel of work that was
// stopped never runs, so a late answer cannot reach a screen that has moved on.
func (t *task) start(ctx context.Context, work func(context.Context) sequel) tea.Cmd {
	t.stop()
	ctx, t.cancel = context.WithCancel(ctx)
	return func() tea.Msg {
		then := work(ctx)
		return sequel(func() tea.Cmd {
			if ctx.Err() != nil {
				return nil
			}
			return then()
		})
	}
}

func (t *task) stop() {
	if t.cancel != nil {
		t.cancel()
	}
}

// pause waits, unless ctx ends first.
func pause(ctx context.Context, d time.Duration) {
	select {
	case <-time.After(d):
	case <-ctx.Done():
	}
}
