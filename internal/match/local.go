package match

import (
	"context"
	"sync"
)

// Local is the [Table] for players who share this device.
type Local struct {
	mu   sync.Mutex
	view View
}

// NewLocal returns a table at which the sitting s goes on.
func NewLocal(s State) *Local { return &Local{view: View{State: s}} }

// View implements [Table].
func (l *Local) View() View {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.view
}

// Do implements [Table].
func (l *Local) Do(_ context.Context, a Action) (err error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.view.State, err = l.view.Apply(a)
	return err
}
