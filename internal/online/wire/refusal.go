package wire

import (
	"errors"
	"fmt"
	"net/http"
)

// A Refusal is an error with the HTTP status that reports it.
type Refusal struct {
	Status int    `json:"-"`
	Reason string `json:"error"`
}

func (r *Refusal) Error() string { return r.Reason }

// Refuse returns a [Refusal].
func Refuse(status int, format string, args ...any) error {
	return &Refusal{status, fmt.Sprintf(format, args...)}
}

// StatusOf returns the status of a [Refusal], or 0 for any other error.
func StatusOf(err error) int {
	if r, ok := errors.AsType[*Refusal](err); ok {
		return r.Status
	}
	return 0
}

// ErrNoGame is how a server says that a game is not there, in every release.
var ErrNoGame = Refuse(http.StatusNotFound, "there is no such game: the link is wrong, or the game has expired")

// IsNoGame tells [ErrNoGame] from a proxy's own 404.
func IsNoGame(err error) bool {
	return StatusOf(err) == http.StatusNotFound && err.Error() == ErrNoGame.Error()
}
