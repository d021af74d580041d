package match

import (
	"context"
	"sync"

	"tictactoe.example/ttt.git/game"
)

const noticeUnsure = "This board is too big to solve in time, so the computer plays its strongest, and may not be perfect."

// Local is the [Table] for players who share this device, and for the computer.
type Local struct {
	computer *Computer

	mu       sync.Mutex
	view     View
	autosave Autosave
	changed  chan struct{} // closed and replaced at each change
}

// NewLocal returns a table at which the sitting s goes on. saver may be nil.
func NewLocal(s State, computer *Computer, saver Saver) *Local {
	return &Local{view: View{State: s}, computer: computer, autosave: Autosave{Saver: saver}, changed: make(chan struct{})}
}

// View implements [Table].
func (l *Local) View() View {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.view
}

// Notify gives the players a notice.
func (l *Local) Notify(text string) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.view.Notify(Notice{Text: text})
}

// Do implements [Table].
func (l *Local) Do(_ context.Context, a Action) error {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.apply(game.None, a)
}

// Await implements [Table].
func (l *Local) Await(ctx context.Context, seen View) error {
	l.mu.Lock()
	s, changed := l.view.State, l.changed
	l.mu.Unlock()
	switch {
	case s.Version != seen.Version:
		return nil
	case s.ComputersTurn():
		return l.playComputer(ctx, s)
	}
	select {
	case <-changed:
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}

func (l *Local) playComputer(ctx context.Context, s State) error {
	cell, unsure, err := l.computer.Move(ctx, s)
	if err != nil {
		return err
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.view.Version != s.Version {
		return nil // the board changed while it thought
	}
	if unsure {
		l.view.Notify(Notice{Text: noticeUnsure})
	}
	return l.apply(s.Turn(), Action{Verb: Move, Cell: cell})
}

// apply is the one path of every change. It saves before anyone can see it.
func (l *Local) apply(by game.Mark, a Action) error {
	next, err := l.view.Apply(by, a)
	if err != nil {
		return err
	}
	was := l.view.State
	l.view.State = next
	l.autosave.Keep(was, &l.view)
	close(l.changed)
	l.changed = make(chan struct{})
	return nil
}
