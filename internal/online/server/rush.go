package server

import (
	"runtime"
	"sync/atomic"
	"time"
)

// A rush is the few milliseconds after a player's request, in which it is saved and sent on.
type rush struct{ until atomic.Pointer[time.Time] }

func (r *rush) begin() { r.until.Store(new(time.Now().Add(3 * time.Millisecond))) }

// giveWay is called by a coach many times a millisecond. In a rush the coach rests for most of the
// time, and otherwise lets whoever is waiting for its processor go first.
func (r *rush) giveWay(int64) {
	runtime.Gosched()
	yieldThread()
	if until := r.until.Load(); until != nil && time.Now().Before(*until) {
		time.Sleep(2 * time.Millisecond)
	}
}
