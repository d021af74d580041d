package match

import (
	"context"
)

// A Table is a sitting as a front end sees it. Its methods are safe for
// concurrent use.
type Table interface {
	// View returns what to show now.
	View() View
	// Do acts for the person at this front end, or says why not.
	Do(ctx context.Context, a Action) error
	// Await returns once the view is newer than seen, or fails when ctx ends or the sitting
	// cannot go on. At this device, a mover thinks and moves only during an Await.
	Await(ctx context.Context, seen View) error
}
