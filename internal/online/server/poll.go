package server

import (
	"context"
	"net/http"
	"strconv"
	"strings"
	"time"

	"tictactoe.example/ttt.git/internal/online/wire"
)

const (
	longestWait = 25 * time.Second
	// betweenPolls is how long a player counts as present after a poll, and longestLinger the most
	// that a page which is out of sight may ask for.
	betweenPolls  = 3 * time.Second
	longestLinger = 2 * time.Minute
)

// preferred returns the seconds of a preference in the Prefer header (RFC 7240), up to most; or
// otherwise if there is none.
func preferred(r *http.Request, name string, otherwise, most time.Duration) time.Duration {
	for preference := range strings.SplitSeq(strings.Join(r.Header.Values("Prefer"), ","), ",") {
		preference, _, _ = strings.Cut(preference, ";") // its parameters
		key, value, _ := strings.Cut(preference, "=")
		if seconds, err := strconv.ParseUint(strings.Trim(value, ` "`), 10, 32); err == nil && strings.EqualFold(strings.TrimSpace(key), name) {
			return min(time.Duration(seconds)*time.Second, most)
		}
	}
	return otherwise
}

// state answers with the state: at once, or with "after" once its version is past that one. It is
// the way round a proxy that holds back a stream.
func (s *Server) state(room *room, r *http.Request, _ wire.Request) (any, error) {
	if r.URL.Query().Has("after") {
		after, err := strconv.Atoi(r.URL.Query().Get("after"))
		if err != nil {
			return nil, wire.Refuse(http.StatusBadRequest, "after is the version of the last state that you have seen")
		}
		release, err := s.gate.admitStream(r)
		if err != nil {
			return nil, err
		}
		defer release()
		defer room.attend(tokenOf(r))(preferred(r, "linger", betweenPolls, longestLinger))
		ctx, cancel := context.WithTimeout(r.Context(), preferred(r, "wait", longestWait, longestWait))
		defer cancel()
		defer context.AfterFunc(s.stopping, cancel)()
		room.awaitVersion(ctx, after)
	}
	state, _, err := room.state(tokenOf(r))
	return state, err
}

func (r *room) awaitVersion(ctx context.Context, after int) {
	for v, changed, err := r.Watch(); v.Version <= after && err == nil; v, changed, err = r.Watch() {
		select {
		case <-changed:
		case <-ctx.Done():
			return
		}
	}
}
