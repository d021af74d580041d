package server

import (
	"cmp"
	"encoding/json"
	"sync"

	"tictactoe.example/ttt.git/game"
	"tictactoe.example/ttt.git/internal/online/wire"
	"tictactoe.example/ttt.git/internal/play/match"
	"tictactoe.example/ttt.git/internal/show/scene"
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

// An edition is a state as each seat gets it, and as all who watch do. Each is encoded once, and
// only if it is read.
type edition struct {
	view    match.View
	encoded [game.O + 1]func() json.RawMessage
}

// states keeps the edition of a room's latest state.
type states struct {
	home bool

	mu     sync.Mutex
	latest *edition
	coming *edition // of a state that is being saved, and that nobody may see before it is
}

func (s *states) edition(was, now *match.View) *edition {
	e, news := &edition{view: *now}, *was
	for seat := range e.encoded {
		e.encoded[seat] = sync.OnceValue(func() json.RawMessage {
			v := e.view
			v.Seat = game.Mark(seat)
			state, _ := json.Marshal(stateJSON{wire.Describe(v), pageJSON{scene.Of(v, false), scene.News(news, v), v.Link, s.home}}) // nothing in it can fail
			return state
		})
	}
	return e
}

// prepare returns the work of encoding a coming state for the players who are present, the one who
// has waited for it first.
func (s *states) prepare(v *match.View) func() {
	s.mu.Lock()
	defer s.mu.Unlock()
	e := s.edition(&s.latest.view, v)
	s.coming = e
	return func() {
		next := cmp.Or(e.view.Position().Turn(), game.X)
		for _, m := range [...]game.Mark{next, next.Other()} {
			if seat := e.view.Seats[m]; seat.Key != "" && !seat.Away {
				e.encoded[m]()
			}
		}
	}
}

// of returns v as the holder of a token sees it.
func (s *states) of(v *match.View, token string) json.RawMessage {
	seat, _ := seatOf(v, token)
	return s.editionOf(v).encoded[seat]()
}

func (s *states) editionOf(v *match.View) *edition {
	s.mu.Lock()
	defer s.mu.Unlock()
	switch {
	case v.Version < s.latest.view.Version:
		return s.edition(v, v)
	case s.coming != nil && !v.Differs(s.coming.view):
		s.latest, s.coming = s.coming, nil
	case v.Differs(s.latest.view):
		s.latest = s.edition(&s.latest.view, v)
	}
	return s.latest
}

// state returns the room as the holder of a token sees it, and a channel that closes when there
// is another. It fails once the room has closed.
func (r *room) state(token string) (json.RawMessage, <-chan struct{}, error) {
	v, changed, err := r.Watch()
	return r.states.of(&v, token), changed, err
}
