package server

import (
	"time"

	"tictactoe.example/ttt.git/internal/play/match"
)

// A presence is what shows that a player is still there: an open stream or poll, or a recent word
// that they will be back.
type presence struct {
	open      int
	lingering *time.Timer // nil once that word has run out
}

// attend counts a stream or a poll until leave is called. If it is a player's, they are present
// meanwhile, and for as long afterwards as leave is told. Everyone hears when that changes.
func (r *room) attend(token string) (leave func(linger time.Duration)) {
	r.changePresence(token, func(p *presence) { p.open++ })
	return func(linger time.Duration) {
		r.changePresence(token, func(p *presence) {
			if p.open--; linger < 0 {
				return
			}
			if p.lingering != nil {
				p.lingering.Stop()
			}
			if p.lingering = nil; linger > 0 {
				p.lingering = r.lingerFor(token, linger)
			}
		})
	}
}

// asBefore is the linger that leaves an earlier one to run.
const asBefore time.Duration = -1

// lingerFor is called during a change, so the timer cannot look for itself before it is stored.
func (r *room) lingerFor(token string, d time.Duration) (timer *time.Timer) {
	timer = time.AfterFunc(d, func() {
		r.changePresence(token, func(p *presence) {
			if p.lingering == timer {
				p.lingering = nil
			}
		})
	})
	return timer
}

func (r *room) changePresence(token string, edit func(*presence)) {
	_, _ = r.Change(func(v *match.View) error { // a watcher has no presence
		seat, err := seatOf(v, token)
		if err == nil {
			p := r.present[v.Seats[seat].Key]
			edit(&p)
			r.present[v.Seats[seat].Key], v.Seats[seat].Away = p, p.open == 0 && p.lingering == nil
		}
		return err
	})
}
