package budget

import (
	"sync"
	"sync/atomic"
)

// This file spends one budget on several threads. It is here, and not with core.Team, because the
// only moment at which a running search can start helpers, or be stopped by one, is [Budget.Check].

// aloneFor is how many nodes are searched before helpers are worth starting.
const aloneFor = 4096

// A threadGroup is what the threads at work on one question share. The main thread is the caller's,
// and the others are its helpers.
type threadGroup struct {
	startAt      int64  // the main thread's count of nodes at which the helpers start
	startHelpers func() // nil once called
	done         atomic.Bool
	helperNodes  atomic.Int64
	helpers      sync.WaitGroup
}

// RunThreads runs work as thread 0 on the caller's goroutine with b and, if that takes long, as the
// other threads on goroutines of their own. Each has what b had left. All their budgets run out as
// soon as thread 0 returns, or any other returns true.
func (b *Budget) RunThreads(threads int, work func(thread int, b *Budget) (done bool)) {
	g := &threadGroup{startAt: b.nodes + aloneFor}
	left := Budget{ctx: b.ctx, limit: b.limit - b.nodes, deadline: b.deadline, group: g, isHelper: true}
	g.startHelpers = func() {
		for thread := 1; thread < threads; thread++ {
			g.helpers.Go(func() {
				own := left
				if work(thread, &own) {
					g.done.Store(true)
				}
				own.Check() // which reports the last of its nodes
			})
		}
	}
	b.group = g
	work(0, b)
	g.done.Store(true)
	g.helpers.Wait()
	b.group = nil
	b.helperNodes += g.helperNodes.Load()
	b.Check()
}

// pollGroup reports whether the group's work is done. First a helper adds its new nodes to the
// group's count, and the main thread starts the helpers if they are due.
func (b *Budget) pollGroup() bool {
	g := b.group
	switch {
	case b.isHelper:
		g.helperNodes.Add(b.nodes - b.reported)
		b.reported = b.nodes
	case g.startHelpers != nil && b.nodes >= g.startAt && !b.out:
		g.startHelpers()
		g.startHelpers = nil
	}
	return g.done.Load()
}

// HasOtherThreads reports whether other threads are at work on the same question.
func (b *Budget) HasOtherThreads() bool {
	return b.group != nil && (b.isHelper || b.group.startHelpers == nil)
}
