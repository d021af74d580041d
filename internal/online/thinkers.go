package online

import (
	"context"
	"encoding/json"
	"math/rand/v2"
	"net/http"
	"slices"
	"time"

	"tictactoe.example/ttt.git/internal/coach"
	"tictactoe.example/ttt.git/internal/match"
)

const (
	thinkerMemory = 16 << 20
	moveTime      = time.Second
	reviewTime    = 5 * time.Second // for a whole game
)

// A thinker is the right to run one search, with the memory for it.
type thinker struct{ computer *match.Computer }

func newThinkers(n int) chan *thinker {
	free := make(chan *thinker, n)
	for range n {
		free <- &thinker{match.NewComputer(match.Options{Seed: rand.Uint64(), Memory: thinkerMemory}, moveTime)}
	}
	return free
}

func (s *Server) freeThinker() (*thinker, error) {
	select {
	case t := <-s.thinkers:
		return t, nil
	default:
		return nil, errBusy
	}
}

// updateAndReply changes a room, and starts the computer's reply if one is due. With no
// thinker free it refuses the change, so that a game never hangs on a reply.
func (s *Server) updateAndReply(room *room, edit func(*contents) error) (json.RawMessage, error) {
	var t *thinker
	state, err := room.update(func(c *contents) (err error) {
		if err = edit(c); err == nil && c.sitting.ComputersTurn() {
			t, err = s.freeThinker()
		}
		return err
	})
	if t != nil {
		s.searches.Go(func() { s.reply(room, t) })
	}
	return state, err
}

// resumeThinking makes the replies that were due when the server last stopped.
func (s *Server) resumeThinking() {
	for _, room := range s.openRooms() {
		if room.snapshot().sitting.ComputersTurn() {
			s.searches.Go(func() { s.reply(room, <-s.thinkers) })
		}
	}
}

// reply plays the computer's move, if it is still wanted, and frees the thinker.
func (s *Server) reply(room *room, t *thinker) {
	defer func() { s.thinkers <- t }()
	seen := room.snapshot().sitting
	if !seen.ComputersTurn() {
		return
	}
	cell, _, err := t.computer.Move(s.stopping, seen)
	if err != nil {
		return
	}
	// After a failure to save, which is logged, a takeback lets the player go on.
	_, _ = room.update(func(c *contents) (err error) {
		if c.sitting.Version != seen.Version {
			return errStale
		}
		c.sitting, err = seen.Apply(seen.Turn(), match.Action{Verb: match.Move, Cell: cell})
		return err
	})
}

func (s *Server) review(room *room, r *http.Request, _ request) (any, error) {
	sitting := room.snapshot().sitting
	if !sitting.Over() {
		return nil, refuse(http.StatusConflict, "the review comes after the game")
	}
	t, err := s.freeThinker()
	if err != nil {
		return nil, err
	}
	defer func() { s.thinkers <- t }()
	ctx, cancel := context.WithTimeout(r.Context(), 3*reviewTime) // a mistake takes a few searches more
	defer cancel()
	defer context.AfterFunc(s.stopping, cancel)()

	g := sitting.Record.Game
	adviser := coach.New(match.Options{Memory: thinkerMemory}, reviewTime/time.Duration(5+len(g.Moves())), false)
	return map[string][]coach.Note{"notes": slices.AppendSeq([]coach.Note{}, adviser.Review(ctx, g))}, nil
}
