// Package client plays a game on a server from a terminal.
package client

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"time"

	"tictactoe.example/ttt.git/game"
	"tictactoe.example/ttt.git/internal/match"
	"tictactoe.example/ttt.git/internal/online/wire"
	"tictactoe.example/ttt.git/internal/setup"
	"tictactoe.example/ttt.git/internal/text"
)

const (
	requestTimeout = 15 * time.Second
	maxAnswer      = 64 << 10 // several times the state of a full 20x20 board
)

// client follows no redirect, so that a token goes to its own server only.
var client = &http.Client{CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }}

// Create opens a game on a server, and takes its first seat.
func Create(ctx context.Context, server wire.Link, x match.Player, rules game.Rules) (t wire.Ticket, err error) {
	err = call(ctx, server.API(""), "", &wire.Request{Name: x.String(), Parts: setup.PartsOf(rules)}, &t)
	if err == nil && !wire.IsID(t.ID) {
		err = errors.New("the server sent no usable id")
	}
	if server.ID = t.ID; err == nil && rules.Variant() != "" { // an older server ignores the field
		if v, err := Look(ctx, server); err == nil && v.Rules() != rules {
			return t, fmt.Errorf("that server does not know %s", rules.Variant())
		}
	}
	return t, err
}

// Join takes the free seat of a game. If there is none, the ticket is a watcher's.
func Join(ctx context.Context, link wire.Link, o match.Player) (t wire.Ticket, err error) {
	if err = call(ctx, link.API("join"), "", &wire.Request{Name: o.String()}, &t); wire.StatusOf(err) == http.StatusConflict {
		err = nil
	}
	t.ID = link.ID
	return t, err
}

// Look returns a game as a watcher sees it now.
func Look(ctx context.Context, link wire.Link) (match.View, error) {
	return look(ctx, link, wire.Ticket{})
}

func look(ctx context.Context, link wire.Link, t wire.Ticket) (match.View, error) {
	var state wire.State
	if err := call(ctx, link.API(""), "", nil, &state); err != nil {
		return match.View{}, err
	}
	s, err := state.Verify()
	return match.View{State: s, Link: link.String(), Seat: s.MarkOf(wire.ParseMark(t.Mark))}, err
}

// call posts a body, or with none gets, and reads the answer.
func call(ctx context.Context, address, token string, body *wire.Request, answer any) error {
	ctx, cancel := context.WithTimeout(ctx, requestTimeout)
	defer cancel()
	stream, err := open(ctx, address, token, body)
	if err != nil {
		return err
	}
	defer stream.Close()
	data, err := io.ReadAll(io.LimitReader(stream, maxAnswer))
	if err == nil && json.Unmarshal(data, answer) != nil {
		err = fmt.Errorf("%w: it is not a tictactoe server's JSON", wire.ErrUntrue)
	}
	return err
}

// open sends a request, and returns the body of a successful answer.
func open(ctx context.Context, address, token string, body *wire.Request) (io.ReadCloser, error) {
	method, data := http.MethodGet, []byte(nil)
	if body != nil {
		method = http.MethodPost
		data, _ = json.Marshal(body) // it holds nothing that can fail
	}
	req, err := http.NewRequestWithContext(ctx, method, address, bytes.NewReader(data))
	if err != nil {
		return nil, err
	}
	req.Header.Set("Content-Type", "application/json")
	if token != "" {
		req.Header.Set("Authorization", "Bearer "+token)
	}
	resp, err := client.Do(req)
	if failed, ok := errors.AsType[*url.Error](err); ok {
		return nil, fmt.Errorf("cannot reach %s: %w", req.URL.Host, failed.Err)
	}
	if resp.StatusCode < http.StatusMultipleChoices {
		return resp.Body, nil
	}
	defer resp.Body.Close()
	var refusal wire.Refusal
	if json.NewDecoder(io.LimitReader(resp.Body, maxAnswer)).Decode(&refusal) != nil || refusal.Reason == "" {
		refusal.Reason = fmt.Sprintf("%s answered %d %s", req.URL.Host, resp.StatusCode, http.StatusText(resp.StatusCode))
	}
	return nil, wire.Refuse(resp.StatusCode, "%s", text.Shorten(text.Clean(refusal.Reason), 200))
}

// passing reports whether trying again may mend an error: the network failed, or a server
// or its proxy is busy or restarting.
func passing(err error) bool {
	switch wire.StatusOf(err) {
	case 0:
		return err != nil && !errors.Is(err, wire.ErrUntrue)
	case http.StatusTooManyRequests, http.StatusBadGateway, http.StatusServiceUnavailable, http.StatusGatewayTimeout:
		return true
	}
	return false
}
