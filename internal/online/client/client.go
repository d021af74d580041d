// Package client plays a game on a server from a terminal.
package client

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/http"
	"time"

	"tictactoe.example/ttt.git/game"
	"tictactoe.example/ttt.git/internal/online/wire"
	"tictactoe.example/ttt.git/internal/play/match"
	"tictactoe.example/ttt.git/internal/play/setup"
)

// How long a player waits for a server: one that has not answered yet, since the link may be
// wrong; and one that has.
const (
	firstPatience = 10 * time.Second
	patience      = 10 * time.Minute
)

// Create opens a game on a server, and takes its first seat.
func Create(ctx context.Context, server wire.Link, x match.Player, rules game.Rules) (t wire.Ticket, err error) {
	body := &wire.Request{Name: x.String(), Parts: setup.PartsOf(rules)}
	err = request{address: server.API(""), body: body}.first(ctx, &t)
	if err == nil && !wire.IsID(t.ID) {
		err = errors.New("the server sent no usable id")
	}
	server.ID = t.ID
	if err == nil && rules.Variant() != "" { // an older server ignores the field
		if v, err := Look(ctx, server); err == nil && v.Rules() != rules {
			return t, fmt.Errorf("that server does not know %s", rules.Variant())
		}
	}
	return t, err
}

// Join takes the free seat of a game, or the one that was given for the same secret key before. If
// there is neither, the ticket is a watcher's.
func Join(ctx context.Context, link wire.Link, p match.Player, key string) (t wire.Ticket, err error) {
	join := request{address: link.API("join"), body: &wire.Request{Name: p.String()}, key: key}
	err = join.insist(ctx, patience, &t)
	t.ID = link.ID
	if wire.StatusOf(err) == http.StatusConflict {
		err = nil
	}
	return t, err
}

// Look returns a game as a watcher sees it now.
func Look(ctx context.Context, link wire.Link) (match.View, error) {
	var state wire.State
	if err := (request{address: link.API("")}).first(ctx, &state); err != nil {
		return match.View{}, err
	}
	s, err := state.Verify()
	return match.View{State: s, Link: link.String()}, err
}

// first is for the first word with a server. Where nothing listens at all, it fails at once.
func (r request) first(ctx context.Context, answer any) error {
	err := r.call(ctx, answer)
	failed, ok := errors.AsType[*net.OpError](err)
	nobody := ok && failed.Op == "dial"
	if passing(err) && !nobody && wire.StatusOf(err) != http.StatusTooManyRequests {
		err = r.insist(ctx, firstPatience, answer)
	}
	return err
}
