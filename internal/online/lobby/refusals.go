package lobby

import (
	"cmp"
	"errors"

	"tictactoe.example/ttt.git/internal/online/wire"
)

// ErrNoRoute refuses a question that there is not.
var ErrNoRoute = wire.Refuse(wire.NoRoute, "there is no such route")

var (
	// Clients that are older than the codes know errNoGame by its sentence, which therefore cannot change.
	errNoGame  = wire.Refuse(wire.NoGame, "there is no such game: the link is wrong, or the game has expired")
	errNoToken = wire.Refuse(wire.NoToken, "only a player can do that: send Authorization: Bearer TOKEN")
	errNoSeat  = wire.Refuse(wire.NoSeat, "that token has no seat in this game")
	errFull    = wire.Refuse(wire.Full, "both seats are taken")
	errStale   = wire.Refuse(wire.Stale, "the game has changed since you last saw it")
	errBusy    = wire.Refuse(wire.Busy, "the computer is busy with other games: try again in a moment")
	errPrivate = wire.Refuse(wire.Forbidden, "this server hosts one game: ask the host for its link")
)

// notAllowed refuses an action for the reason that the rules give, less the cell, which its sender knows.
func notAllowed(err error) error {
	return wire.Refuse(wire.NotAllowed, "%v", cmp.Or(errors.Unwrap(err), err))
}
