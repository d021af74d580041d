package online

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
	"tictactoe.example/ttt.git/internal/text"
)

const (
	requestTimeout = 15 * time.Second
	maxAnswer      = 64 << 10 // several times the state of a full 20x20 board
)

// client follows no redirect, so that a token goes to its own server only.
var client = &http.Client{CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }}

// Create opens a game on a server, and takes its first seat.
func Create(ctx context.Context, server Link, x match.Player, rules game.Rules) (t Ticket, err error) {
	err = call(ctx, server.api(""), "", &request{Name: x.String(), Board: rules.Board(), Line: rules.Line(), Misere: rules.Misere()}, &t)
	if err == nil && !isID(t.ID) {
		err = errors.New("the server sent no usable id")
	}
	return t, err
}

// Join takes the free seat of a game. If there is none, the ticket is a watcher's.
func Join(ctx context.Context, link Link, o match.Player) (t Ticket, err error) {
	if err = call(ctx, link.api("join"), "", &request{Name: o.String()}, &t); statusOf(err) == http.StatusConflict {
		err = nil
	}
	t.ID = link.ID
	return t, err
}

// Look returns a game as a watcher sees it now.
func Look(ctx context.Context, link Link) (match.View, error) {
	var j stateJSON
	if err := call(ctx, link.api(""), "", nil, &j); err != nil {
		return match.View{}, err
	}
	return j.view(link, Ticket{})
}

// view returns a state as the holder of a ticket sees it.
func (j stateJSON) view(link Link, t Ticket) (match.View, error) {
	s, err := j.verify()
	v := match.View{State: s, Link: link.String(), Seat: s.MarkOf(parseMark(t.Mark))}
	for _, mark := range j.Away {
		v.Away[parseMark(mark)] = true
	}
	return v, err
}

// call posts a body, or with none gets, and reads the answer.
func call(ctx context.Context, address, token string, body *request, answer any) error {
	ctx, cancel := context.WithTimeout(ctx, requestTimeout)
	defer cancel()
	stream, err := open(ctx, address, token, body)
	if err != nil {
		return err
	}
	defer stream.Close()
	data, err := io.ReadAll(io.LimitReader(stream, maxAnswer))
	if err == nil && json.Unmarshal(data, answer) != nil {
		err = fmt.Errorf("%w: it is not a tictactoe server's JSON", errUntrue)
	}
	return err
}

// open sends a request, and returns the body of a successful answer.
func open(ctx context.Context, address, token string, body *request) (io.ReadCloser, error) {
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
	var reason errorJSON
	if json.NewDecoder(io.LimitReader(resp.Body, maxAnswer)).Decode(&reason) != nil || reason.Error == "" {
		reason.Error = fmt.Sprintf("%s answered %d %s", req.URL.Host, resp.StatusCode, http.StatusText(resp.StatusCode))
	}
	return nil, refuse(resp.StatusCode, "%s", text.Shorten(text.Clean(reason.Error), 200))
}

// passing reports whether trying again may mend an error: the network failed, or a server
// or its proxy is busy or restarting.
func passing(err error) bool {
	switch statusOf(err) {
	case 0:
		return err != nil && !errors.Is(err, errUntrue)
	case http.StatusTooManyRequests, http.StatusBadGateway, http.StatusServiceUnavailable, http.StatusGatewayTimeout:
		return true
	}
	return false
}
