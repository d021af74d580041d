package lobby

import (
	"crypto/rand"
	"errors"
	"maps"
	mathrand "math/rand/v2"
	"slices"
	"strings"
	"time"

	"tictactoe.example/ttt.git/game"
	"tictactoe.example/ttt.git/internal/online/wire"
	"tictactoe.example/ttt.git/internal/play/match"
	"tictactoe.example/ttt.git/internal/show/words"
)

// This file opens, saves, finds and expires rooms.

// idLength gives an id 100 bits, and keeps a link within a small QR code.
const idLength = 20

// Open makes a room, and returns the ticket of the player who waits in it.
func (l *Lobby) Open(p match.Player, mark game.Mark, rules game.Rules) (wire.Ticket, error) {
	id := strings.ToLower(rand.Text()[:idLength])
	stored := storedRoom{touched: time.Now()}
	stored.view.State = match.Invite(p, mark, rules.Start())
	stored.view.Record.Date = dateOf(stored.touched)
	ticket := issue(&stored.view, id, mark, rand.Text())
	if err := l.admit(id, stored); err != nil {
		return wire.Ticket{}, err
	}
	if err := l.save(id, stored); err != nil {
		l.remove(id)
		return wire.Ticket{}, err
	}
	l.config.Log.Info("game opened", "game", logged(id), "board", words.Game(rules))
	return ticket, nil
}

// admit adds a new room, if there is space for it.
func (l *Lobby) admit(id string, stored storedRoom) error {
	l.mu.Lock()
	defer l.mu.Unlock()
	if len(l.rooms) >= l.config.Limits.Games {
		return wire.Refuse(wire.Busy, "the server has its limit of %d games open", l.config.Limits.Games)
	}
	l.rooms[id] = l.newRoom(id, stored)
	return nil
}

// Reopen brings a room back from the shelf if it is wanted, given how long it has been idle. It reports whether it
// did.
func (l *Lobby) Reopen(id string, wanted func(match.State, time.Duration) bool) bool {
	stored, err := l.read(id)
	if err != nil || !wanted(stored.view.State, time.Since(stored.touched)) {
		return false
	}
	l.restore(id, stored)
	return true
}

func (l *Lobby) restore(id string, stored storedRoom) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.rooms[id] = l.newRoom(id, stored)
}

func (l *Lobby) read(id string) (storedRoom, error) {
	data, err := l.config.Shelf.Get(id)
	if err != nil {
		return storedRoom{}, err
	}
	return decodeRoom(data)
}

// load deletes the rooms on the shelf that have expired and, unless the lobby is private, reopens the others.
func (l *Lobby) load() {
	ids, err := l.config.Shelf.Names()
	if err != nil {
		l.config.Log.Error("cannot list the stored games", "error", err)
	}
	for _, id := range ids {
		stored, err := l.read(id)
		switch {
		case err != nil:
			l.config.Log.Warn("skipped a stored game", "game", logged(id), "error", err)
		case time.Since(stored.touched) > l.config.Limits.Idle:
			l.remove(id)
		case !l.config.Private:
			l.restore(id, stored)
		}
	}
}

func (l *Lobby) newRoom(id string, stored storedRoom) *Room {
	room := &Room{id: id, touched: stored.touched, present: map[string]presence{}}
	room.visitor.Store("")
	v := stored.view
	if v.Record.Date.IsZero() {
		v.Record.Date = dateOf(stored.touched)
	}
	room.finished = withFinished(stored.finished, v.State)
	v.Link = wire.Link{Server: l.config.PublicURL, ID: id}.String()
	room.editions.room = id
	room.editions.latest = room.editions.newEdition(&v, &v)
	movers := func(p match.Player) match.Mover {
		visitor, _ := room.visitor.Load().(string)
		return l.computer(visitor, p, mathrand.Uint64())
	}
	keeper := func(_ match.State, next *match.View) error { return l.keep(room, next) }
	room.loop = match.NewLoop(v, movers, keeper)
	return room
}

// keep saves a room's next state, and has the computer reply if that is due.
func (l *Lobby) keep(room *Room, next *match.View) error {
	if room.expired {
		return errNoGame
	}
	now := time.Now()
	next.Record.Date = dateOf(now)
	stored := storedRoom{view: *next, finished: withFinished(room.finished, next.State), touched: now}
	if err := l.save(room.id, stored); err != nil {
		return err
	}
	room.finished = stored.finished
	room.touched = now
	l.advance(room, next.State)
	return nil
}

func dateOf(t time.Time) time.Time { return t.UTC().Truncate(time.Millisecond) }

func (l *Lobby) advance(room *Room, at match.State) {
	if at.MoversTurn() {
		l.background.Go(func() {
			// A reply that is crowded out is tried again. Otherwise it fails only as the room or the lobby closes.
			for errors.Is(room.loop.Advance(l.closing, at), errBusy) {
				time.Sleep(time.Second)
			}
		})
	}
}

func (l *Lobby) save(id string, stored storedRoom) error {
	err := l.config.Shelf.Put(id, encodeRoom(stored))
	if err == nil || l.config.Private { // a host plays on without a disk, as a local game does
		return nil
	}
	l.config.Log.Error("cannot save a game", "game", logged(id), "error", err)
	return match.ErrUnsaved
}

// Room returns the room with an id, which may be in capitals.
func (l *Lobby) Room(id string) (*Room, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if room := l.rooms[strings.ToLower(id)]; room != nil {
		return room, nil
	}
	return nil, errNoGame
}

func (l *Lobby) openRooms() []*Room {
	l.mu.Lock()
	defer l.mu.Unlock()
	return slices.Collect(maps.Values(l.rooms))
}

// Expire deletes the rooms that have been idle too long at the given time.
func (l *Lobby) Expire(now time.Time) {
	for _, room := range l.openRooms() {
		if room.closeIfIdle(now.Add(-l.config.Limits.Idle)) {
			l.remove(room.id)
			l.config.Log.Info("game expired", "game", logged(room.id))
		}
	}
}

func (l *Lobby) remove(id string) {
	l.mu.Lock()
	delete(l.rooms, id)
	l.mu.Unlock()
	if err := l.config.Shelf.Remove(id); err != nil {
		l.config.Log.Warn("cannot delete a game", "game", logged(id), "error", err)
	}
}

// logged returns enough of an id to follow a game in the log, and too little to open it.
func logged(id string) string { return id[:min(len(id), 6)] }
