package client

import (
	"context"

	"tictactoe.example/ttt.git/internal/online/relay"
	"tictactoe.example/ttt.git/internal/play/match"
)

// Relayed is the [match.Table] for a game through a relay. Its loop shows what its seat has.
type Relayed struct {
	*match.Loop
	topic  topic
	keeper match.Keeper
	owed   chan struct{} // has a value when there may be something to post
	seat   Seat          // used only during a change, and so under the loop's lock
}

// Sit follows a seat's game until ctx ends. It returns once it has caught up, or knows that it cannot yet. shown is the
// link to give a friend. keeper, if not nil, is given each state of a player's games.
func Sit(ctx context.Context, seat Seat, shown string, keeper match.Keeper) (*Relayed, error) {
	v := seat.Table.View()
	v.Link = shown
	r := &Relayed{
		Loop:   match.NewLoop(v, nil, nil),
		topic:  topic(seat.Table.Invitation.Topic()),
		keeper: keeper,
		owed:   make(chan struct{}, 1),
		seat:   seat,
	}
	tried := make(chan struct{})
	go r.follow(ctx, tried)
	<-tried
	_, _, err := r.Watch()
	return r, err
}

// Do implements [match.Table]. The action is kept at once. Do returns when the relay has it, or has failed to take it;
// then it is sent later.
func (r *Relayed) Do(ctx context.Context, a match.Action) error {
	premise := r.View().Premise()
	if _, err := r.edit(func(t *relay.Table) error { return t.Do(a, premise) }); err != nil {
		return err
	}
	select {
	case r.owed <- struct{}{}:
	default:
	}
	for v := r.View(); v.Relay.Unsent && v.Relay.Trouble == ""; v = r.View() {
		if err := r.Await(ctx, v); err != nil {
			return err
		}
	}
	return nil
}

// edit changes the table, keeps it and then shows it.
func (r *Relayed) edit(change func(*relay.Table) error) (table relay.Table, err error) {
	_, err = r.Change(func(v *match.View) error {
		if err := r.seat.edit(change); err != nil {
			return err
		}
		table = r.seat.Table
		for _, now := range table.Games() {
			r.show(v, now)
		}
		return nil
	})
	return table, err
}

func (r *Relayed) show(v *match.View, now match.View) {
	was := v.State
	now.Relay.Trouble = v.Relay.Trouble
	v.State = now.State
	v.Seat = now.Seat
	v.Relay = now.Relay
	if r.keeper != nil && !v.Watching() && (v.Version != was.Version || v.Round != was.Round) {
		_ = r.keeper(was, v) // the seat has the game, whatever becomes of this copy
	}
}

func (r *Relayed) setTrouble(trouble match.Trouble) {
	_, _ = r.Change(func(v *match.View) error { // if the sitting has ended, nobody looks
		v.Relay.Trouble = trouble
		return nil
	})
}
