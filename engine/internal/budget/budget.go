// Package budget limits the time and the nodes of a search. Where several threads search, it
// also counts their nodes together, and starts and stops them.
package budget

import (
	"context"
	"math"
	"time"
)

// pollEvery is how many nodes pass between looks at the clock. The slowest
// nodes take some 20 µs, so a search stops within a few milliseconds.
const pollEvery = 128

// A Budget counts the nodes of a search, and runs out at a node limit, at a
// deadline, or when its context ends. It is for one goroutine.
type Budget struct {
	ctx      context.Context
	progress func(nodes int64)
	nodes    int64
	nextPoll int64
	limit    int64
	deadline time.Time // zero for none
	out      bool

	group       *threadGroup // nil unless within [Budget.RunThreads]
	isHelper    bool
	reported    int64 // how many of a helper's nodes its group has counted
	helperNodes int64 // those of the helpers of past groups
}

// New returns a budget of that many nodes, or with no node limit if nodes is
// not positive. progress, if not nil, is called often.
func New(ctx context.Context, nodes int64, progress func(nodes int64)) *Budget {
	if nodes <= 0 {
		nodes = math.MaxInt64
	}
	deadline, _ := ctx.Deadline()
	return &Budget{ctx: ctx, progress: progress, limit: nodes, deadline: deadline}
}

// Nodes returns how many nodes this goroutine has spent.
func (b *Budget) Nodes() int64 { return b.nodes }

// Total returns how many nodes were spent, with those of helpers.
func (b *Budget) Total() int64 {
	if b.group != nil {
		return b.nodes + b.helperNodes + b.group.helperNodes.Load()
	}
	return b.nodes + b.helperNodes
}

// Spend counts a node, and reports whether the budget has run out.
func (b *Budget) Spend() bool {
	b.nodes++
	if b.nodes >= b.nextPoll {
		b.Check()
	}
	return b.out
}

// Out reports whether the budget had run out at the last look. A search must
// then trust and store nothing that it has not finished.
func (b *Budget) Out() bool { return b.out }

// Check looks now, and reports whether the budget has run out.
func (b *Budget) Check() bool {
	b.nextPoll = min(b.nodes+pollEvery, b.limit)
	b.out = b.nodes >= b.limit || b.ctx.Err() != nil || !b.deadline.IsZero() && !time.Now().Before(b.deadline)
	if b.group != nil && b.pollGroup() {
		b.out = true
	}
	if b.progress != nil {
		b.progress(b.Total())
	}
	return b.out
}

// Within runs work with at most that many nodes of b.
func (b *Budget) Within(nodes int64, work func()) {
	b.narrow(b.nodes+min(nodes, b.limit-b.nodes), b.deadline, work)
}

// Share runs work with a part, below 1, of the time and nodes that are left.
func (b *Budget) Share(part float64, work func()) {
	deadline := b.deadline
	if !deadline.IsZero() {
		deadline = time.Now().Add(time.Duration(part * float64(time.Until(deadline))))
	}
	b.narrow(b.nodes+int64(part*float64(b.limit-b.nodes)), deadline, work)
}

func (b *Budget) narrow(limit int64, deadline time.Time, work func()) {
	outerLimit, outerDeadline := b.limit, b.deadline
	b.limit = limit
	b.deadline = deadline
	b.Check()
	work()
	b.limit = outerLimit
	b.deadline = outerDeadline
	b.Check()
}
