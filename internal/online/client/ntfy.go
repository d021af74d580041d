package client

import (
	"bufio"
	"cmp"
	"context"
	"encoding/json"
	"io"
	"net/http"
	"strings"
	"time"

	"tictactoe.example/ttt.git/internal/online/relay"
	"tictactoe.example/ttt.git/internal/online/wire"
)

// A topic is the address of one on an ntfy server: https://docs.ntfy.sh/subscribe/api/.
type topic string

const (
	relayAnswerTime = 10 * time.Second
	relaySilence    = 100 * time.Second // ntfy gives a sign of life every 45 s
	mostPolled      = 8 << 20           // bytes; several times what two addresses may post in the time that it keeps
)

// An event is a line of ntfy's answer.
type event struct{ Event, Message string }

// errNoRelay is for a server that answers, but not as ntfy does.
var errNoRelay = &wire.Refusal{Status: http.StatusNotAcceptable, Reason: "that server is no relay"}

func (t topic) open(ctx context.Context, method, route, body string) (io.ReadCloser, error) {
	req, err := http.NewRequestWithContext(ctx, method, string(t)+route, strings.NewReader(body))
	if err != nil {
		return nil, err
	}
	resp, err := client.Do(req)
	if err != nil {
		return nil, err
	}
	if resp.StatusCode != http.StatusOK {
		_ = resp.Body.Close()
		return nil, &wire.Refusal{Status: resp.StatusCode, Reason: resp.Status}
	}
	return resp.Body, nil
}

// post publishes a message, and asks that it be passed on to no push service.
func (t topic) post(ctx context.Context, message string) error {
	ctx, cancel := context.WithTimeout(ctx, relayAnswerTime)
	defer cancel()
	answer, err := t.open(ctx, http.MethodPost, "?firebase=no", message)
	if err != nil {
		return err
	}
	defer answer.Close()
	_, _ = io.Copy(io.Discard, io.LimitReader(answer, 2*relay.MessageLimit)) // so that the connection is used again
	return nil
}

// poll returns every message that the relay has.
func (t topic) poll(ctx context.Context) (messages []string, err error) {
	ctx, cancel := context.WithTimeout(ctx, 3*relayAnswerTime)
	defer cancel()
	answer, err := t.open(ctx, http.MethodGet, "/json?poll=1&since=all", "")
	if err != nil {
		return nil, err
	}
	defer answer.Close()
	err = readLines(io.LimitReader(answer, mostPolled), func(e event) { messages = append(messages, e.Message) })
	return messages, err
}

// subscribe returns once the relay is listening for us. The channel has each message from then on, and closes when the
// stream breaks or ctx ends.
func (t topic) subscribe(ctx context.Context) (<-chan string, error) {
	ctx, hangUp := context.WithCancel(ctx)
	watchdog := time.AfterFunc(relayAnswerTime, hangUp)
	stream, err := t.open(ctx, http.MethodGet, "/json", "")
	if err != nil {
		hangUp()
		return nil, err
	}
	messages := make(chan string)
	var broken error // to be read once messages has closed
	go func() {
		defer close(messages)
		defer hangUp()
		defer stream.Close()
		broken = readLines(stream, func(e event) {
			watchdog.Reset(relaySilence)
			select {
			case messages <- e.Message:
			case <-ctx.Done():
			}
		})
	}()
	if _, opened := <-messages; !opened {
		return nil, cmp.Or[error](broken, errNoRelay)
	}
	return messages, nil
}

// readLines passes over a line that is no event, since anyone who knows a topic can post to it.
func readLines(r io.Reader, each func(event)) error {
	lines := bufio.NewScanner(r)
	lines.Buffer(nil, maxAnswer)
	for lines.Scan() {
		var e event
		if json.Unmarshal(lines.Bytes(), &e) == nil && e.Event != "" {
			each(e)
		}
	}
	return lines.Err()
}
