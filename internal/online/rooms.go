package online

import (
	"crypto/rand"
	"maps"
	"net/http"
	"slices"
	"strings"
	"time"

	"tictactoe.example/ttt.git/game"
	"tictactoe.example/ttt.git/internal/match"
)

// idLength gives an id 100 bits, and keeps a link within a small QR code.
const idLength = 20

// Open makes a room, and returns the ticket of the player who waits in it.
func (s *Server) Open(x match.Player, rules game.Rules) (Ticket, error) {
	r := s.newRoom(strings.ToLower(rand.Text()[:idLength]), contents{sitting: match.Invite(x, rules.Start()), touched: time.Now()})
	s.mu.Lock()
	full := len(s.rooms) >= s.Limits.Games
	if !full {
		s.rooms[r.id] = r
	}
	s.mu.Unlock()
	if full {
		return Ticket{}, refuse(http.StatusServiceUnavailable, "the server has its limit of %d games open", s.Limits.Games)
	}
	var ticket Ticket
	if _, err := r.update(func(c *contents) error {
		ticket = c.issue(r.id, game.X)
		return nil
	}); err != nil {
		s.remove(r.id)
		return Ticket{}, err
	}
	s.Log.Info("game opened", "game", logged(r.id), "board", rules.Board())
	return ticket, nil
}

// Reopen brings a room back from disk if its sitting is wanted, and reports whether it did.
func (s *Server) Reopen(id string, wanted func(match.State) bool) bool {
	c, err := s.read(id)
	if err != nil || !wanted(c.sitting) {
		return false
	}
	s.restore(id, c)
	return true
}

func (s *Server) restore(id string, c contents) {
	r := s.newRoom(id, c)
	for _, seat := range []game.Mark{game.X, game.O} {
		if c.tokens[seat] != "" {
			r.attend(seat, 0) // away, until they connect again
		}
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	s.rooms[id] = r
}

func (s *Server) read(id string) (contents, error) {
	data, err := s.Shelf.Get(id)
	if err != nil {
		return contents{}, err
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
		switch c, err := s.read(id); {
		case err != nil:
			s.Log.Warn("skipped a stored game", "game", logged(id), "error", err)
		case time.Since(c.touched) > s.Limits.Idle:
			s.remove(id)
		case !s.Private:
			s.restore(id, c)
		}
	}
}

func (s *Server) newRoom(id string, c contents) *room {
	r := &room{id: id, contents: c, save: s.save}
	if s.PublicURL != "" {
		r.link = Link{s.PublicURL, id}.String()
	}
	r.publish()
	return r
}

func (s *Server) save(id string, c contents) error {
	data, err := c.encode()
	if err == nil {
		err = s.Shelf.Put(id, data)
	}
	if err == nil || s.Private { // a host plays on without a disk, as a local game does
		return nil
	}
	s.Log.Error("cannot save a game", "game", logged(id), "error", err)
	return errUnsaved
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
