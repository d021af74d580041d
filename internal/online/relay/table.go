// Package relay is a sitting between two devices that have no server, only a relay that keeps messages for a while.
//
// The relay is trusted with nothing: it may lose, repeat and reorder messages, and can read none. Each device keeps the
// whole sitting as a log of signed steps, and replays it through [match.State.ApplyLate] in an order that depends only
// on the steps. The package does no I/O: a front end keeps a [Table], and carries its messages.
package relay

import (
	"cmp"
	"crypto/ed25519"
	"crypto/rand"
	"errors"
	"slices"

	"tictactoe.example/ttt.git/game"
	"tictactoe.example/ttt.git/internal/play/match"
)

// A Table is a sitting as one device has it. It is a value: a copy does not change with the original.
type Table struct {
	Invitation Invitation

	key     ed25519.PrivateKey // nil for someone who has not asked for a seat
	history history
	relayed extent // how much of the log the relay is known to have
	told    []int  // the times of our lapsed steps that the player has been shown
}

// A Seed is the secret from which a seat's key is made.
type Seed [ed25519.SeedSize]byte

// NewSeed returns a random seed.
func NewSeed() (seed Seed) {
	_, _ = rand.Read(seed[:]) // it cannot fail
	return seed
}

// Host returns a new table, at which a player waits for a friend.
func Host(seed Seed, p match.Player, mark game.Mark, rules game.Rules, relay string) (Table, error) {
	key := ed25519.NewKeyFromSeed(seed[:])
	i, err := ParseInvitation(invite(publicOf(key), p, mark, rules, relay))
	t := Watch(i)
	t.key = key
	return t, err
}

// Watch returns the table of someone who has only an invitation.
func Watch(i Invitation) Table { return Table{Invitation: i} }

func publicOf(key ed25519.PrivateKey) ed25519.PublicKey {
	return ed25519.PublicKey(key[ed25519.SeedSize:])
}

// role returns our role, if we have a seat.
func (t Table) role() (r role, seated bool) {
	switch {
	case t.key == nil:
		return 0, false
	case publicOf(t.key).Equal(t.Invitation.key):
		return host, true
	}
	return guest, publicOf(t.key).Equal(t.history.Guest.Key)
}

// Hosts reports whether the table is the host's.
func (t Table) Hosts() bool {
	r, seated := t.role()
	return seated && r == host
}

var (
	errFull       = errors.New("both seats are taken")
	errNobodyYet  = errors.New("the other player has not joined yet")
	errUnanswered = errors.New("you have asked often enough: wait for your friend")
	errTooLong    = errors.New("this game has grown too long for the relay: offer a draw, or resign")
)

// Join takes the free seat. Whoever has a seat keeps it.
func (t *Table) Join(seed Seed, p match.Player) error {
	if _, seated := t.role(); seated {
		return nil
	}
	if !t.history.empty() {
		return errFull
	}
	t.key = ed25519.NewKeyFromSeed(seed[:])
	t.history.Guest = identity{Key: publicOf(t.key), Name: p.String()}
	return t.take(guest, step{Verb: greet})
}

const (
	// mostUnanswered is how many steps a player can take with no answer, and still ask for something.
	mostUnanswered = 16
	// longestWithAMove leaves room in a message for all that can be asked and answered afterwards.
	longestWithAMove = MessageLimit - 1024
)

// Do takes an action that the player chose on a premise, or says why not and changes nothing.
func (t *Table) Do(a match.Action, premise match.Premise) error {
	next := *t
	if err := next.do(a, premise); err != nil {
		return err
	}
	if a.Verb == match.Move && len(t.Invitation.seal(next.history.log)) > longestWithAMove {
		return errTooLong
	}
	*t = next
	return nil
}

func (t *Table) do(a match.Action, premise match.Premise) error {
	v := t.View()
	if !v.Holds(premise, a) {
		return match.TooLate(a)
	}
	if err := v.CheckApart(a); err != nil {
		return err
	}
	if v.Waiting() {
		return errNobodyYet
	}
	r, _ := t.role()
	next, _ := v.Apply(v.Seat, a)
	if next.Offer.By != game.None && len(t.history.Tracks[r].Steps) >= mostUnanswered {
		return errUnanswered
	}
	t.told = nil
	for _, s := range t.lapsed() {
		t.told = append(t.told, s.Time)
	}
	return t.take(r, step{Verb: a.Verb, Cell: a.Cell, Rules: a.Rules, Premise: premise})
}

// take adds a step of ours, and signs it.
func (t *Table) take(r role, s step) error {
	h, err := replay(t.Invitation, t.history.with(r, s))
	if err != nil {
		return err
	}
	h.Tracks[r].Signature = ed25519.Sign(t.key, h.claims[r])
	t.history = h
	return nil
}

// Hear takes in messages, and ignores any that is not a true one of this table. It reports whether one was behind
// what the relay was thought to have, which is a reason to [Table.Audit].
func (t *Table) Hear(messages ...string) (doubt bool) {
	var logs []log
	for _, message := range messages {
		if l, ok := t.Invitation.unseal(message); ok {
			logs = append(logs, l)
		}
	}
	return t.hear(logs)
}

// Audit is [Table.Hear] for all the messages that the relay has. Whatever they lack is then owed again.
func (t *Table) Audit(messages ...string) {
	t.relayed = extent{}
	t.Hear(messages...)
}

func (t *Table) hear(logs []log) (doubt bool) {
	// The longest goes first, so that most of the rest need no checking.
	length := func(l log) int { return l.Tracks[host].last() + l.Tracks[guest].last() }
	slices.SortStableFunc(logs, func(a, b log) int { return cmp.Compare(length(b), length(a)) })
	for _, l := range logs {
		ours := l.Guest.is(t.history.Guest)
		doubt = doubt || !t.history.empty() && (!ours || !l.extent().covers(t.relayed))
		if ours && t.relayed.covers(l.extent()) {
			continue
		}
		heard, err := replay(t.Invitation, l)
		switch {
		case err != nil || !heard.authentic(t.Invitation, t.history):
		case ours:
			t.merge(heard)
		default:
			t.meet(heard)
		}
	}
	return doubt
}

// merge takes in a true history with our guest.
func (t *Table) merge(heard history) {
	if !t.history.extent().covers(heard.extent()) {
		both, err := replay(t.Invitation, t.history.union(heard.log))
		if err != nil || !both.authentic(t.Invitation, t.history, heard) {
			return
		}
		t.history = both
	}
	t.relayed = t.relayed.union(heard.extent())
}

// meet takes in a true history with another guest. Each device keeps the first guest that it heard of, until the
// host has signed for one. The host does so with their first step, or as soon as there are two.
func (t *Table) meet(heard history) {
	switch {
	case t.history.confirmed():
	case t.history.empty() || heard.confirmed():
		t.history = heard
		t.relayed = heard.extent()
	case t.Hosts():
		_ = t.take(host, step{Verb: greet}) // a first step cannot be out of order
	}
}

// Owes reports whether a player has something that the relay lacks.
func (t Table) Owes() bool {
	_, seated := t.role()
	return seated && !t.relayed.covers(t.history.extent())
}

// Message returns what to post while the table [Table.Owes]. Once the relay has taken it, [Table.Hear] it.
func (t Table) Message() string { return t.Invitation.seal(t.history.log) }
