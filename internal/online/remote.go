package online

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"sync"
	"time"

	"tictactoe.example/ttt.git/game"
	"tictactoe.example/ttt.git/internal/match"
)

// patience is how long a player waits for a server that has gone.
const patience = 10 * time.Minute

// Remote is the [match.Table] for a game on a server.
type Remote struct {
	link, shown Link // how we reach the game, and how a friend does
	ticket      Ticket

	mu       sync.Mutex
	view     match.View
	autosave match.Autosave
	changed  chan struct{} // closed and replaced at each change
	err      error         // why the game cannot go on
}

// Connect sits down at a game, and follows it until ctx ends. shown is the link to give a
// friend. saver, if not nil, is asked for the saver of the games from some round on.
func Connect(ctx context.Context, link, shown Link, t Ticket, saver func(round int) match.Saver) (*Remote, error) {
	r := &Remote{link: link, shown: shown, ticket: t, changed: make(chan struct{})}
	var j stateJSON
	err := call(ctx, link.api(""), "", nil, &j)
	if err == nil {
		r.view, err = j.view(shown, t)
	}
	if err != nil {
		return nil, err
	}
	if saver != nil && t.Token != "" {
		r.autosave.Saver = saver(r.view.Round)
		r.autosave.Keep(r.view.State, &r.view) // it may have moved on without us
	}
	go r.follow(ctx)
	return r, nil
}

// Notify gives the player a notice, unless it is "".
func (r *Remote) Notify(text string) {
	if text != "" {
		r.change(func() { r.view.Notify(match.Notice{Text: text}) })
	}
}

// View implements [match.Table].
func (r *Remote) View() match.View {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.view
}

// Await implements [match.Table]. It also fails once the game cannot go on.
func (r *Remote) Await(ctx context.Context, seen match.View) error {
	for {
		r.mu.Lock()
		now, changed, err := r.view, r.changed, r.err
		r.mu.Unlock()
		if now.Version != seen.Version || now.Away != seen.Away || now.Lost != seen.Lost {
			return nil
		}
		if err != nil {
			return err
		}
		select {
		case <-changed:
		case <-ctx.Done():
			return ctx.Err()
		}
	}
}

// Do implements [match.Table]. It keeps trying while the server is away; the version in
// the request sees to it that nothing is done twice.
func (r *Remote) Do(ctx context.Context, a match.Action) error {
	seen := r.View()
	route, ok := routeOf[a.Verb]
	switch {
	case seen.Seat == game.None:
		return errors.New("you are watching this game")
	case !ok:
		return errors.New("that cannot be done in a game by link")
	}
	want, err := seen.Apply(seen.Seat, a)
	if err != nil {
		return err
	}
	body := &request{Cell: seen.Position().Rules().CellName(a.Cell), Ply: new(seen.Position().Ply()), Version: &seen.Version}
	var j stateJSON
	post := func() error { return call(ctx, r.link.api(route), r.ticket.Token, body, &j) }
	err = post()
	tried := passing(err)
	for wait := newBackoff(); passing(err) && wait.again(ctx); {
		err = post()
	}
	if err == nil {
		return r.accept(j, false)
	}
	if statusOf(err) == http.StatusConflict && call(ctx, r.link.api(""), "", nil, &j) == nil && r.accept(j, false) == nil {
		// An earlier try may have arrived, with only its answer lost.
		moves, now := want.Record.Game.Moves(), r.View().Record.Game.Moves()
		if tried && len(now) >= len(moves) && slices.Equal(now[:len(moves)], moves) {
			return nil
		}
	}
	return err
}

// accept takes in a state, unless it is older than what we have. Only the stream tells who
// is away, since that changes without the version.
func (r *Remote) accept(j stateJSON, streamed bool) error {
	next, err := j.view(r.shown, r.ticket)
	if err != nil {
		return err
	}
	r.change(func() {
		was := r.view.State
		if next.Position().Rules() != was.Position().Rules() {
			err = fmt.Errorf("%w: the rules have changed", errUntrue)
			return
		}
		if streamed {
			r.view.Away, r.view.Lost = next.Away, false
		}
		if next.Version > was.Version {
			r.view.State, r.view.Seat = next.State, next.Seat
			r.autosave.Keep(was, &r.view)
		}
	})
	return err
}

func (r *Remote) change(edit func()) {
	r.mu.Lock()
	defer r.mu.Unlock()
	edit()
	close(r.changed)
	r.changed = make(chan struct{})
}
