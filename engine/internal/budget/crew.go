package budget

import (
	"sync"
	"sync/atomic"
)

// aloneFor is how many nodes are searched before helpers are worth waking.
const aloneFor = 4096

// A crew is the goroutines at work on one question.
type crew struct {
	wakeAt  int64
	wake    func() // nil once called
	done    atomic.Bool
	helped  atomic.Int64 // the helpers' nodes
	helpers sync.WaitGroup
}

// Together runs work as worker 0 on the caller's goroutine with b and, if that takes long, as the
// other workers on goroutines of their own. Each has what b had left. All their budgets run out as
// soon as worker 0 returns, or any other returns true.
func (b *Budget) Together(workers int, work func(worker int, b *Budget) (done bool)) {
	c := &crew{wakeAt: b.nodes + aloneFor}
	whole := Budget{ctx: b.ctx, limit: b.limit - b.nodes, deadline: b.deadline, crew: c, helps: true}
	c.wake = func() {
		for worker := 1; worker < workers; worker++ {
			c.helpers.Go(func() {
				own := whole
				if work(worker, &own) {
					c.done.Store(true)
				}
				own.Check() // which hands in the last of its nodes
			})
		}
	}
	b.crew = c
	work(0, b)
	c.done.Store(true)
	c.helpers.Wait()
	b.crew, b.helped = nil, b.helped+c.helped.Load()
	b.Check()
}

// meet does a budget's business with its crew, and reports whether the work is done.
func (b *Budget) meet(c *crew) bool {
	switch {
	case b.helps:
		c.helped.Add(b.nodes - b.handedIn)
		b.handedIn = b.nodes
	case c.wake != nil && b.nodes >= c.wakeAt && !b.out:
		c.wake()
		c.wake = nil
	}
	return c.done.Load()
}

// InCompany reports whether other goroutines are at work on the same question.
func (b *Budget) InCompany() bool { return b.crew != nil && (b.helps || b.crew.wake == nil) }
