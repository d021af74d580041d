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
	// How long a player counts as present after a poll and after a lease, and the most that they may ask for.
	betweenPolls  = 3 * time.Second
	betweenLeases = 4 * time.Second
	longestLinger = 2 * time.Minute
)

// preferred returns the seconds of a preference in the Prefer header (RFC 7240), up to most; or otherwise if there is
// none.
func preferred(r *http.Request, name string, otherwise, most time.Duration) time.Duration {
	for preference := range strings.SplitSeq(strings.Join(r.Header.Values("Prefer"), ","), ",") {
		preference, _, _ = strings.Cut(preference, ";") // its parameters
		key, value, _ := strings.Cut(preference, "=")
		seconds, err := strconv.ParseUint(strings.Trim(value, ` "`), 10, 32)
		if err == nil && strings.EqualFold(strings.TrimSpace(key), name) {
			return min(time.Duration(seconds)*time.Second, most)
		}
	}
	return otherwise
}

// state answers with the state: at once, or with "after" once its version is past that one. That is the way round a
// proxy that holds back a stream.
func (s *Server) state(w http.ResponseWriter, r *http.Request) {
	if !r.URL.Query().Has("after") {
		s.ask("state")(w, r)
		return
	}
	state, err := s.poll(r)
	s.reply(w, http.StatusOK, state, err)
}

func (s *Server) poll(r *http.Request) ([]byte, error) {
	room, err := s.Lobby.Room(r.PathValue("id"))
	if err != nil {
		return nil, err
	}
	after, err := strconv.Atoi(r.URL.Query().Get("after"))
	if err != nil {
		return nil, wire.Refuse(wire.BadRequest, "after is the version of the last state that you have seen")
	}
	release, err := s.visitors.admitStream(s.addressOf(r))
	if err != nil {
		return nil, err
	}
	defer release()
	leave := room.Attend(tokenOf(r))
	defer leave(preferred(r, "linger", betweenPolls, longestLinger))

	ctx, cancel := context.WithTimeout(r.Context(), preferred(r, "wait", longestWait, longestWait))
	defer cancel()
	s.Lobby.AwaitVersion(ctx, room, after)
	state, _, err := room.State(tokenOf(r))
	return state, err
}
