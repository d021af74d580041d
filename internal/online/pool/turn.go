package pool

import "time"

// A Turn is a job's hold on a processor. Its methods are for the job's own goroutine.
type Turn struct {
	pool          *Pool
	visitor, kind *queue
	ended         <-chan struct{}
	granted       chan struct{}
	began         time.Time // this turn

	// These are under the pool's lock.
	holding bool
	used    time.Duration
}

// Yield returns at once while the job's turn lasts, and otherwise when it has another. A job whose context has ended
// waits no more, so that it can finish.
func (t *Turn) Yield() {
	if time.Since(t.began) >= turnTime {
		t.wait()
	}
}

// Share returns the part of a processor that the job can expect, as things stand. A search that gets little time
// needs little memory.
func (t *Turn) Share() float64 {
	p := t.pool
	p.mu.Lock()
	defer p.mu.Unlock()
	return min(1, float64(p.processors)/float64(p.running+len(p.waiting)))
}

// A stage orders the jobs of one visitor and kind.
type stage int

const (
	starting stage = iota // it has begun, and is within its head start
	unbegun
	long
)

func (t *Turn) stage() stage {
	switch {
	case t.used == 0:
		return unbegun
	case t.used < headStart:
		return starting
	}
	return long
}

// wait gives up the processor, if the job has one, and waits for its next turn.
func (t *Turn) wait() {
	p := t.pool
	p.mu.Lock()
	t.release()
	p.waiting = append(p.waiting, t)
	p.deal()
	p.mu.Unlock()

	select {
	case <-t.granted:
	case <-t.ended:
		t.stopWaiting()
	}
	t.began = time.Now()
}

// stopWaiting leaves the queue. A turn that came at the same moment is kept.
func (t *Turn) stopWaiting() {
	t.pool.mu.Lock()
	defer t.pool.mu.Unlock()
	if t.holding {
		<-t.granted
	}
	t.pool.dequeue(t)
}

func (t *Turn) finish() {
	t.pool.mu.Lock()
	defer t.pool.mu.Unlock()
	t.release()
	t.pool.deal()
}

// release gives up the processor, if the job has one. The caller holds the pool's lock.
func (t *Turn) release() {
	if t.holding {
		t.holding = false
		t.used += time.Since(t.began)
		t.pool.running--
	}
}
