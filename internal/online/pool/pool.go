// Package pool shares a few processors among everybody's searches.
//
// A job runs on its caller's goroutine, and offers its processor many times a millisecond. After each turn the
// processor goes to the visitor whose last turn was longest ago, and among that visitor's kinds of work likewise.
// Among the jobs of that kind, a new one has a head start, and those that outlast it take turns. So a quick job waits
// for about one turn, however many slow ones there are, and whoever asks for much slows mostly themselves.
package pool

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"sync"
	"time"
)

const (
	// turnTime is how long a job runs before another may.
	turnTime = time.Millisecond
	// headStart is how long a job stays ahead of the others of its visitor and kind. Most end within it.
	headStart = 10 * time.Millisecond
	// mostBegun is how many of a visitor's jobs of one kind are under way at once. Further ones wait, and hold
	// no memory meanwhile.
	mostBegun = 64
	// mostQueued is how many it may have in all. That bounds the wait, since each that begins has a limit.
	mostQueued = 4 * mostBegun
)

// ErrCrowded refuses a job of a kind of which its visitor has too many.
var ErrCrowded = errors.New("too many jobs at once")

// A Job says whose a piece of work is.
type Job struct {
	Visitor string
	Kind    string
	Limit   time.Duration // from its first turn, after which its context ends
}

// A Pool runs jobs. It is safe for concurrent use.
type Pool struct {
	processors int

	mu      sync.Mutex
	running int
	waiting []*Turn // in the order in which they came
	turns   int64   // how many have been given
	queues  map[queueName]*queue
}

// A queueName names all of a visitor's jobs or, with a kind, those of that kind.
type queueName struct{ visitor, kind string }

// A queue is some jobs that take their turns as one.
type queue struct {
	jobs     int
	lastTurn int64         // 0 before its first
	begun    chan struct{} // holds a token for each job that is under way
}

// New returns a pool that runs that many jobs at any instant.
func New(processors int) *Pool {
	return &Pool{processors: processors, queues: map[queueName]*queue{}}
}

// Do runs work in its turns. The work must call [Turn.Yield] often, and stop soon after its context ends. Do fails
// only before the work has begun: with [ErrCrowded], or because ctx has ended.
func (p *Pool) Do(ctx context.Context, job Job, work func(context.Context, *Turn)) error {
	visitor, _, leaveVisitor := p.join(queueName{visitor: job.Visitor})
	defer leaveVisitor()
	kind, place, leaveKind := p.join(queueName{job.Visitor, job.Kind})
	defer leaveKind()
	if place > mostQueued {
		return ErrCrowded
	}
	select {
	case kind.begun <- struct{}{}:
		defer func() { <-kind.begun }()
	case <-ctx.Done():
		return ctx.Err()
	}

	turn := &Turn{pool: p, visitor: visitor, kind: kind, ended: ctx.Done(), granted: make(chan struct{}, 1)}
	defer turn.finish()
	turn.wait()
	if err := ctx.Err(); err != nil {
		return err
	}
	ctx, cancel := context.WithTimeout(ctx, job.Limit)
	defer cancel()
	turn.ended = ctx.Done()
	work(ctx, turn)
	return nil
}

// join counts a job in a queue, which lasts for as long as it has one.
func (p *Pool) join(name queueName) (q *queue, place int, leave func()) {
	p.mu.Lock()
	defer p.mu.Unlock()
	q = p.queues[name]
	if q == nil {
		q = &queue{begun: make(chan struct{}, mostBegun)}
		p.queues[name] = q
	}
	q.jobs++
	return q, q.jobs, func() {
		p.mu.Lock()
		defer p.mu.Unlock()
		q.jobs--
		if q.jobs == 0 {
			delete(p.queues, name)
		}
	}
}

// deal gives each free processor to the job whose turn it is. The caller holds p.mu.
func (p *Pool) deal() {
	for p.running < p.processors && len(p.waiting) > 0 {
		next := slices.MinFunc(p.waiting, sooner)
		p.dequeue(next)
		p.running++
		p.turns++
		next.visitor.lastTurn = p.turns
		next.kind.lastTurn = p.turns
		next.holding = true
		next.granted <- struct{}{}
	}
}

func (p *Pool) dequeue(t *Turn) {
	p.waiting = slices.DeleteFunc(p.waiting, func(other *Turn) bool { return other == t })
}

// sooner orders the waiting jobs. Of equals, the one that has waited longest goes first.
func sooner(a, b *Turn) int {
	return cmp.Or(
		cmp.Compare(a.visitor.lastTurn, b.visitor.lastTurn),
		cmp.Compare(a.kind.lastTurn, b.kind.lastTurn),
		cmp.Compare(a.stage(), b.stage()),
	)
}
