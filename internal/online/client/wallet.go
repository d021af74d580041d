package client

import (
	"crypto/rand"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"strings"
	"time"

	"tictactoe.example/ttt.git/game"
	"tictactoe.example/ttt.git/internal/online/wire"
	"tictactoe.example/ttt.git/internal/play/match"
	"tictactoe.example/ttt.git/internal/play/store"
)

// A Wallet keeps this user's tickets, so that a seat can be taken again after leaving.
type Wallet struct{ Shelf store.Shelf }

const (
	// forgetAfter is for the tickets to games that we never hear of again. It is well past the time
	// for which a server keeps an idle game.
	forgetAfter = 30 * 24 * time.Hour
	// joining stands in for the mark of a seat that is asked for, but not yet known to be ours.
	joining = "joining"
)

// Forget drops the tickets to a game that is gone.
func (w Wallet) Forget(link wire.Link) {
	for _, mark := range [...]string{"x", "o", joining} {
		_ = w.Shelf.Remove(seatKey(link, mark)) // one that stays is pruned in time
	}
}

// Joining returns the key with which an earlier run asked for a seat, if it heard no answer.
func (w Wallet) Joining(link wire.Link) string {
	t, _ := w.get(seatKey(link, joining))
	return t.Token
}

// BeginJoining returns a key to ask for a seat with, and keeps it until the ticket is kept.
func (w Wallet) BeginJoining(link wire.Link) string {
	key := rand.Text()
	// If this fails, so does Keep, which says so.
	_ = w.put(seatKey(link, joining), wire.Ticket{ID: link.ID, Token: key})
	return key
}

// Keep keeps the ticket to a game, unless it is a watcher's.
func (w Wallet) Keep(link wire.Link, t wire.Ticket) error {
	w.Shelf.Prune(forgetAfter)
	_ = w.Shelf.Remove(seatKey(link, joining)) // if it stays, it gets the same seat
	if t.Token == "" {
		return nil
	}
	return w.put(seatKey(link, t.Mark), t)
}

// Find returns the seat that this user had before in the game v. Two terminals of one user may
// play each other, so it goes by the name if one is given, and otherwise by who is away.
func (w Wallet) Find(link wire.Link, v match.View, given *match.Player) (ticket wire.Ticket, found bool) {
	for _, first := range []game.Mark{game.X, game.O} {
		t, ok := w.get(seatKey(link, first.String()))
		if !ok {
			t, ok = w.get(exactKey(link, first.String())) // as older releases keep it
		}
		mark := v.MarkOf(first)
		away, named := v.Seats[mark].Away, given != nil && strings.EqualFold(given.Name(), v.Name(mark))
		switch {
		case !ok:
		case away && (given == nil || named):
			return t, true
		case !v.Waiting() && (named || !found && (given == nil || away)):
			ticket, found = t, true // the server may not have noticed yet that we left
		}
	}
	return ticket, found
}

// seatKey includes the server, so that a token is never sent to another. This machine is one
// server under any of its names.
func seatKey(link wire.Link, mark string) string {
	oneName := strings.NewReplacer("//localhost:", "//127.0.0.1:", "//[::1]:", "//127.0.0.1:")
	link.Server = oneName.Replace(link.Server)
	return exactKey(link, mark)
}

func exactKey(link wire.Link, mark string) string {
	return fmt.Sprintf("%x", sha256.Sum256([]byte(link.String()+" "+mark)))[:32]
}

func (w Wallet) put(key string, t any) error {
	data, err := json.Marshal(t)
	if err == nil {
		err = w.Shelf.Put(key, data)
	}
	if err != nil {
		return fmt.Errorf("your seat cannot be taken again after leaving: %w", err)
	}
	return nil
}

func (w Wallet) get(key string) (t wire.Ticket, ok bool) {
	data, err := w.Shelf.Get(key)
	return t, err == nil && json.Unmarshal(data, &t) == nil
}
