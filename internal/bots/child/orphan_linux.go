package child

import "syscall"

// dieWithUs is for when we are killed, and so cannot end the program ourselves.
func dieWithUs(attributes *syscall.SysProcAttr) { attributes.Pdeathsig = syscall.SIGKILL }
