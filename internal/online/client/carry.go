package client

import (
	"context"
	"sync"
	"time"

	"tictactoe.example/ttt.git/internal/online/relay"
	"tictactoe.example/ttt.git/internal/online/wire"
	"tictactoe.example/ttt.git/internal/play/match"
)

// This file carries a table's messages to and from its relay. The page keeps the same times.

const (
	// auditSoon is longer than a busy relay takes to store what it has streamed.
	auditSoon = 2 * time.Second
	// auditEvery is well within the time for which a relay keeps a message.
	auditEvery = time.Hour
	// auditsApart keeps a flood of doubtful messages from using up what the relay allows this address.
	auditsApart = 10 * time.Second
)

// follow connects again and again until ctx or the sitting ends. It closes tried after the first try.
func (r *Relayed) follow(ctx context.Context, tried chan<- struct{}) {
	report := sync.OnceFunc(func() { close(tried) })
	defer report()
	for failures := 0; ; failures++ {
		began := time.Now()
		err := r.listen(ctx, report)
		if _, _, ended := r.Watch(); ended != nil || ctx.Err() != nil {
			return
		}
		if err != nil {
			r.setTrouble(relay.TroubleOf(wire.StatusOf(err)))
		}
		report()
		if time.Since(began) > time.Minute {
			failures = 0
		}
		select {
		case <-time.After(pauseAfter(failures, r.View().Relay.Trouble)):
		case <-r.owed:
		case <-ctx.Done():
		}
	}
}

// pauseAfter is longer for a relay that says no, since it may ban an address that insists.
func pauseAfter(failures int, trouble match.Trouble) time.Duration {
	first, longest := time.Second/2, 10*time.Second
	if trouble == match.Overused || trouble == match.Refusing {
		first, longest = 10*time.Second, 2*time.Minute
	}
	return min(first<<min(failures, 10), longest)
}

// listen carries messages until the relay fails, or its stream ends. It calls caughtUp once all is well.
func (r *Relayed) listen(ctx context.Context, caughtUp func()) error {
	ctx, hangUp := context.WithCancel(ctx)
	defer hangUp()
	messages, err := r.topic.subscribe(ctx)
	if err != nil {
		return err
	}
	if err := r.audit(ctx); err != nil {
		return err
	}
	r.setTrouble("")
	caughtUp()

	nextAudit := time.Now().Add(auditSoon)
	var lastAudit time.Time
	for err == nil {
		select {
		case message, open := <-messages:
			if !open {
				return nil
			}
			doubt := false
			err = r.exchange(ctx, func(t *relay.Table) { doubt = t.Hear(message) })
			if soon := max(auditSoon, auditsApart-time.Since(lastAudit)); doubt && soon < time.Until(nextAudit) {
				nextAudit = time.Now().Add(soon)
			}
		case <-r.owed:
			err = r.exchange(ctx, func(*relay.Table) {})
		case <-time.After(time.Until(nextAudit)):
			err = r.audit(ctx)
			lastAudit = time.Now()
			nextAudit = lastAudit.Add(auditEvery)
		}
	}
	return err
}

func (r *Relayed) audit(ctx context.Context) error {
	messages, err := r.topic.poll(ctx)
	if err != nil {
		return err
	}
	return r.exchange(ctx, func(t *relay.Table) { t.Audit(messages...) })
}

// exchange has the table take something in, and then posts what it owes.
func (r *Relayed) exchange(ctx context.Context, takeIn func(*relay.Table)) error {
	table, err := r.note(takeIn)
	if err != nil || !table.Owes() {
		return err
	}
	message := table.Message()
	if err := r.topic.post(ctx, message); err != nil {
		return err
	}
	_, err = r.note(func(t *relay.Table) { t.Hear(message) })
	return err
}

// note is edit for what cannot be refused. So the sitting ends if it cannot be kept.
func (r *Relayed) note(takeIn func(*relay.Table)) (relay.Table, error) {
	table, err := r.edit(func(t *relay.Table) error {
		takeIn(t)
		return nil
	})
	if err != nil {
		r.End(err)
	}
	return table, err
}
