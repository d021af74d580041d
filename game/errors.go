package game

import (
	"errors"
	"fmt"
	"strconv"
)

// The reasons for which a cell or a move is refused. They arrive inside a
// [MoveError]; test for them with [errors.Is].
var (
	ErrMalformed  = errors.New("not a cell")
	ErrAmbiguous  = errors.New("two numbers could mean more than one cell")
	ErrNoSuchCell = errors.New("no such cell on this board")
	ErrTaken      = errors.New("the cell is taken")
	ErrNotAllowed = errors.New("the rules do not allow that cell now") // a variant's own reason
	ErrOver       = errors.New("the game is over")
)

// The kinds of error from reading rules and positions. The error's text gives
// the reason; test for the kind with [errors.Is].
var (
	ErrRules       = errors.New("invalid rules")
	ErrNotation    = errors.New("not a position")
	ErrUnreachable = errors.New("no game reaches this position")
)

// A MoveError is a refused cell or move.
type MoveError struct {
	Text string // the cell as it was given, less surrounding space
	Err  error  // ErrMalformed, ErrAmbiguous, ErrNoSuchCell, ErrTaken, ErrNotAllowed or ErrOver, or one that wraps it
}

func (e *MoveError) Error() string { return quote(e.Text) + ": " + e.Err.Error() }

// Unwrap returns e.Err.
func (e *MoveError) Unwrap() error { return e.Err }

// A detailed error is of some kind, and says more in words of its own.
type detailed struct {
	kind error
	text string
}

func (d detailed) Error() string { return d.text }
func (d detailed) Unwrap() error { return d.kind }

// because returns an error of the given kind, with its reason.
func because(kind error, format string, args ...any) error {
	return fmt.Errorf("%w: %s", kind, fmt.Sprintf(format, args...))
}

// quote makes input safe and short enough to stand in a message.
func quote(text string) string {
	const most = 24
	if runes := []rune(text); len(runes) > most {
		text = string(runes[:most]) + "..."
	}
	return strconv.Quote(text)
}
