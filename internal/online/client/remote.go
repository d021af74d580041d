package client

import (
	"context"
	"errors"
	"fmt"
	"net/http"

	"tictactoe.example/ttt.git/internal/online/wire"
	"tictactoe.example/ttt.git/internal/play/match"
	"tictactoe.example/ttt.git/internal/play/setup"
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

// Do implements [match.Table]. It does one thing at a time, which the view shows as Sending, and keeps trying while the
// server is away. By the request's version and premise, the server does it once, and only while it still holds.
func (r *Remote) Do(ctx context.Context, a match.Action) error {
	seen, err := r.Change(func(v *match.View) error {
		if v.Sending.Verb != "" {
			return errSending
		}
		v.Sending = a
		return v.CheckApart(a)
	})
	if err != nil {
		return err
	}
	defer r.sent()
	body := &wire.Request{
		Cell:    seen.Rules().CellName(a.Cell),
		Ply:     new(seen.Record.Game.Ply()),
		Version: &seen.Version,
		Premise: seen.Premise(),
	}
	if a.Rules != nil {
		body.Parts = setup.PartsOf(*a.Rules)
	}
	var answer wire.State
	post := request{address: r.link.API(wire.Routes[a.Verb]), token: r.ticket.Token, body: body}
	if err := post.insist(ctx, patience, &answer); err != nil {
		if wire.StatusOf(err) == http.StatusConflict {
			_ = r.catchUp(ctx) // so that the refusal is said beside the state that explains it
		}
		return err
	}
	return r.accept(answer, false)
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

// accept takes in a state, unless it is older than what we have. Who is away changes without the
// version, and of that the stream has the latest word.
func (r *Remote) accept(state wire.State, streamed bool) error {
	next, err := state.Verify()
	if err != nil {
		return err
	}
	_, err = r.Change(func(v *match.View) error {
		if next.Rules() != v.Rules() && next.Round == v.Round {
			return fmt.Errorf("%w: the rules have changed in the middle of a game", wire.ErrUntrue)
		}
		if next.Version > v.Version || streamed && next.Version == v.Version {
			v.State = next
			v.Seat = next.MarkOf(wire.ParseMark(r.ticket.Mark))
		}
		if streamed {
			v.Lost = false
			v.HostQuit = state.HostQuit
		}
		return nil
	})
	return err
}
