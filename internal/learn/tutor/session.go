// Package tutor runs lessons and puzzles. Each is a script that shows cards and takes replies, so
// that every front end has them from one source.
package tutor

import (
	"context"
	"iter"
	"math/rand/v2"
	"sync"
	"time"

	"tictactoe.example/ttt.git/game"
	"tictactoe.example/ttt.git/internal/learn/puzzle"
	"tictactoe.example/ttt.git/internal/show/scene"
	"tictactoe.example/ttt.git/internal/show/words"
)

// A Wait is what a card waits for.
type Wait string

// The waits.
const (
	ForMove   Wait = "move"
	ForChoice Wait = "choice"
	ForReader Wait = "reader" // until they want to go on
	ForMoment Wait = "moment" // it is one of some moves that are played out
)

// A Card is what a front end shows at one time.
type Card struct {
	Title   string       `json:"title"`
	Text    string       `json:"text"`
	Wait    Wait         `json:"wait"`
	Board   *scene.Board `json:"board,omitempty"`
	Answers []game.Cell  `json:"answers,omitempty"` // to point out
	Choices []Choice     `json:"choices,omitempty"`

	Position game.Position `json:"-"` // of the board, for reading a typed move
}

// A Choice is a line of a menu.
type Choice struct {
	Label string `json:"label"`
	Done  bool   `json:"done,omitempty"`
	Next  bool   `json:"next,omitempty"` // it is what an empty reply chooses
}

// A Reply answers a card. The zero Reply goes on; to a question, it asks for the answer.
type Reply struct {
	Cell   game.Cell `json:"cell"`
	Choice int       `json:"choice"` // from 1
}

// A Pupil is whom a script is for.
type Pupil struct {
	Diary  Diary
	Games  func() []puzzle.Played // their own, the latest first
	Today  time.Time
	Seed   uint64
	Naming words.Naming
}

// A Script is a course of cards.
type Script func(*tutor) error

// A Session is a script under way. It is safe for concurrent use.
type Session struct {
	mu    sync.Mutex
	tutor tutor
	next  func() (Card, bool)
	err   error
}

// Start prepares a session, which lasts until ctx ends.
func Start(ctx context.Context, pupil Pupil, script Script) *Session {
	s := &Session{tutor: tutor{ctx: ctx, Pupil: pupil, chance: rand.New(rand.NewPCG(pupil.Seed, 1))}}
	var stop func()
	s.next, stop = iter.Pull(func(yield func(Card) bool) {
		s.tutor.yield = yield
		s.err = script(&s.tutor)
	})
	context.AfterFunc(ctx, func() {
		s.mu.Lock()
		defer s.mu.Unlock()
		stop()
	})
	return s
}

// Next replies to the last card, if there was one, and returns the next. After the last it returns
// nil, and the reason if the script could not go on.
func (s *Session) Next(reply Reply) (*Card, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.tutor.reply = reply
	if card, ok := s.next(); ok {
		return &card, nil
	}
	return nil, s.err
}
