package lobby

import (
	"context"
	"crypto/sha256"
	"slices"
	"sync"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"

	"tictactoe.example/ttt.git/engine"
	"tictactoe.example/ttt.git/game"
	"tictactoe.example/ttt.git/internal/learn/coach"
	"tictactoe.example/ttt.git/internal/online/wire"
)

const (
	// mostReviews is how many are kept. The one that was asked for longest ago is worked out again, if need be.
	mostReviews = 500
	// reviewPatience is how long a question waits for notes.
	reviewPatience = 25 * time.Second
)

// A review is the coach's work on a game. It is done once, in the background, for whoever asks.
type review struct {
	stop context.CancelFunc

	mu      sync.Mutex
	notes   []coach.Note // in the order found
	ended   bool
	changed chan struct{} // closed and replaced at each change
}

// A reviewKey is the hash of all that a review depends on.
type reviewKey [sha256.Size]byte

func newReviews() *lru.Cache[reviewKey, *review] {
	reviews, _ := lru.NewWithEvict(mostReviews, func(_ reviewKey, r *review) { r.stop() }) // the size is positive
	return reviews
}

// reviewOf returns the review of a game, and begins it if nobody has yet.
func (l *Lobby) reviewOf(visitor string, record game.Record) *review {
	record = game.Record{Game: record.Game, Ending: record.Ending}
	key := sha256.Sum256([]byte(record.String()))
	l.mu.Lock()
	defer l.mu.Unlock()
	if known, ok := l.reviews.Get(key); ok {
		return known
	}
	ctx, stop := context.WithCancel(l.closing)
	r := &review{stop: stop, changed: make(chan struct{})}
	l.reviews.Add(key, r)
	l.background.Go(func() {
		err := l.search(ctx, visitor, reviewJob, func(ctx context.Context, options engine.Options) error {
			for note := range coach.New(coach.Config{Engine: options}).Review(ctx, record) {
				r.change(func() { r.notes = append(r.notes, note) })
			}
			return ctx.Err()
		})
		if err != nil && ctx.Err() == nil { // it ran out of time, so whoever asks next begins it again
			l.reviews.Remove(key)
		}
		r.change(func() { r.ended = true })
	})
	return r
}

func (r *review) change(edit func()) {
	r.mu.Lock()
	defer r.mu.Unlock()
	edit()
	close(r.changed)
	r.changed = make(chan struct{})
}

// await returns the notes once there are that many. It fails if they do not come in time.
func (r *review) await(ctx context.Context, count int) ([]coach.Note, error) {
	ctx, cancel := context.WithTimeout(ctx, reviewPatience)
	defer cancel()
	for {
		r.mu.Lock()
		notes, ended, changed := slices.Clip(r.notes), r.ended, r.changed
		r.mu.Unlock()
		if len(notes) >= count {
			return notes, nil
		}
		if ended || ctx.Err() != nil {
			return nil, wire.Refuse(wire.Busy, "the coach is still at work on this game: ask again in a moment")
		}
		select {
		case <-changed:
		case <-ctx.Done():
		}
	}
}

var errNotOver = wire.Refuse(wire.NotAllowed, "the review comes after the game")

// reviewInRoom gives the whole review of a room's finished game.
func (l *Lobby) reviewInRoom(ctx context.Context, room *Room, q Question) (any, error) {
	v := room.loop.View()
	if !v.Over() {
		return nil, errNotOver
	}
	notes, err := l.reviewOf(q.Visitor, v.Record).await(ctx, len(v.Record.Game.Moves()))
	if err != nil {
		return nil, err
	}
	lines := make([]coach.NoteJSON, len(notes))
	for _, note := range notes {
		lines[note.Index] = note.JSON()
	}
	return map[string][]coach.NoteJSON{"notes": lines}, nil
}
