package child

import (
	"os"
	"syscall"
)

// dieWithUs is for when we are killed, and so cannot end the program ourselves.
func dieWithUs(attributes *syscall.SysProcAttr) { attributes.Pdeathsig = syscall.SIGKILL }

// allowHangUp lets us close a terminal while we read it, which pty does not by itself. That hangs up on a process that
// has left the program's group.
func allowHangUp(screen *os.File) {
	_ = syscall.SetNonblock(int(screen.Fd()), true) // if not, the terminal stays until that process ends
}
