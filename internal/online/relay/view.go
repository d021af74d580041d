package relay

import (
	"slices"

	"tictactoe.example/ttt.git/internal/play/match"
)

const seatLost = "somebody else took the seat before you"

// View returns the sitting as this device sees it. Its link is the bare invitation.
func (t Table) View() match.View {
	views := t.Games()
	return views[len(views)-1]
}

// Games returns the present game, after any earlier ones whose ending may be news.
func (t Table) Games() (views []match.View) {
	games := t.history.games
	if t.history.empty() {
		games = []match.State{t.Invitation.sitting()}
	}
	for _, s := range games {
		v := match.View{State: s, Link: t.Invitation.String(), Relay: t.standing()}
		if r, seated := t.role(); seated {
			v.Seat = t.Invitation.markOf(r, s)
		}
		views = append(views, v)
	}
	return views
}

// standing returns what has become of our steps.
func (t Table) standing() match.Relay {
	standing := match.Relay{Name: t.Invitation.relayName()}
	r, seated := t.role()
	if !seated {
		if t.key != nil {
			standing.Lapse = seatLost
		}
		return standing
	}
	last := t.history.Tracks[r].last()
	if last > t.history.Tracks[r.other()].Seen {
		standing.Sent = t.relayed[r] >= last
		standing.Unsent = !standing.Sent
	}
	for _, s := range t.history.Tracks[r].after(t.relayed[r]) {
		if standing.Unsent && s.Verb == match.Move {
			standing.Pending = s.Cell
		}
	}
	var untold []match.Action
	for _, s := range t.lapsed() {
		if !slices.Contains(t.told, s.Time) {
			untold = append(untold, s.action())
		}
	}
	if untold != nil {
		standing.Lapse = match.TooLate(untold...).Error()
	}
	return standing
}

// lapsed returns our steps that came too late to count.
func (t Table) lapsed() (steps []step) {
	r, _ := t.role()
	for _, late := range t.history.lapsed {
		if late.by == r {
			steps = append(steps, late.step)
		}
	}
	return steps
}

// TroubleOf returns what a relay means by the HTTP status of a failure, which is 0 if it did not answer.
func TroubleOf(status int) match.Trouble {
	const tooManyRequests = 429
	switch {
	case status == tooManyRequests:
		return match.Overused
	case status == 0 || status >= 500:
		return match.Unreachable
	}
	return match.Refusing
}
