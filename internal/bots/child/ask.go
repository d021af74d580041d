package child

import (
	"context"
	"errors"
	"fmt"
	"time"

	"tictactoe.example/ttt.git/internal/text"
)

// A Fault is what a program did in place of answering, in words that follow its name.
type Fault string

func (f Fault) Error() string { return string(f) }

const (
	mostSaid = 1 << 20 // bytes before an answer
	// afterthought is how long to wait at each step of finding out why there was no answer.
	afterthought = 250 * time.Millisecond

	flooded  Fault = "flooded its output"
	heldBack       = "gave no answer in %v, but did once its input was closed: it needs more --time, " +
		"or it forgot to flush its output, to end its line, or to read just one line a turn"
)

// Ask sends some lines, and returns the first line back that is not blank and not an aside. It fails
// with a [Fault], or when ctx ends; after either the process is of no more use.
func (p *Process) Ask(
	ctx context.Context, question string, limit time.Duration, aside func(line string) bool,
) (string, error) {
	if extra, err := p.next(ctx, 0, aside); err == nil {
		return "", p.unasked(ctx, extra)
	}
	p.send(question)
	answer, err := p.next(ctx, limit, aside)
	if !errors.Is(err, context.DeadlineExceeded) || ctx.Err() != nil {
		return answer, err
	}
	if _, err := p.next(ctx, afterthought, aside); err == nil {
		return "", Fault(fmt.Sprint("answered too late: it had ", limit))
	}
	// A program that sees its input end goes, and writes out what it was holding back.
	_ = p.in.Close()
	if _, err := p.next(ctx, afterthought, aside); err == nil {
		return "", Fault(fmt.Sprintf(heldBack, limit))
	}
	if ctx.Err() != nil {
		return "", ctx.Err()
	}
	return "", Fault(fmt.Sprint("hung: it gave no answer in ", limit))
}

// unasked words the fault of a line that answers nothing.
func (p *Process) unasked(ctx context.Context, line string) error {
	if p.Floods(ctx) {
		return flooded
	}
	return Fault(fmt.Sprintf("wrote %q unasked: notes go to standard error", text.Shorten(line, 40)))
}

// Floods reports whether the program goes on writing without end.
func (p *Process) Floods(ctx context.Context) bool {
	const many, moment = 200, 20 * time.Millisecond
	lines := 0
	_, err := p.next(ctx, moment, func(string) bool {
		lines++
		return lines < many
	})
	return err == nil || errors.Is(err, flooded)
}

// next waits that long for a line, or with no time takes one only if it is there.
func (p *Process) next(ctx context.Context, limit time.Duration, aside func(string) bool) (string, error) {
	late := time.NewTimer(limit)
	defer late.Stop()
	for said := 0; said < mostSaid; {
		if limit == 0 && len(p.lines) == 0 {
			return "", context.DeadlineExceeded
		}
		select {
		case line, open := <-p.lines:
			if !open {
				return "", p.silenced()
			}
			said += len(line) + 16 // so that blank lines count too
			if line = text.Clean(line); line != "" && !aside(line) {
				return line, nil
			}
		case <-late.C:
			return "", context.DeadlineExceeded
		case <-ctx.Done():
			return "", ctx.Err()
		}
	}
	return "", flooded
}

// silenced says why the output has ended.
func (p *Process) silenced() Fault {
	switch {
	case p.flood:
		return flooded
	case !p.AwaitExit(afterthought):
		return "closed its output"
	case p.cmd.ProcessState.Success():
		return "exited with no answer: it must go on reading, for every turn"
	}
	return Fault("crashed (" + p.cmd.ProcessState.String() + ")")
}
