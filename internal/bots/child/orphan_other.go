//go:build unix && !linux

package child

import (
	"os"
	"syscall"
)

// dieWithUs has no means here. If we are killed, the program sees its input end.
func dieWithUs(*syscall.SysProcAttr) {}

// allowHangUp does nothing here, since not every system can poll a terminal.
func allowHangUp(*os.File) {}
