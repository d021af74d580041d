package server

import (
	"context"
	"net/http"
	"slices"
	"sync"
	"time"

	"tictactoe.example/ttt.git/engine"
	"tictactoe.example/ttt.git/game"
	"tictactoe.example/ttt.git/internal/learn/coach"
	"tictactoe.example/ttt.git/internal/online/wire"
)

// A review is the coach's work on a room's finished game. It is done once, in the background, for
// whoever asks.
type review struct {
	game string // its record

	mu      sync.Mutex
	notes   []coach.Note  // in the order found
	changed chan struct{} // closed and replaced at each note
}

var errStillReviewing = wire.Refuse(http.StatusServiceUnavailable, "the coach is still at work on this game: ask again in a moment")

// reviewOf returns the review of a room's game, and begins it if nobody has yet.
func (s *Server) reviewOf(room *room, r *http.Request) (*review, game.Record, error) {
	v := room.View()
	if !v.Over() {
		return nil, v.Record, wire.Refuse(http.StatusConflict, "the review comes after the game")
	}
	fresh := &review{game: v.Record.String(), changed: make(chan struct{})}
	if old := room.review.Load(); old != nil && old.game == fresh.game || !room.review.CompareAndSwap(old, fresh) {
		if current := room.review.Load(); current.game == fresh.game {
			return current, v.Record, nil
		}
		return nil, v.Record, errStale
	}
	visitor := s.gate.address(r)
	s.searches.Go(func() {
		_ = s.reviewers.do(s.stopping, visitor, func() {
			for note := range s.newCoach(0).Review(s.stopping, v.Record) {
				if fresh.add(note); room.review.Load() != fresh {
					return
				}
			}
		})
	})
	return fresh, v.Record, nil
}

func (s *Server) newCoach(perPosition time.Duration) *coach.Coach {
	return coach.New(coach.Config{Engine: engine.Options{Memory: thinkerMemory, Progress: s.rush.giveWay}, Time: perPosition})
}

func (r *review) add(note coach.Note) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.notes = append(r.notes, note)
	close(r.changed)
	r.changed = make(chan struct{})
}

// await returns the notes once there are that many, or as they are when it has waited long enough.
func (s *Server) await(ctx context.Context, r *review, count int) []coach.Note {
	for patience := time.After(longestWait); ; {
		r.mu.Lock()
		notes, changed := slices.Clip(r.notes), r.changed
		r.mu.Unlock()
		if len(notes) >= count {
			return notes
		}
		select {
		case <-changed:
			continue
		case <-patience:
		case <-ctx.Done():
		case <-s.stopping.Done():
		}
		return notes
	}
}

func (s *Server) review(room *room, r *http.Request, _ wire.Request) (any, error) {
	work, record, err := s.reviewOf(room, r)
	if err != nil {
		return nil, err
	}
	whole := len(record.Game.Moves())
	notes, lines := s.await(r.Context(), work, whole), make([]coach.NoteJSON, whole)
	if len(notes) < whole {
		return nil, errStillReviewing
	}
	for _, note := range notes {
		lines[note.Index] = note.JSON()
	}
	return map[string][]coach.NoteJSON{"notes": lines}, nil
}

const hintTime = 500 * time.Millisecond

func (s *Server) hint(room *room, r *http.Request, _ wire.Request) (any, error) {
	v := room.View()
	seat, err := seatOf(&v, tokenOf(r))
	if err != nil {
		return nil, err
	}
	if v.Seat = seat; v.Apart() {
		return nil, wire.Refuse(http.StatusForbidden, "there are no hints between two people apart")
	}
	if err := v.Advisable(); err != nil {
		return nil, wire.Refuse(http.StatusConflict, "%v", err)
	}
	var hint coach.Hint
	if s.advisers.do(r.Context(), s.gate.address(r), func() { hint, err = s.newCoach(hintTime).Hint(r.Context(), v.Position()) }) != nil || err != nil {
		return nil, errBusy
	}
	return map[string]string{"cell": v.Rules().CellName(hint.Cell), "note": hint.Text}, nil
}
