package client

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"net/http"
	"net/url"
	"time"

	"tictactoe.example/ttt.git/internal/online/wire"
	"tictactoe.example/ttt.git/internal/text"
)

const maxAnswer = 256 << 10 // several times the state of a 20x20 board

// client follows no redirect, so that a token goes to its own server only.
var client = &http.Client{
	CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
}

// A request posts a body, or with none gets.
type request struct {
	address, token string
	body           *wire.Request
	key            string        // the same for each try, where the server cannot tell otherwise
	wait           time.Duration // the longest that the server should stay silent on purpose
	lease          time.Duration // after which the server should end a stream
}

// call sends the request, and reads the answer.
func (r request) call(ctx context.Context, answer any) error {
	ctx, cancel := context.WithTimeout(ctx, r.wait+answerTime)
	defer cancel()
	stream, err := r.open(ctx)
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

// insist calls for as long as the failure may pass, up to some time.
func (r request) insist(ctx context.Context, patience time.Duration, answer any) error {
	err := r.call(ctx, answer)
	for wait := newBackoff(patience); passing(err) && wait.again(ctx); {
		err = r.call(ctx, answer)
	}
	return err
}

// open sends the request, and returns the body of a successful answer.
func (r request) open(ctx context.Context) (io.ReadCloser, error) {
	method, data := http.MethodGet, []byte(nil)
	if r.body != nil {
		method = http.MethodPost
		data, _ = json.Marshal(r.body) // it holds nothing that can fail
	}
	req, err := http.NewRequestWithContext(ctx, method, r.address, bytes.NewReader(data))
	if err != nil {
		return nil, err
	}
	req.Header.Set("Content-Type", "application/json")
	if r.token != "" {
		req.Header.Set("Authorization", "Bearer "+r.token)
	}
	if r.key != "" {
		req.Header.Set(wire.KeyHeader, r.key)
	}
	if r.wait > 0 {
		req.Header.Set("Prefer", fmt.Sprint("wait=", r.wait.Seconds()))
	}
	if r.lease > 0 {
		req.Header.Add("Prefer", fmt.Sprint("lease=", r.lease.Seconds()))
	}
	resp, err := client.Do(req)
	if failed, ok := errors.AsType[*url.Error](err); ok {
		return nil, fmt.Errorf("cannot reach %s: %w", req.URL.Host, failed.Err)
	}
	if resp.StatusCode < http.StatusMultipleChoices {
		return resp.Body, nil
	}
	defer resp.Body.Close()
	return nil, refusalIn(ctx, resp)
}

// refusalIn reads an answer that is no success.
func refusalIn(ctx context.Context, resp *http.Response) *wire.Refusal {
	refusal := &wire.Refusal{Status: resp.StatusCode}
	asked := resp.Request.URL
	err := json.NewDecoder(io.LimitReader(resp.Body, maxAnswer)).Decode(refusal)
	if err != nil || refusal.Reason == "" {
		refusal.Reason = fmt.Sprintf("%s answered %d %s", asked.Host, resp.StatusCode, http.StatusText(resp.StatusCode))
		return refusal
	}
	refusal.Reason = text.Shorten(text.Clean(refusal.Reason), 200)
	// A server that is older than the codes has no other 404 for us. But a proxy that has lost it may have one.
	if refusal.Code == "" && resp.StatusCode == http.StatusNotFound && isUp(ctx, asked) {
		refusal.Code = wire.NoGame
	}
	return refusal
}

// isUp reports whether the server itself answers at the host of an address.
func isUp(ctx context.Context, address *url.URL) bool {
	const route = "/healthz"
	if address.Path == route {
		return false
	}
	var health struct{ Status string }
	err := request{address: address.ResolveReference(&url.URL{Path: route}).String()}.call(ctx, &health)
	return err == nil && health.Status == "ok"
}

// passing reports whether trying again may mend an error: the network failed, a server is busy or
// restarting, or a proxy has lost it. A proxy may say that with a 404 of its own.
func passing(err error) bool {
	status := wire.StatusOf(err)
	switch status {
	case 0:
		return err != nil && !errors.Is(err, wire.ErrUntrue)
	case http.StatusNotFound:
		return !wire.IsNoGame(err)
	case http.StatusTooManyRequests, http.StatusBadGateway, http.StatusServiceUnavailable, http.StatusGatewayTimeout:
		return true
	default:
		return status >= 520 && status <= 530 // Cloudflare's
	}
}

// A backoff spaces out tries, so that a restarted server is not met by all at once.
type backoff struct {
	patience, pause time.Duration
	since           time.Time // the first failure
}

func newBackoff(patience time.Duration) *backoff {
	b := &backoff{patience: patience}
	b.reset()
	return b
}

func (b *backoff) reset() { b.pause, b.since = 100*time.Millisecond, time.Time{} }

// again waits, and reports whether to try once more.
func (b *backoff) again(ctx context.Context) bool {
	if b.since.IsZero() {
		b.since = time.Now()
	}
	select {
	case <-ctx.Done():
		return false
	case <-time.After(b.pause/2 + rand.N(b.pause)):
	}
	b.pause = min(2*b.pause, 2*time.Second)
	return time.Since(b.since) < b.patience
}
