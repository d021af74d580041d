package lobby

import (
	"context"
	"encoding/json"
	"sync/atomic"
	"time"

	"tictactoe.example/ttt.git/internal/play/match"
)

// A Room is one sitting in a lobby.
type Room struct {
	id       string
	loop     *match.Loop
	editions editions
	visitor  atomic.Value // the string of whoever acted last, in whose turns the computer replies

	// These are used only during a change, and so under the loop's lock.
	finished []finishedGame
	touched  time.Time
	expired  bool
	present  map[string]presence // by key
}

// State returns the room as the holder of a token sees it, and a channel that closes when there is another. It fails
// once the room has closed.
func (r *Room) State(token string) (state json.RawMessage, changed <-chan struct{}, err error) {
	v, changed, err := r.loop.Watch()
	return r.editions.of(&v, token), changed, err
}

func (*Lobby) state(_ context.Context, room *Room, q Question) (any, error) {
	state, _, err := room.State(q.Token)
	return state, err
}

// AwaitVersion returns once the room's version is past one, the room or the lobby has closed, or ctx has ended.
func (l *Lobby) AwaitVersion(ctx context.Context, room *Room, after int) {
	for {
		v, changed, err := room.loop.Watch()
		if v.Version > after || err != nil {
			return
		}
		select {
		case <-changed:
		case <-l.closing.Done():
			return
		case <-ctx.Done():
			return
		}
	}
}

// closeIfIdle closes the room if it has not changed since a time, and reports whether it did.
func (r *Room) closeIfIdle(since time.Time) bool {
	_, err := r.loop.Change(func(*match.View) error {
		r.expired = r.touched.Before(since)
		if r.expired {
			return errNoGame
		}
		return nil
	})
	if err != nil {
		r.loop.End(err)
	}
	return err != nil
}
