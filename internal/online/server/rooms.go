package server

import (
	"crypto/rand"
	"maps"
	"net/http"
	"slices"
	"strings"
	"time"

	"tictactoe.example/ttt.git/game"
	"tictactoe.example/ttt.git/internal/online/wire"
	"tictactoe.example/ttt.git/internal/play/match"
	"tictactoe.example/ttt.git/internal/show/words"
)

// idLength gives an id 100 bits, and keeps a link within a small QR code.
const idLength = 20

// Open makes a room, and returns the ticket of the player who waits in it.
func (s *Server) Open(p match.Player, mark game.Mark, rules game.Rules) (wire.Ticket, error) {
	id, v, now := strings.ToLower(rand.Text()[:idLength]), match.View{State: match.Invite(p, mark, rules.Start())}, time.Now()
	ticket := issue(&v, id, mark, rand.Text())
	s.mu.Lock()
	full := len(s.rooms) >= s.Limits.Games
	if !full {
		s.rooms[id] = s.newRoom(id, v, now)
	}
	s.mu.Unlock()
	if full {
		return wire.Ticket{}, wire.Refuse(http.StatusServiceUnavailable, "the server has its limit of %d games open", s.Limits.Games)
	}
	if err := s.save(id, v, now); err != nil {
		s.remove(id)
		return wire.Ticket{}, err
	}
	s.Log.Info("game opened", "game", logged(id), "board", words.Game(rules))
	return ticket, nil
}

// Reopen brings a room back from disk if it is wanted, given how long it has been idle. It reports
// whether it did.
func (s *Server) Reopen(id string, wanted func(match.State, time.Duration) bool) bool {
	v, touched, err := s.read(id)
	if err != nil || !wanted(v.State, time.Since(touched)) {
		return false
	}
	s.restore(id, v, touched)
	return true
}

func (s *Server) restore(id string, v match.View, touched time.Time) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.rooms[id] = s.newRoom(id, v, touched)
}

func (s *Server) read(id string) (v match.View, touched time.Time, err error) {
	data, err := s.Shelf.Get(id)
	if err != nil {
		return v, touched, err
	}
	return decodeRoom(data)
}

// load deletes the rooms on disk that have expired, and unless the server is private
// reopens the others.
func (s *Server) load() {
	ids, err := s.Shelf.Names()
	if err != nil {
		s.Log.Error("cannot list the stored games", "error", err)
	}
	for _, id := range ids {
		switch v, touched, err := s.read(id); {
		case err != nil:
			s.Log.Warn("skipped a stored game", "game", logged(id), "error", err)
		case time.Since(touched) > s.Limits.Idle:
			s.remove(id)
		case !s.Private:
			s.restore(id, v, touched)
		}
	}
}

func (s *Server) newRoom(id string, v match.View, touched time.Time) *room {
	r := &room{id: id, touched: touched, present: map[string]presence{}}
	v.Link = wire.Link{Server: s.PublicURL, ID: id}.String()
	r.states.home = !s.Private
	r.states.latest = r.states.edition(&v, &v)
	r.Loop = match.NewLoop(v, s.thinkers.mover, func(_ match.State, next *match.View) error { return s.keep(r, *next) })
	return r
}

// keep saves a room's next state, and has the computer reply if that is due. With no thinker free
// it refuses the change, so that a game does not hang on a reply.
func (s *Server) keep(r *room, next match.View) error {
	switch {
	case r.expired:
		return errNoGame
	case next.MoversTurn() && s.thinkers.busy():
		return errBusy
	}
	s.meanwhile(r.states.prepare(&next)) // whoever reads an edition waits for it, and gets its panic
	now := time.Now()
	if err := s.save(r.id, next, now); err != nil {
		return err
	}
	r.touched = now
	s.advance(r, next.State)
	return nil
}

func (s *Server) advance(r *room, at match.State) {
	if at.MoversTurn() {
		s.searches.Go(func() { _ = r.Advance(s.stopping, at) }) // it fails only as the room or the server closes
	}
}

func (s *Server) save(id string, v match.View, touched time.Time) error {
	data, err := encodeRoom(v, touched)
	if err == nil {
		s.saving <- struct{}{}
		err = s.Shelf.Put(id, data)
		<-s.saving
	}
	if err == nil || s.Private { // a host plays on without a disk, as a local game does
		return nil
	}
	s.Log.Error("cannot save a game", "game", logged(id), "error", err)
	return match.ErrUnsaved
}

func (s *Server) room(id string) (*room, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if r := s.rooms[strings.ToLower(id)]; r != nil {
		return r, nil
	}
	return nil, errNoGame
}

func (s *Server) openRooms() []*room {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Collect(maps.Values(s.rooms))
}

// expire deletes the rooms that have been idle too long at the given time.
func (s *Server) expire(now time.Time) {
	for _, r := range s.openRooms() {
		if r.closeIfIdle(now.Add(-s.Limits.Idle)) {
			s.remove(r.id)
			s.Log.Info("game expired", "game", logged(r.id))
		}
	}
}

func (s *Server) remove(id string) {
	s.mu.Lock()
	delete(s.rooms, id)
	s.mu.Unlock()
	if err := s.Shelf.Remove(id); err != nil {
		s.Log.Warn("cannot delete a game", "game", logged(id), "error", err)
	}
}

// logged returns enough of an id to follow a game in the log, and too little to open it.
func logged(id string) string { return id[:min(len(id), 6)] }
