//go:build unix

package child

import (
	"os/exec"
	"syscall"
)

// startApart starts a command in a process group of its own, and returns what ends the whole group.
func startApart(cmd *exec.Cmd) (kill func(), err error) {
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	dieWithUs(cmd.SysProcAttr)
	return func() {
		_ = syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL) // it may have gone by itself
		_ = cmd.Process.Kill()                              // or left the group
	}, cmd.Start()
}
