package client

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"time"

	"tictactoe.example/ttt.git/game"
	"tictactoe.example/ttt.git/internal/match"
	"tictactoe.example/ttt.git/internal/online/wire"
)

// patience is how long a player waits for a server that has gone.
const patience = 10 * time.Minute

// Remote is the [match.Table] for a game on a server. Its loop follows the server's.
type Remote struct {
	*match.Loop
	link   wire.Link
	ticket wire.Ticket
}

// Connect sits down at a game, and follows it until ctx ends. shown is the link to give a
// friend. keeper, if not nil, is given each state of a player's game.
func Connect(ctx context.Context, link, shown wire.Link, t wire.Ticket, keeper match.Keeper) (*Remote, error) {
	v, err := look(ctx, link, t)
	if err != nil {
		return nil, err
	}
	if v.Link = shown.String(); v.Watching() {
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

// Do implements [match.Table]. It keeps trying while the server is away; the version in
// the request sees to it that nothing is done twice.
func (r *Remote) Do(ctx context.Context, a match.Action) error {
	seen := r.View()
	route, ok := wire.Routes[a.Verb]
	switch {
	case seen.Watching():
		return errors.New("you are watching this game")
	case !ok:
		return errors.New("that cannot be done in a game by link")
	}
	want, err := seen.Apply(seen.Seat, a)
	if err != nil {
		return err
	}
	body := &wire.Request{Cell: seen.Rules().CellName(a.Cell), Ply: new(seen.Record.Game.Ply()), Version: &seen.Version}
	var answer wire.State
	post := func() error { return call(ctx, r.link.API(route), r.ticket.Token, body, &answer) }
	err = post()
	tried := passing(err)
	for wait := newBackoff(); passing(err) && wait.again(ctx); {
		err = post()
	}
	if err == nil {
		return r.accept(answer, false)
	}
	// An earlier try may have arrived, with only its answer lost.
	if wire.StatusOf(err) == http.StatusConflict && call(ctx, r.link.API(""), "", nil, &answer) == nil &&
		r.accept(answer, false) == nil && tried && shows(r.View().State, a, want) {
		return nil
	}
	return err
}

// shows reports whether a state bears the mark of an action that would have led to want. Where
// that cannot be told, the action does not count as done.
func shows(now match.State, a match.Action, want match.State) bool {
	made, moves := want.Record.Game.Moves(), now.Record.Game.Moves()
	switch {
	case a.Verb == match.Rematch && now.Round > want.Round, want.Offer.Verb == match.Undo && len(moves) < len(made):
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
		v.Lost = v.Lost && !streamed
		return nil
	})
	return err
}
