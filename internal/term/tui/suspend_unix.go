//go:build unix

package tui

import (
	"os/signal"
	"syscall"

	"golang.org/x/sys/unix"
)

// canSuspend reports whether a shell would bring the program back. One with job control gives it a
// process group apart from the session's. Without that the system drops the signal to stop, and
// Bubble Tea would wait for ever to be continued.
func canSuspend() bool {
	group, errGroup := unix.Getpgid(0)
	session, errSession := unix.Getsid(0)
	return errGroup == nil && errSession == nil && group != session && !signal.Ignored(syscall.SIGTSTP)
}
