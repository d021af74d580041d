package client

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"slices"

	"tictactoe.example/ttt.git/game"
	"tictactoe.example/ttt.git/internal/online/wire"
	"tictactoe.example/ttt.git/internal/play/match"
)

// Remote is the [match.Table] for a game on a server. Its loop follows the server's.
type Remote struct {
	*match.Loop
	link   wire.Link
	ticket wire.Ticket
}

// Connect sits down at a game, and follows it until ctx ends. shown is the link to give a
// friend. keeper, if not nil, is given each state of a player's game.
func Connect(ctx context.Context, link, shown wire.Link, t wire.Ticket, keeper match.Keeper) (*Remote, error) {
	var state wire.State
	if err := (request{address: link.API("")}).insist(ctx, patience, &state); err != nil {
		return nil, err
	}
	s, err := state.Verify()
	if err != nil {
		return nil, err
	}
	v := match.View{State: s, Link: shown.String(), Seat: s.MarkOf(wire.ParseMark(t.Mark))}
	if v.Watching() {
		keeper = nil
	}
	if keeper != nil {
		if err := keeper(v.State, &v); err != nil { // it may have moved on without us
			return nil, err
		}
	}
	r := &Remote{match.NewLoop(v, nil, keeper), link, t}
	go r.follow(ctx)
	return r, nil
}

var errSending = errors.New("your last move is still on its way")

// Do implements [match.Table]. It does one thing at a time, which the view shows as Sending, and
// keeps trying while the server is away. The version in the request sees to it that nothing is
// done twice.
func (r *Remote) Do(ctx context.Context, a match.Action) error {
	route, ok := wire.Routes[a.Verb]
	var want match.State
	seen, err := r.Change(func(v *match.View) (err error) {
		switch {
		case v.Watching():
			return errors.New("you are watching this game")
		case !ok:
			return errors.New("that cannot be done in a game by link")
		case v.Sending.Verb != "":
			return errSending
		}
		v.Sending = a
		want, err = v.Apply(v.Seat, a)
		return err
	})
	if err != nil {
		return err
	}
	defer r.sent()
	var answer wire.State
	body := &wire.Request{
		Cell:    seen.Rules().CellName(a.Cell),
		Ply:     new(seen.Record.Game.Ply()),
		Version: &seen.Version,
	}
	err = request{address: r.link.API(route), token: r.ticket.Token, body: body}.insist(ctx, patience, &answer)
	if err == nil {
		return r.accept(answer, false)
	}
	// It may have arrived twice, from us or from a proxy, and been done the first time.
	if wire.StatusOf(err) == http.StatusConflict && r.catchUp(ctx) == nil && shows(r.View().State, a, want) {
		return nil
	}
	return err
}

func (r *Remote) catchUp(ctx context.Context) error {
	var state wire.State
	if err := (request{address: r.link.API("")}).insist(ctx, patience, &state); err != nil {
		return err
	}
	return r.accept(state, false)
}

func (r *Remote) sent() {
	_, _ = r.Change(func(v *match.View) error { // if the sitting has ended, nobody looks
		v.Sending = match.Action{}
		return nil
	})
}

// shows reports whether a state bears the mark of an action that would have led to want. Where
// that cannot be told, the action does not count as done.
func shows(now match.State, a match.Action, want match.State) bool {
	made, moves := want.Record.Game.Moves(), now.Record.Game.Moves()
	switch {
	case a.Verb == match.Rematch && now.Round > want.Round,
		want.Offer.Verb == match.Undo && len(moves) < len(made):
		return true // it was agreed to meanwhile
	case now.Round != want.Round:
		return false
	case a.Verb == match.Move:
		return len(moves) >= len(made) && slices.Equal(moves[:len(made)], made)
	case a.Verb == match.Draw && now.Record.Ending == game.DrawAgreed:
		return true
	case a.Verb == match.Resign:
		return now.Record.Ending == want.Record.Ending
	}
	return slices.Equal(moves, made) && now.Record.Ending == want.Record.Ending && now.Offer == want.Offer
}

// accept takes in a state, unless it is older than what we have. Who is away changes without the
// version, and of that the stream has the latest word.
func (r *Remote) accept(state wire.State, streamed bool) error {
	next, err := state.Verify()
	if err != nil {
		return err
	}
	_, err = r.Change(func(v *match.View) error {
		if next.Rules() != v.Rules() {
			return fmt.Errorf("%w: the rules have changed", wire.ErrUntrue)
		}
		if next.Version > v.Version || streamed && next.Version == v.Version {
			v.State, v.Seat = next, next.MarkOf(wire.ParseMark(r.ticket.Mark))
		}
		if streamed {
			v.Lost, v.HostQuit = false, state.HostQuit
		}
		return nil
	})
	return err
}
