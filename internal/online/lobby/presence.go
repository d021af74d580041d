package lobby

import (
	"time"

	"tictactoe.example/ttt.git/internal/play/match"
)

// A presence is what shows that a player is still there: an open stream or poll, or a recent word that they will be
// back.
type presence struct {
	open      int
	lingering *time.Timer // nil once that word has run out
}

// LingerAsBefore is the linger that leaves an earlier one to run.
const LingerAsBefore time.Duration = -1

// Attend counts a stream or a poll until leave is called. If it is a player's, they are present meanwhile, and for as
// long afterwards as leave is told. Everyone hears when that changes.
func (r *Room) Attend(token string) (leave func(linger time.Duration)) {
	r.changePresence(token, func(p *presence) { p.open++ })
	return func(linger time.Duration) {
		r.changePresence(token, func(p *presence) {
			p.open--
			if linger == LingerAsBefore {
				return
			}
			if p.lingering != nil {
				p.lingering.Stop()
				p.lingering = nil
			}
			if linger > 0 {
				p.lingering = r.lingerFor(token, linger)
			}
		})
	}
}

// lingerFor is called during a change, so the timer cannot look for itself before it is stored.
func (r *Room) lingerFor(token string, d time.Duration) (timer *time.Timer) {
	timer = time.AfterFunc(d, func() {
		r.changePresence(token, func(p *presence) {
			if p.lingering == timer {
				p.lingering = nil
			}
		})
	})
	return timer
}

func (r *Room) changePresence(token string, edit func(*presence)) {
	_, _ = r.loop.Change(func(v *match.View) error { // a watcher has no presence
		mark, err := seatOf(v, token)
		if err != nil {
			return err
		}
		seat := &v.Seats[mark]
		p := r.present[seat.Key]
		edit(&p)
		r.present[seat.Key] = p
		seat.Away = p.open == 0 && p.lingering == nil
		return nil
	})
}
