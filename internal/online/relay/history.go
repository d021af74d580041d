package relay

import (
	"bytes"
	"crypto/ed25519"
	"slices"

	"tictactoe.example/ttt.git/internal/play/match"
)

// A history is a log, with all that follows from it.
type history struct {
	log
	games  []match.State // as each game since the base ended or, for the last, stands
	lapsed []turn        // the steps that came too late to count
	claims [2][]byte     // what each role has to sign
}

// replay takes a log's steps through the one referee, and moves its base up past those that are settled. It checks no
// signature.
func replay(i Invitation, l log) (history, error) {
	if err := l.checkForm(); err != nil {
		return history{}, err
	}
	newcomer, err := match.Person(l.Guest.Name)
	if err != nil {
		return history{}, err
	}
	at := l.Base
	if at.Time == 0 { // nobody has signed for it
		at = opening(i, l.Guest)
		l.Base = snapshot{}
	}
	state, err := at.restore(i.sitting().Welcome(newcomer))
	if err != nil {
		return history{}, err
	}

	h := history{log: l}
	seen := [2]snapshot{at, at}
	for _, t := range l.inOrder() {
		next, err := state.ApplyLate(i.markOf(t.by, state), t.action(), t.Premise)
		if err != nil && t.Verb != greet {
			h.lapsed = append(h.lapsed, t)
		}
		if next.Round != state.Round {
			h.games = append(h.games, state)
		}
		state = next
		at = at.next(t, state)
		for _, r := range roles {
			if t.Time <= l.Tracks[r].Seen {
				seen[r] = at
			}
		}
		if t.Time <= l.settled() {
			h.Base = at
		}
	}
	h.games = append(h.games, state)
	for n := range h.games {
		h.games[n].Version = at.Steps // which rises whenever a log grows, even by a step that goes before others
	}
	for _, r := range roles {
		t := l.Tracks[r]
		h.claims[r] = digest(r, t.Seen, seen[r], t.after(t.Seen))
		h.Tracks[r].Steps = t.after(h.Base.Time)
	}
	return h, nil
}

// authentic reports whether each player has signed their track. What a trusted history has too is not checked again.
func (h history) authentic(i Invitation, trusted ...history) bool {
	keys := [...]ed25519.PublicKey{host: i.key, guest: h.Guest.Key}
	for _, r := range roles {
		t := h.Tracks[r]
		known := slices.ContainsFunc(trusted, func(other history) bool {
			return bytes.Equal(other.claims[r], h.claims[r]) && bytes.Equal(other.Tracks[r].Signature, t.Signature)
		})
		if len(t.Steps) > 0 && !known && !ed25519.Verify(keys[r], h.claims[r], t.Signature) {
			return false
		}
	}
	return true
}
