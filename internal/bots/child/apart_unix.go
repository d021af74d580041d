//go:build unix

package child

import (
	"os"
	"os/exec"
	"syscall"

	"github.com/creack/pty"
)

const (
	// HowToPermit is the advice for a file that may not be run.
	HowToPermit = "make it so with chmod +x, or name its interpreter first"

	errIsAScript    = syscall.ENOEXEC
	howToRunAScript = "give it a first line such as #!/usr/bin/env python3, or name its interpreter first"
)

// startApart starts a command in a process group of its own, and returns what ends the whole group.
func startApart(cmd *exec.Cmd) (kill func(), err error) {
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	dieWithUs(cmd.SysProcAttr)
	return func() { killGroup(cmd) }, cmd.Start()
}

// startOnTerminal does the same in a session of its own, and also returns our end of its terminal.
func startOnTerminal(cmd *exec.Cmd) (screen *os.File, kill func(), err error) {
	attributes := &syscall.SysProcAttr{Setsid: true, Setctty: true}
	dieWithUs(attributes)
	screen, err = pty.StartWithAttrs(cmd, &pty.Winsize{Rows: 50, Cols: 120}, attributes)
	if err != nil {
		return nil, nil, err
	}
	allowHangUp(screen)
	return screen, func() { killGroup(cmd) }, nil
}

func killGroup(cmd *exec.Cmd) {
	_ = syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL) // it may have gone by itself
	_ = cmd.Process.Kill()                              // or left the group
}
