package client

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"strings"

	"tictactoe.example/ttt.git/game"
	"tictactoe.example/ttt.git/internal/match"
	"tictactoe.example/ttt.git/internal/online/wire"
	"tictactoe.example/ttt.git/internal/store"
)

// A Wallet keeps this user's tickets, so that a seat can be taken again after leaving.
type Wallet struct{ Shelf store.Shelf }

// Keep keeps the ticket to a game, unless it is a watcher's.
func (w Wallet) Keep(link wire.Link, t wire.Ticket) error {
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

// KeepHosted keeps the ticket of a host. A link holds its port, so only a host on the same port
// can bring a game back.
func (w Wallet) KeepHosted(port uint16, t wire.Ticket) error { return w.put(hostKey(port), t) }

// Hosted returns the ticket of the last host on a port.
func (w Wallet) Hosted(port uint16) (wire.Ticket, bool) { return w.get(hostKey(port)) }

func hostKey(port uint16) string { return fmt.Sprint("host-", port) }

// seatKey includes the server, so that a token is never sent to another.
func seatKey(link wire.Link, mark string) string {
	return fmt.Sprintf("%x", sha256.Sum256([]byte(link.String()+" "+mark)))[:32]
}

func (w Wallet) put(key string, t wire.Ticket) error {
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
