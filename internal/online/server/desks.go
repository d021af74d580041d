package server

import (
	"context"
	"net/netip"
	"runtime"
	"sync"
)

// Desks are where the coach works. They are apart from the thinkers, so that advice never holds up
// a move, and are few, so that it leaves processors free. A visitor has one desk at most, and their
// other work waits behind that: whoever asks for much delays only themselves.
type desks struct {
	free chan struct{}

	mu     sync.Mutex
	seated map[netip.Addr]chan struct{} // closed when that visitor's work is done
}

func newDesks(most int) *desks {
	return &desks{free: make(chan struct{}, max(1, min(most, runtime.GOMAXPROCS(0)/2))), seated: map[netip.Addr]chan struct{}{}}
}

// do runs a visitor's work at a desk, or fails if ctx ends before there is one.
func (d *desks) do(ctx context.Context, visitor netip.Addr, work func()) error {
	mine := make(chan struct{})
	for earlier := d.sit(visitor, mine); earlier != nil; earlier = d.sit(visitor, mine) {
		select {
		case <-earlier:
		case <-ctx.Done():
			return ctx.Err()
		}
	}
	defer func() {
		d.mu.Lock()
		defer d.mu.Unlock()
		delete(d.seated, visitor)
		close(mine)
	}()
	select {
	case d.free <- struct{}{}:
		defer func() { <-d.free }()
		work()
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}

// sit makes some work the visitor's, or returns the work that they have already.
func (d *desks) sit(visitor netip.Addr, work chan struct{}) (earlier chan struct{}) {
	d.mu.Lock()
	defer d.mu.Unlock()
	if earlier = d.seated[visitor]; earlier == nil {
		d.seated[visitor] = work
	}
	return earlier
}
