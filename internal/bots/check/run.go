package check

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"sync"
	"time"

	"tictactoe.example/ttt.git/internal/bots/child"
)

// Nothing tells when a program has begun to wait for its user. So a run goes on as soon as it has seen what it expects
// and a moment's quiet, and otherwise only once the program has been idle for all of its patience.
const (
	glance = 5 * time.Millisecond
	moment = 3 * glance
	nap    = 20 * glance // after which a run gives up its processor
)

// A run is the program, started once.
type run struct {
	*checker
	terminal *child.Terminal
	typed    []string
	from     int // where the reply to the last of those begins
	release  func()
}

// An expectation reports whether a reply is all that was awaited. With nil, nothing in particular is.
type expectation func(reply) bool

func anything(reply) bool { return true }

// start runs the program, and types the opening answers. The run must be stopped.
func (c *checker) start(ctx context.Context, opened expectation) (*run, reply, error) {
	select {
	case c.processors <- struct{}{}:
	case <-ctx.Done():
		return nil, reply{}, context.Cause(ctx)
	}
	r := &run{checker: c, release: sync.OnceFunc(func() { <-c.processors })}
	var err error
	r.terminal, err = child.StartOnTerminal(c.Command)
	if err != nil {
		r.release()
		return nil, reply{}, fmt.Errorf("cannot start %s: %w", c.Command[0], err)
	}
	asks := func(said reply) bool { return len(said.lines) > 0 }
	for _, answer := range c.Answers {
		if _, err := r.await(ctx, asks); err != nil {
			r.stop()
			return nil, reply{}, err
		}
		r.typeLine(answer)
	}
	opening, err := r.await(ctx, opened)
	if err == nil && opened == nil && opening.boards == nil { // it may have paused over its welcome
		_, _ = r.await(ctx, func(said reply) bool { return said.boards != nil })
		opening, err = r.await(ctx, anything)
	}
	if err != nil {
		r.stop()
	}
	return r, opening, err
}

func (r *run) stop() {
	r.terminal.Stop()
	r.release()
	r.mu.Lock()
	defer r.mu.Unlock()
	r.report.Runs++
	r.Progress(r.report.Runs)
}

func (r *run) typeLine(line string) {
	r.typed = append(r.typed, line)
	r.from = r.terminal.Type(line)
}

// enter types an entry, which may have several lines, and returns the reply to the last that the program lived to take.
func (r *run) enter(ctx context.Context, entry string, expected expectation) (reply, error) {
	lines := strings.Split(entry, "\n")
	for _, line := range lines[:len(lines)-1] {
		r.typeLine(line)
		if said, err := r.await(ctx, anything); err != nil || said.isLast() {
			return said, err
		}
	}
	r.typeLine(lines[len(lines)-1])
	return r.await(ctx, expected)
}

// await returns the reply to the last line.
func (r *run) await(ctx context.Context, expected expectation) (reply, error) {
	deadline := time.Now().Add(r.Time)
	var idle time.Duration
	patience := r.Patience
	if expected != nil {
		patience *= 3
	}
	for size := 0; ctx.Err() == nil; time.Sleep(glance) {
		exit := r.terminal.Exit()
		shown, flooded := r.terminal.Shown(r.from)
		stuck := flooded || exit == nil && time.Now().After(deadline)
		switch {
		case exit != nil, stuck:
			said := r.reply(shown)
			said.exit = exit
			said.stuck = stuck
			return said, nil
		case len(shown) > size:
			size, idle = len(shown), 0
			continue
		case r.terminal.Working():
			continue
		}
		idle += glance
		if idle == nap {
			r.release()
		}
		// A busy system can hold back even the echo, and then the program has not been given the line yet.
		heard := size > 0 || r.typed == nil
		if idle >= patience || idle == moment && heard && expected != nil && expected(r.reply(shown)) {
			return r.reply(shown), nil
		}
	}
	return reply{}, context.Cause(ctx)
}

func (r *run) reply(shown string) reply {
	if r.typed != nil {
		shown = withoutEcho(shown, r.typed[len(r.typed)-1])
	}
	said := read(shown)
	said.typed = slices.Clone(r.typed)
	return said
}

func withoutEcho(shown, typed string) string {
	if first, rest, _ := strings.Cut(shown, "\n"); strings.TrimSpace(first) == strings.TrimSpace(typed) {
		return rest
	}
	return shown
}
