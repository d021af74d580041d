package client

import (
	"bufio"
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"iter"
	"math/rand/v2"
	"time"

	"tictactoe.example/ttt.git/internal/match"
	"tictactoe.example/ttt.git/internal/online/wire"
)

// follow keeps the view up to date, and connects again whenever the stream breaks.
func (r *Remote) follow(ctx context.Context) {
	wait := newBackoff()
	for {
		err := r.stream(ctx, func() { wait = newBackoff() })
		if ctx.Err() == nil && passing(err) {
			_, _ = r.Change(func(v *match.View) error { // only this function ends the loop
				v.Lost = true
				return nil
			})
			if wait.again(ctx) {
				continue
			}
		}
		r.End(err)
		return
	}
}

// stream reads states until it fails, and calls heard after each.
func (r *Remote) stream(ctx context.Context, heard func()) error {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	watchdog := time.AfterFunc(3*wire.Heartbeat, cancel)
	defer watchdog.Stop()
	body, err := open(ctx, r.link.API("events"), r.ticket.Token, nil)
	if err != nil {
		return err
	}
	defer body.Close()
	for data := range readEvents(body) {
		watchdog.Reset(3 * wire.Heartbeat)
		if data == nil {
			continue
		}
		var state wire.State
		if err := json.Unmarshal(data, &state); err != nil {
			return fmt.Errorf("%w: it is not JSON", wire.ErrUntrue)
		}
		if err := r.accept(state, true); err != nil {
			return err
		}
		heard()
	}
	return errors.New("the connection to the server was lost")
}

// readEvents yields the data of each server-sent event, and nil for one with no data, such
// as a heartbeat. It stops at an error, and at an event too long to be a state.
func readEvents(stream io.Reader) iter.Seq[[]byte] {
	return func(yield func([]byte) bool) {
		lines := bufio.NewScanner(stream)
		lines.Buffer(nil, maxAnswer)
		var data []byte
		for len(data) < maxAnswer && lines.Scan() {
			if value, ok := bytes.CutPrefix(lines.Bytes(), []byte("data:")); ok {
				data = append(append(data, value...), '\n') // JSON does not mind the spaces
			} else if len(lines.Bytes()) == 0 {
				if !yield(data) {
					return
				}
				data = nil
			}
		}
	}
}

// A backoff spaces out tries, so that a restarted server is not met by all at once.
type backoff struct {
	pause time.Duration
	since time.Time // the first failure
}

func newBackoff() *backoff { return &backoff{pause: 100 * time.Millisecond} }

// again waits, and reports whether to try once more.
func (b *backoff) again(ctx context.Context) bool {
	if b.since.IsZero() {
		b.since = time.Now()
	}
	select {
	case <-ctx.Done():
		return false
	case <-time.After(b.pause/2 + rand.N(b.pause)):
	}
	b.pause = min(2*b.pause, 2*time.Second)
	return time.Since(b.since) < patience
}
