package client

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"strings"
	"time"

	"tictactoe.example/ttt.git/internal/online/relay"
	"tictactoe.example/ttt.git/internal/play/store"
)

// A Seat is a table through a relay. A player's is kept on a shelf, and each change begins from what is kept there: so
// two terminals in one seat never sign two different steps. A watcher's is not kept.
type Seat struct {
	Table relay.Table
	shelf *store.Shelf
}

// The ends of the names of a table's two seats. One user may have both.
const (
	hostSeat  = "-host"
	guestSeat = "-guest"
)

func seatName(t relay.Table) string {
	if t.Hosts() {
		return t.Invitation.ID() + hostSeat
	}
	return t.Invitation.ID() + guestSeat
}

// KeepSeat keeps a player's new table.
func KeepSeat(shelf store.Shelf, t relay.Table) (Seat, error) {
	seat := Seat{Table: t, shelf: &shelf}
	err := seat.edit(func(*relay.Table) error { return nil })
	return seat, err
}

// KeptSeats returns this user's seats at a table. Each is nil if they do not have it.
func KeptSeats(shelf store.Shelf, i relay.Invitation) (host, guest *Seat, err error) {
	host, errHost := keptSeat(shelf, i.ID()+hostSeat)
	guest, errGuest := keptSeat(shelf, i.ID()+guestSeat)
	return host, guest, errors.Join(errHost, errGuest)
}

// LastHosted returns the host's seat that was used last, or nil, and how long ago that was.
func LastHosted(shelf store.Shelf) (seat *Seat, idle time.Duration) {
	var last string
	var latest time.Time
	for name, written := range shelf.Written() {
		if strings.HasSuffix(name, hostSeat) && written.After(latest) {
			last, latest = name, written
		}
	}
	seat, _ = keptSeat(shelf, last) // one that cannot be read does not keep a new game from beginning
	return seat, time.Since(latest)
}

func keptSeat(shelf store.Shelf, name string) (*Seat, error) {
	data, err := shelf.Get(name)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	if err != nil {
		return nil, err
	}
	table, err := relay.Decode(data)
	if err != nil {
		return nil, err
	}
	return &Seat{Table: table, shelf: &shelf}, nil
}

// edit changes the table once the change is on disk.
func (s *Seat) edit(change func(*relay.Table) error) error {
	if s.shelf == nil {
		return change(&s.Table)
	}
	unlock := s.shelf.Lock()
	defer unlock()
	table := s.Table
	name := seatName(table)
	kept, err := s.shelf.Get(name)
	if err == nil && !bytes.Equal(kept, table.Encode()) {
		table, err = relay.Decode(kept)
	}
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	if err := change(&table); err != nil {
		return err
	}
	if data := table.Encode(); !bytes.Equal(data, kept) {
		if err := s.shelf.Put(name, data); err != nil {
			return fmt.Errorf("this game lives on its players' devices, and this one cannot keep it: %w", err)
		}
	}
	s.Table = table
	return nil
}

// Glance returns a table as a watcher finds it now. If the relay fails, it has only what the invitation says.
func Glance(ctx context.Context, i relay.Invitation) relay.Table {
	table := relay.Watch(i)
	messages, _ := topic(i.Topic()).poll(ctx) // whoever sits down is told of the trouble
	table.Hear(messages...)
	return table
}
