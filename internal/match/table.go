package match

import "context"

// A Table is a sitting as a front end sees it. Its methods are safe for
// concurrent use.
type Table interface {
	// View returns what to show now.
	View() View
	// Do acts for the person at this front end, or says why not.
	Do(ctx context.Context, a Action) error
}

// A View is a state, as seen from one front end.
type View struct {
	State
}
