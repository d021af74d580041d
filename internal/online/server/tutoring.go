package server

import (
	"container/list"
	"context"
	"crypto/rand"
	"encoding/json"
	"io/fs"
	mathrand "math/rand/v2"
	"net/http"
	"slices"
	"sync"
	"time"

	"tictactoe.example/ttt.git/game"
	"tictactoe.example/ttt.git/internal/learn/puzzle"
	"tictactoe.example/ttt.git/internal/learn/tutor"
	"tictactoe.example/ttt.git/internal/online/wire"
	"tictactoe.example/ttt.git/internal/play/setup"
)

// Lessons and puzzles run here, and the page draws their cards. The pupil's progress is the
// browser's to keep: it comes with the first request, and goes back with each card.

const (
	mostPupils   = 2000     // at once; past that, the one who has been quiet the longest begins again
	mostProgress = 64 << 10 // bytes in a request
	mostTickets  = 20
)

type tutorRequest struct {
	Session string `json:"session"` // "" to begin one
	tutor.Reply

	Activity string        `json:"activity"` // learn, puzzle or daily
	Parts    setup.Parts   `json:"parts"`
	Today    string        `json:"today"`
	Progress string        `json:"progress"`
	Tickets  []wire.Ticket `json:"tickets"` // to the pupil's own games
}

type pupil struct {
	*tutor.Session
	id  string
	end context.CancelFunc

	mu       sync.Mutex
	progress []byte
}

func (p *pupil) Read() ([]byte, error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if len(p.progress) == 0 {
		return nil, fs.ErrNotExist
	}
	return p.progress, nil
}

func (p *pupil) Write(data []byte) error {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.progress = data
	return nil
}

// A class is the pupils, the one heard from last at the back.
type class struct {
	mu     sync.Mutex
	byID   map[string]*list.Element
	pupils list.List
}

func (c *class) add(p *pupil) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.byID[p.id] = c.pupils.PushBack(p); len(c.byID) > mostPupils {
		oldest, _ := c.pupils.Remove(c.pupils.Front()).(*pupil)
		delete(c.byID, oldest.id)
		oldest.end()
	}
}

func (c *class) find(id string) (p *pupil) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if place := c.byID[id]; place != nil {
		c.pupils.MoveToBack(place)
		p, _ = place.Value.(*pupil)
	}
	return p
}

func (s *Server) tutor(w http.ResponseWriter, r *http.Request) {
	var request tutorRequest
	var card *tutor.Card
	err := json.NewDecoder(http.MaxBytesReader(w, r.Body, mostProgress)).Decode(&request)
	p := s.class.find(request.Session)
	if err == nil && p == nil {
		p, err = s.enrol(r, request)
	}
	if err == nil && s.advisers.do(r.Context(), s.gate.address(r), func() { card, err = p.Next(request.Reply) }) != nil {
		err = errBusy
	}
	if err != nil {
		s.fail(w, err)
		return
	}
	progress, _ := p.Read()
	writeJSON(w, http.StatusOK, map[string]any{"session": p.id, "card": card, "progress": string(progress)})
}

func (s *Server) enrol(r *http.Request, request tutorRequest) (*pupil, error) {
	rules, err := request.Parts.Rules()
	if err == nil {
		err = s.admitVisitor(r)
	}
	if err != nil {
		return nil, err
	}
	today, err := time.Parse(time.DateOnly, request.Today)
	if err != nil {
		return nil, err
	}
	script := tutor.Puzzles(tutor.Order{Rules: rules, Daily: request.Activity == "daily"})
	if request.Activity == "learn" {
		script, _ = tutor.Course("")
	}
	ctx, end := context.WithCancel(s.stopping)
	p := &pupil{id: rand.Text(), end: end, progress: []byte(request.Progress)}
	games := s.playedWith(request.Tickets[:min(len(request.Tickets), mostTickets)])
	p.Session = tutor.Start(ctx, tutor.Pupil{Diary: p, Today: today, Seed: mathrand.Uint64(), Games: func() []puzzle.Played { return games }}, script)
	s.class.add(p)
	return p, nil
}

// playedWith returns the games that some tickets have seats in. It leaves out those that two people
// are still playing apart, where a puzzle would be advice.
func (s *Server) playedWith(tickets []wire.Ticket) (games []puzzle.Played) {
	for _, t := range tickets {
		room, err := s.room(t.ID)
		if err != nil {
			continue
		}
		v := room.View()
		if v.Seat, err = seatOf(&v, t.Token); err == nil && (v.Over() || !v.Apart()) {
			marks := slices.DeleteFunc([]game.Mark{game.X, game.O}, func(m game.Mark) bool { return !v.Plays(m) })
			games = append(games, puzzle.Played{Game: v.Record.Game, Marks: marks})
		}
	}
	return games
}
