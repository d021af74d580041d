package online

import (
	"errors"
	"fmt"
	"net/http"
)

// A refusal is an error with the HTTP status that reports it.
type refusal struct {
	status int
	reason string
}

func (r *refusal) Error() string { return r.reason }

func refuse(status int, format string, args ...any) error {
	return &refusal{status, fmt.Sprintf(format, args...)}
}

// statusOf returns the status of a refusal, or 0 for any other error.
func statusOf(err error) int {
	if r, ok := errors.AsType[*refusal](err); ok {
		return r.status
	}
	return 0
}

var (
	errNoGame  = refuse(http.StatusNotFound, "there is no such game: the link is wrong, or the game has expired")
	errNoToken = refuse(http.StatusUnauthorized, "only a player can do that: send Authorization: Bearer TOKEN")
	errNoSeat  = refuse(http.StatusForbidden, "that token has no seat in this game")
	errFull    = refuse(http.StatusConflict, "both seats are taken")
	errStale   = refuse(http.StatusConflict, "the game has changed since you last saw it")
	errBusy    = refuse(http.StatusServiceUnavailable, "the computer is busy with other games: try again in a moment")
	errUnsaved = refuse(http.StatusInsufficientStorage, "the server could not save the game, so nothing was changed")
)
