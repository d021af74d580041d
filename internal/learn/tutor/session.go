package tutor

import (
	"context"
	"sync"
)

// A Session keeps a pupil's place, for a front end that takes one card at a time. It is safe for concurrent use.
type Session struct {
	pupil Pupil

	mu   sync.Mutex
	deal Deal // less the cards that have been shown
}

// Start returns a session that begins at a place.
func Start(pupil Pupil, place Place) *Session {
	return &Session{pupil: pupil, deal: Deal{Place: place}}
}

// Next replies to the last card, if there was one, and returns the next. After the last it returns nil, and the reason
// if the session could not go on.
func (s *Session) Next(ctx context.Context, reply Reply) (*Card, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if len(s.deal.Cards) == 0 {
		deal, err := Step(ctx, s.pupil, s.deal.Place, reply)
		if err != nil || len(deal.Cards) == 0 {
			return nil, err
		}
		s.deal = deal
	}
	card := &s.deal.Cards[0]
	s.deal.Cards = s.deal.Cards[1:]
	return card, nil
}
