package server

import (
	"encoding/json"
	"sync"

	"tictactoe.example/ttt.git/game"
	"tictactoe.example/ttt.git/internal/match"
	"tictactoe.example/ttt.git/internal/online/wire"
	"tictactoe.example/ttt.git/internal/scene"
)

// A stateJSON is a sitting as one reader gets it.
type stateJSON struct {
	wire.State
	Page pageJSON `json:"page"` // no part of the contract
}

type pageJSON struct {
	scene.Scene
	News string `json:"news,omitempty"` // since the state before
	Link string `json:"link"`           // only a path, unless the server knows its public address
	Home bool   `json:"home"`           // the server has a home page
}

// states encodes a room's latest state once for each seat, and once for all who watch.
type states struct {
	home bool

	mu       sync.Mutex
	was, now match.View
	encoded  [game.O + 1]json.RawMessage
}

// of returns v as the holder of a token sees it.
func (s *states) of(v *match.View, token string) json.RawMessage {
	seat, _ := seatOf(v, token)
	s.mu.Lock()
	defer s.mu.Unlock()
	switch {
	case v.Version < s.now.Version:
		return s.encode(v, v, seat)
	case v.Differs(s.now):
		s.was, s.now, s.encoded = s.now, *v, [game.O + 1]json.RawMessage{}
	}
	if s.encoded[seat] == nil {
		s.encoded[seat] = s.encode(&s.was, &s.now, seat)
	}
	return s.encoded[seat]
}

func (s *states) encode(was, now *match.View, seat game.Mark) json.RawMessage {
	v := *now
	v.Seat = seat
	state, _ := json.Marshal(stateJSON{wire.Describe(v), pageJSON{scene.Of(v, false), scene.News(*was, v), v.Link, s.home}}) // nothing in it can fail
	return state
}

// state returns the room as the holder of a token sees it, and a channel that closes when there
// is another. It fails once the room has closed.
func (r *room) state(token string) (json.RawMessage, <-chan struct{}, error) {
	v, changed, err := r.Watch()
	return r.states.of(&v, token), changed, err
}
