package lobby

import (
	"cmp"
	"context"
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	mathrand "math/rand/v2"
	"strings"

	"tictactoe.example/ttt.git/engine"
	"tictactoe.example/ttt.git/game"
	"tictactoe.example/ttt.git/internal/online/wire"
	"tictactoe.example/ttt.git/internal/play/match"
)

// This file fills a room's seats. A seat's key is the hash of its holder's token.

func keyOf(token string) string {
	sum := sha256.Sum256([]byte(token))
	return hex.EncodeToString(sum[:])
}

// issue gives a seat of the first game its token.
func issue(v *match.View, id string, seat game.Mark, token string) wire.Ticket {
	v.Seats[seat].Key = keyOf(token)
	return wire.Ticket{ID: id, Token: token, Mark: seat.String()}
}

// seatOf returns the mark that a token plays now. It compares hashes, so its timing tells nothing about a token.
func seatOf(v *match.View, token string) (game.Mark, error) {
	switch keyOf(token) {
	case v.Seats[game.X].Key, v.Seats[game.X].Spare:
		return game.X, nil
	case v.Seats[game.O].Key, v.Seats[game.O].Spare:
		return game.O, nil
	}
	if token == "" {
		return game.None, errNoToken
	}
	return game.None, errNoSeat
}

func (l *Lobby) create(_ context.Context, q Question) (any, error) {
	body, err := read[wire.Request](q)
	if err != nil {
		return nil, err
	}
	if l.config.Private {
		return nil, errPrivate
	}
	creator, errName := match.Person(body.Name)
	rules, errRules := body.Rules()
	mark, errMark := creatorsMark(body.Mark, mathrand.Uint64())
	if err := cmp.Or(errName, errRules, errMark); err != nil {
		return nil, err
	}
	return l.Open(creator, mark, rules)
}

func creatorsMark(name string, chance uint64) (game.Mark, error) {
	switch strings.ToLower(strings.TrimSpace(name)) {
	case "", "x":
		return game.X, nil
	case "o":
		return game.O, nil
	case "random":
		return game.X + game.Mark(chance%2), nil
	}
	return game.None, errors.New("mark is x, o or random")
}

// leastKey is the length below which a key is too easy to guess.
const leastKey = 16

// join gives the free seat. With a key, the token follows from that, so that whoever's answer was lost gets the same
// seat by asking again.
func (l *Lobby) join(_ context.Context, room *Room, q Question) (any, error) {
	body, err := read[wire.Request](q)
	if err != nil {
		return nil, err
	}
	guest, err := match.Person(body.Name)
	if err != nil {
		return nil, err
	}
	token := rand.Text()
	if len(q.Key) >= leastKey {
		token = room.tokenFor(q.Key)
	}
	var ticket wire.Ticket
	_, err = room.loop.Change(func(v *match.View) error {
		if seat, err := seatOf(v, token); err == nil {
			ticket = wire.Ticket{ID: room.id, Token: token, Mark: v.MarkOf(seat).String()}
			return nil
		}
		ticket = issue(v, room.id, v.Free(), token)
		return welcome(v, guest)
	})
	return ticket, err
}

func (r *Room) tokenFor(key string) string { return keyOf(r.id + key)[:32] }

// ReadmitGuest lets whoever joins with a key have the seat opposite a token's, beside its holder. It returns that
// player's name, or "" if the seat is still free.
func (r *Room) ReadmitGuest(token, key string) (name string, err error) {
	_, err = r.loop.Change(func(v *match.View) error {
		host, err := seatOf(v, token)
		if err != nil || v.Waiting() {
			return err
		}
		name = v.Name(host.Other())
		v.Seats[host.Other()].Spare = keyOf(r.tokenFor(key))
		v.Version++
		return nil
	})
	return name, err
}

func welcome(v *match.View, guest match.Player) error {
	if !v.Waiting() {
		return errFull
	}
	v.State = v.Welcome(guest)
	return nil
}

// seatBeside seats a second person at the first one's device.
func seatBeside(v *match.View, _ game.Mark, body wire.Request) error {
	other, err := match.Person(body.Name)
	if err != nil {
		return err
	}
	v.Shared = true
	return welcome(v, other)
}

func seatComputer(v *match.View, _ game.Mark, body wire.Request) error {
	computer, err := match.ParseComputer(cmp.Or(body.Level, engine.Medium.String()))
	if err != nil {
		return err
	}
	v.Shared = true
	return welcome(v, computer)
}
