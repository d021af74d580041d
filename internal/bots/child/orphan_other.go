//go:build unix && !linux

package child

import "syscall"

// dieWithUs has no means here. If we are killed, the program sees its input end.
func dieWithUs(*syscall.SysProcAttr) {}
