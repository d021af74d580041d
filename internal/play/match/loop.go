package match

import (
	"context"
	"errors"
	"sync"
	"time"

	"tictactoe.example/ttt.git/game"
)

// A Keeper is shown each new state before anyone else is, to save it. It may add notices, or
// refuse the state.
type Keeper func(was State, next *View) error

// ErrUnsaved is how a [Keeper] refuses a state that it could not save.
var ErrUnsaved = errors.New("the game could not be saved, so nothing was changed")

// saveAgain is the pause before a mover's unsaved move is tried once more.
const saveAgain = 500 * time.Millisecond

// A Loop runs a sitting. Every change goes through it, and it asks the movers for their moves. It
// is the [Table] for players at this device, and the heart of a server's room.
type Loop struct {
	movers Movers
	keeper Keeper

	mu      sync.Mutex
	view    View
	changed chan struct{}      // closed and replaced at each change
	dismiss context.CancelFunc // the mover who was asked last
	ended   error
}

// NewLoop returns a loop that goes on from v. Without movers it only follows a sitting that is run
// elsewhere, and without a keeper it saves nothing.
func NewLoop(v View, movers Movers, keeper Keeper) *Loop {
	return &Loop{movers: movers, keeper: keeper, view: v, changed: make(chan struct{}), dismiss: func() {}}
}

// Watch returns the view, and a channel that closes when there is another. Once the sitting has
// ended it also returns why.
func (l *Loop) Watch() (View, <-chan struct{}, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.view, l.changed, l.ended
}

// View implements [Table].
func (l *Loop) View() View {
	v, _, _ := l.Watch()
	return v
}

// Change is the one path of every change. It edits a copy of the view, and lets anyone see that
// only once the keeper has it. It returns the view as it then is.
func (l *Loop) Change(edit func(*View) error) (View, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	next, err := l.view, l.ended
	if err == nil {
		err = edit(&next)
	}
	moved := next.Version != l.view.Version
	if err == nil && moved && l.keeper != nil {
		err = l.keeper(l.view.State, &next)
	}
	if err != nil || !next.Differs(l.view) {
		return l.view, err
	}
	if moved {
		next.Stalled = false
		l.dismiss()
	}
	l.view = next
	l.wake()
	return next, nil
}

// End ends the sitting for a reason, with which every later change fails.
func (l *Loop) End(reason error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.ended = reason
	l.dismiss()
	l.wake()
}

func (l *Loop) wake() {
	close(l.changed)
	l.changed = make(chan struct{})
}

// Notify gives the players a notice.
func (l *Loop) Notify(text string) {
	_, _ = l.Change(func(v *View) error { // if the sitting has ended, there is nobody to tell
		v.Notify(Notice{Text: text})
		return nil
	})
}

// Do implements [Table].
func (l *Loop) Do(_ context.Context, a Action) error {
	_, err := l.Change(func(v *View) error { return v.Act(game.None, a) })
	return err
}

// Await implements [Table].
func (l *Loop) Await(ctx context.Context, seen View) error {
	for {
		now, changed, err := l.Watch()
		switch {
		case now.Differs(seen):
			return nil
		case err != nil:
			return err
		case l.movers != nil && now.MoversTurn():
			if err := l.Advance(ctx, now.State); err != nil {
				return err
			}
			continue
		}
		select {
		case <-changed:
		case <-ctx.Done():
			return ctx.Err()
		}
	}
}

// Advance asks the mover whose turn it is in s, and plays the move. If the sitting changes first,
// the mover is cancelled and that is no failure. A move that cannot be saved is tried until it
// can, and the view is Stalled meanwhile.
func (l *Loop) Advance(ctx context.Context, s State) error {
	wanted, done := l.whileAt(ctx, s)
	defer done()
	answer, err := l.movers.ask(wanted, s)
	for ; err == nil; err = pause(wanted, saveAgain) {
		if err = l.changeAt(s, answer.play); !errors.Is(err, ErrUnsaved) {
			break
		}
		_ = l.changeAt(s, func(v *View) error {
			v.Stalled = true
			return nil
		})
	}
	if err == nil || wanted.Err() == nil {
		return err
	}
	return ctx.Err()
}

// whileAt returns a context that ends when the sitting is no longer at s.
func (l *Loop) whileAt(ctx context.Context, s State) (context.Context, context.CancelFunc) {
	l.mu.Lock()
	defer l.mu.Unlock()
	ctx, cancel := context.WithCancel(ctx)
	if l.view.Version != s.Version || l.ended != nil || ctx.Err() != nil {
		cancel()
	} else {
		l.dismiss()
		l.dismiss = cancel
	}
	return ctx, cancel
}

// changeAt makes a change unless the sitting has moved on from s.
func (l *Loop) changeAt(s State, edit func(*View) error) error {
	_, err := l.Change(func(v *View) error {
		if v.Version != s.Version {
			return nil
		}
		return edit(v)
	})
	return err
}

func pause(ctx context.Context, d time.Duration) error {
	select {
	case <-time.After(d):
	case <-ctx.Done():
	}
	return ctx.Err()
}
