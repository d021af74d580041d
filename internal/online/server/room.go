package server

import (
	"crypto/sha256"
	"encoding/hex"
	"sync/atomic"
	"time"

	"tictactoe.example/ttt.git/game"
	"tictactoe.example/ttt.git/internal/online/wire"
	"tictactoe.example/ttt.git/internal/play/match"
)

// A room is one sitting on the server. A seat's key is the hash of its holder's token.
type room struct {
	*match.Loop
	id     string
	states states
	review atomic.Pointer[review] // of the last game for which one was asked

	// These are used only during a change, and so under the loop's lock.
	touched time.Time
	expired bool
	present map[string]presence // by key
}

func keyOf(token string) string {
	sum := sha256.Sum256([]byte(token))
	return hex.EncodeToString(sum[:])
}

// issue gives a seat of the first game its token.
func issue(v *match.View, id string, seat game.Mark, token string) wire.Ticket {
	v.Seats[seat].Key = keyOf(token)
	return wire.Ticket{ID: id, Token: token, Mark: seat.String()}
}

// seatOf returns the mark that a token plays now. It compares hashes, so its timing tells nothing
// about a token.
func seatOf(v *match.View, token string) (game.Mark, error) {
	switch keyOf(token) {
	case v.Seats[game.X].Key:
		return game.X, nil
	case v.Seats[game.O].Key:
		return game.O, nil
	}
	if token == "" {
		return game.None, errNoToken
	}
	return game.None, errNoSeat
}

// closeIfIdle closes the room if it has not changed since a time.
func (r *room) closeIfIdle(since time.Time) bool {
	_, err := r.Change(func(*match.View) error {
		if r.expired = r.touched.Before(since); r.expired {
			return errNoGame
		}
		return nil
	})
	if err != nil {
		r.End(err)
	}
	return err != nil
}
