package wire

import (
	"errors"
	"fmt"
)

// A Code names the kind of a [Refusal]. Programs go by it, and never by the sentence. docs/formats.md lists them.
type Code string

// The codes.
const (
	BadRequest  Code = "bad_request"
	BadRules    Code = "bad_rules"
	NoToken     Code = "no_token"
	NoSeat      Code = "no_seat"
	Forbidden   Code = "forbidden"
	NoGame      Code = "no_game"
	NoRoute     Code = "no_route"
	WrongMethod Code = "wrong_method"
	Full        Code = "full"
	Stale       Code = "stale"
	NotAllowed  Code = "not_allowed"
	TooLarge    Code = "too_large"
	TooMany     Code = "too_many"
	Busy        Code = "busy"
	TooLong     Code = "too_long"
	Unsaved     Code = "unsaved"
)

// A Refusal is why a request was not carried out.
type Refusal struct {
	Reason string `json:"error"`
	Code   Code   `json:"code"` // "" from a proxy, or from a server that is older than the codes
	Status int    `json:"-"`    // of the HTTP answer in which a client got it
}

func (r *Refusal) Error() string { return r.Reason }

// Refuse returns a [Refusal].
func Refuse(code Code, format string, args ...any) error {
	return &Refusal{Code: code, Reason: fmt.Sprintf(format, args...)}
}

// RefusalOf returns an error as a [Refusal]. One that is not a refusal already is a fault in the request.
func RefusalOf(err error) *Refusal {
	if refusal, ok := errors.AsType[*Refusal](err); ok {
		return refusal
	}
	return &Refusal{Code: BadRequest, Reason: err.Error()}
}

// StatusOf returns the HTTP status in which a client got a [Refusal], or 0 for any other error.
func StatusOf(err error) int {
	if refusal, ok := errors.AsType[*Refusal](err); ok {
		return refusal.Status
	}
	return 0
}

// IsNoGame reports whether the server itself has said that a game is not there. A proxy's 404 does not.
func IsNoGame(err error) bool { return err != nil && RefusalOf(err).Code == NoGame }
