package client

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"strconv"
	"sync/atomic"
	"time"

	"tictactoe.example/ttt.git/internal/online/wire"
	"tictactoe.example/ttt.git/internal/play/match"
)

// A loss of the connection is noticed within ten seconds: a silence, and then a request that gets
// no answer. The server notices within a lease, and a few seconds more. The page keeps the same times.
const (
	pulse      = 3 * time.Second // asked of the server: the most between two signs of life
	silence    = pulse + 2*time.Second
	answerTime = 4 * time.Second
	lease      = 8 * time.Second
)

var errHeldBack = errors.New("the server answers, but its stream does not get through")

// follow keeps the view up to date: by a stream, or by polling where a proxy holds that back. It
// connects again whenever either breaks.
func (r *Remote) follow(ctx context.Context) {
	listen := r.stream
	for wait := newBackoff(patience); ; {
		err := listen(ctx, wait.reset)
		switch {
		case err == nil: // a lease has run out
		case errors.Is(err, errHeldBack):
			listen = r.poll
		case ctx.Err() == nil && passing(err) && r.lose() && wait.again(ctx):
		default:
			r.End(err)
			return
		}
	}
}

func (r *Remote) lose() bool {
	_, err := r.Change(func(v *match.View) error {
		v.Lost = true
		return nil
	})
	return err == nil
}

// stream reads states until it fails or its lease ends, and calls heard after each.
func (r *Remote) stream(ctx context.Context, heard func()) error {
	ctx, fail := context.WithCancelCause(ctx)
	defer fail(nil)
	var delivered atomic.Bool
	signs := make(chan struct{}, 1)
	go r.watch(ctx, signs, &delivered, fail)
	events := request{address: r.link.API("events"), token: r.ticket.Token, wait: pulse}
	if r.ticket.Token != "" {
		events.lease = lease
	}
	began := time.Now()
	body, err := events.open(ctx)
	if err != nil {
		return causeOf(ctx, err)
	}
	defer body.Close()
	alive := func() {
		select {
		case signs <- struct{}{}:
		default:
		}
	}
	for data := range readEvents(body, alive) {
		if data == "" {
			continue
		}
		var state wire.State
		if json.Unmarshal([]byte(data), &state) != nil {
			return fmt.Errorf("%w: it is not JSON", wire.ErrUntrue)
		}
		if err := r.accept(state, true); err != nil {
			return err
		}
		delivered.Store(true)
		heard()
	}
	if delivered.Load() && time.Since(began) > lease/2 { // if it has broken instead, the next one says so
		return causeOf(ctx, nil)
	}
	return causeOf(ctx, errors.New("the connection to the server was lost"))
}

func causeOf(ctx context.Context, err error) error {
	if ctx.Err() != nil {
		return context.Cause(ctx)
	}
	return err
}

// watch asks for the state whenever a stream falls silent, and fails the stream if that shows it to
// be dead or behind. An older server's stream is silent for longer, and is left to go on.
func (r *Remote) watch(ctx context.Context, signs <-chan struct{}, delivered *atomic.Bool, fail func(error)) {
	for quiet := pulse; ; quiet = silence {
		select {
		case <-signs:
			continue
		case <-ctx.Done():
			return
		case <-time.After(quiet):
		}
		var state wire.State
		err := request{address: r.link.API("")}.call(ctx, &state)
		if err == nil && (!delivered.Load() || state.Version > r.View().Version && len(signs) == 0) {
			err = errHeldBack
		}
		if err != nil {
			fail(err)
		}
	}
}

// poll asks for each next state until it fails, and calls heard after each.
func (r *Remote) poll(ctx context.Context, heard func()) error {
	for seen := -1; ; {
		var state wire.State
		early := time.After(pulse / 6)
		next := request{address: r.link.API("") + "?after=" + strconv.Itoa(seen), token: r.ticket.Token, wait: pulse}
		err := next.call(ctx, &state)
		if err == nil {
			err = r.accept(state, true)
		}
		if err != nil {
			return err
		}
		heard()
		if state.Version == seen {
			<-early // an older server does not wait
		}
		seen = state.Version
	}
}
