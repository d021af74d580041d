package online

import (
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"sync"
	"time"

	"tictactoe.example/ttt.git/game"
	"tictactoe.example/ttt.git/internal/match"
)

// A room is one sitting on the server.
type room struct {
	id, link string
	save     func(id string, c contents) error

	mu sync.Mutex
	contents
	streams [game.O + 1]int // by seat
	away    [game.O + 1]bool
	closed  bool
	encoded []byte        // the state, as every reader gets it
	changed chan struct{} // closed and replaced at each change
}

// contents are the part of a room that is kept on disk. A seat goes by the mark that
// it has in the first game.
type contents struct {
	sitting match.State
	tokens  [game.O + 1]string // hashed, by seat
	shared  bool               // X's token acts for both seats, at one device
	touched time.Time
}

func hash(token string) string {
	sum := sha256.Sum256([]byte(token))
	return hex.EncodeToString(sum[:])
}

// issue gives a seat a new token.
func (c *contents) issue(id string, seat game.Mark) Ticket {
	token := rand.Text()
	c.tokens[seat] = hash(token)
	return Ticket{id, token, seat.String()}
}

// seatOf compares hashes, so its timing tells nothing about a token.
func (c *contents) seatOf(token string) (game.Mark, error) {
	switch hash(token) {
	case c.tokens[game.X]:
		return game.X, nil
	case c.tokens[game.O]:
		return game.O, nil
	}
	if token == "" {
		return game.None, errNoToken
	}
	return game.None, errNoSeat
}

// update is the one path of every change. It edits a copy of the contents, and only
// once that is on disk lets anyone see it. It returns the new state.
func (r *room) update(edit func(*contents) error) (json.RawMessage, error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.closed {
		return nil, errNoGame
	}
	next := r.contents
	if err := edit(&next); err != nil {
		return nil, err
	}
	next.touched = time.Now()
	if err := r.save(r.id, next); err != nil {
		return nil, err
	}
	r.contents = next
	r.publish()
	return r.encoded, nil
}

// publish wakes the streams. The caller holds r.mu.
func (r *room) publish() {
	state := describe(r.sitting)
	state.Shared, state.Page.Link = r.shared, r.link
	for seat, away := range r.away {
		if away {
			state.Away = append(state.Away, r.sitting.MarkOf(game.Mark(seat)).String())
		}
	}
	r.encoded, _ = json.Marshal(state) // it holds nothing that can fail
	if r.changed != nil {
		close(r.changed)
	}
	r.changed = make(chan struct{})
}

// watch returns the state, and a channel that closes when there is a newer one. The
// state is nil once the room has closed.
func (r *room) watch() (json.RawMessage, <-chan struct{}) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.closed {
		return nil, nil
	}
	return r.encoded, r.changed
}

func (r *room) snapshot() contents {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.contents
}

// attend counts a stream of a seat's (or with -1, its end), and tells everyone when the
// player leaves or returns.
func (r *room) attend(seat game.Mark, streams int) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.streams[seat] += streams
	if away := r.streams[seat] == 0; away != r.away[seat] {
		r.away[seat] = away
		r.publish()
	}
}

// closeIfIdle closes the room if it has not changed since a time.
func (r *room) closeIfIdle(since time.Time) bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.closed = r.touched.Before(since); r.closed {
		r.publish()
	}
	return r.closed
}
