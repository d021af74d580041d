package relay

import (
	"cmp"
	"crypto/ed25519"
	"errors"
	"slices"

	"tictactoe.example/ttt.git/game"
	"tictactoe.example/ttt.git/internal/play/match"
)

// A role is one of the two seats, whichever mark it has.
type role int

const (
	host role = iota
	guest
)

var roles = [...]role{host, guest}

func (r role) other() role { return 1 - r }

// A log is all that a device knows of a sitting, and each message is a whole one. So messages can come in any order,
// and any one makes up for all that were lost before it. It is stored and sent as JSON, whose form cannot change.
type log struct {
	Guest  identity `json:"guest"`
	Base   snapshot `json:"base,omitzero"` // stands for the steps that both players have answered
	Tracks [2]track `json:"tracks"`        // by role
}

// An identity is whoever has taken the free seat.
type identity struct {
	Key  ed25519.PublicKey `json:"key"`
	Name string            `json:"name"`
}

func (i identity) is(other identity) bool { return i.Key.Equal(other.Key) && i.Name == other.Name }

// A track is one player's steps after the base. It only grows, and only by that player.
//
// A player who has seen the other's steps up to some time knows every step that will ever have that time or less. So
// the sitting at Seen is final. Each player signs that, and their own steps after it.
type track struct {
	Steps     []step `json:"steps"`
	Seen      int    `json:"seen"` // the time of the other's last step, when the last of these was taken
	Signature []byte `json:"signature"`
}

// A step is an action. Its time is one more than that of any step which its player knew.
type step struct {
	Time    int           `json:"time"`
	Verb    match.Verb    `json:"verb"`
	Cell    game.Cell     `json:"cell,omitempty"`
	Rules   *game.Rules   `json:"rules,omitempty"`
	Premise match.Premise `json:"premise,omitempty"`
}

// greet is a step that does nothing but sign: the guest's first, and the host's choice between two guests.
const greet match.Verb = "greet"

func (s step) action() match.Action { return match.Action{Verb: s.Verb, Cell: s.Cell, Rules: s.Rules} }

// last returns the time of a track's last step, or 0.
func (t track) last() int {
	if len(t.Steps) == 0 {
		return 0
	}
	return t.Steps[len(t.Steps)-1].Time
}

// after returns a track's steps after a time.
func (t track) after(time int) []step {
	return slices.DeleteFunc(slices.Clone(t.Steps), func(s step) bool { return s.Time <= time })
}

// An extent is how far a log goes: the time of each role's last step.
type extent [2]int

func (l log) extent() extent { return extent{l.Tracks[host].last(), l.Tracks[guest].last()} }

func (e extent) union(other extent) extent {
	return extent{max(e[host], other[host]), max(e[guest], other[guest])}
}

func (e extent) covers(other extent) bool { return e.union(other) == e }

// empty reports whether nobody has joined.
func (l log) empty() bool { return len(l.Tracks[guest].Steps) == 0 }

// confirmed reports whether the host has signed for this guest, which is final.
func (l log) confirmed() bool { return len(l.Tracks[host].Steps) > 0 }

// settled returns the time up to which both players have signed for the sitting.
func (l log) settled() int { return min(l.Tracks[host].Seen, l.Tracks[guest].Seen) }

// mostSteps in a track is far more than a player who keeps to [mostUnanswered] comes to.
const mostSteps = 64

var errForm = errors.New("its steps are out of order")

// checkForm fails for a log that no two players can have made.
func (l log) checkForm() error {
	if l.empty() || len(l.Guest.Key) != ed25519.PublicKeySize || l.Base.Time < 0 || l.Base.Time > l.settled() {
		return errForm
	}
	latest := l.Base.Time + len(l.Tracks[host].Steps) + len(l.Tracks[guest].Steps) // no time is skipped
	for _, r := range roles {
		t := l.Tracks[r]
		time := l.Base.Time
		for _, s := range t.Steps {
			if s.Time <= time {
				return errForm
			}
			time = s.Time
		}
		seenTooMuch := t.Seen > l.Tracks[r.other()].last() || t.Seen >= max(1, t.last())
		if seenTooMuch || time > latest || len(t.Steps) > mostSteps {
			return errForm
		}
	}
	return nil
}

// with returns the log after a role's next step, which is not signed yet.
func (l log) with(r role, s step) log {
	ends := l.extent()
	s.Time = max(ends[host], ends[guest]) + 1
	l.Tracks[r] = track{Steps: append(slices.Clip(l.Tracks[r].Steps), s), Seen: ends[r.other()]}
	return l
}

// union returns the log with what another adds to it. It keeps every step that it had. So if a player has rewritten
// one, their signature does not fit the union.
func (l log) union(other log) log {
	if other.Base.Time > l.Base.Time {
		l.Base = other.Base
	}
	for _, r := range roles {
		ours, theirs := l.Tracks[r], other.Tracks[r]
		steps := ours.after(l.Base.Time)
		if theirs.last() > ours.last() {
			l.Tracks[r] = theirs
			steps = append(steps, theirs.after(max(ours.last(), l.Base.Time))...)
		}
		l.Tracks[r].Steps = steps
	}
	return l
}

// A turn is a step, with who took it.
type turn struct {
	step
	by role
}

// inOrder returns the steps as every device takes them. Of two that cross, a move or a no comes first: so neither is
// undone by a request that did not know of it.
func (l log) inOrder() (turns []turn) {
	for _, r := range roles {
		for _, s := range l.Tracks[r].Steps {
			turns = append(turns, turn{s, r})
		}
	}
	rank := func(t turn) int {
		if t.Verb == match.Move || t.Verb == match.Decline {
			return 0
		}
		return 1
	}
	slices.SortFunc(turns, func(a, b turn) int {
		return cmp.Or(cmp.Compare(a.Time, b.Time), cmp.Compare(rank(a), rank(b)), cmp.Compare(a.by, b.by))
	})
	return turns
}
