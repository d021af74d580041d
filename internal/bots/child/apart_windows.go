package child

import (
	"cmp"
	"errors"
	"os"
	"os/exec"
	"syscall"
	"unsafe"

	"golang.org/x/sys/windows"
)

const (
	// HowToPermit is the advice for a file that may not be run.
	HowToPermit = `name its interpreter first, as in "python bot.py"`

	errIsAScript    = windows.ERROR_BAD_EXE_FORMAT
	howToRunAScript = "Windows runs no script by itself, so " + HowToPermit
)

// startApart starts a command in a job of its own, and returns what ends the whole job. Windows
// does that too if we are killed, since it then closes our handle.
func startApart(cmd *exec.Cmd) (kill func(), err error) {
	cmd.SysProcAttr = &syscall.SysProcAttr{CreationFlags: windows.CREATE_NEW_PROCESS_GROUP} // which Ctrl-C does not reach
	job, err := windows.CreateJobObject(nil, nil)
	if err != nil {
		return nil, err
	}
	err = killOnClose(job)
	if err == nil {
		err = cmd.Start()
	}
	if err != nil {
		return nil, cmp.Or(err, windows.CloseHandle(job))
	}
	// This fails if the program has gone already. Kill is for any other cause.
	_ = cmd.Process.WithHandle(func(process uintptr) {
		_ = windows.AssignProcessToJobObject(job, windows.Handle(process))
	})
	return func() {
		_ = windows.CloseHandle(job)
		_ = cmd.Process.Kill()
	}, nil
}

// killOnClose makes a job's processes end when its last handle is closed.
func killOnClose(job windows.Handle) error {
	var limits windows.JOBOBJECT_EXTENDED_LIMIT_INFORMATION
	limits.BasicLimitInformation.LimitFlags = windows.JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE
	_, err := windows.SetInformationJobObject(job, windows.JobObjectExtendedLimitInformation,
		uintptr(unsafe.Pointer(&limits)), uint32(unsafe.Sizeof(limits)))
	return err
}

func startOnTerminal(*exec.Cmd) (screen *os.File, kill func(), err error) {
	return nil, nil, errors.New("on Windows a program can be given a terminal only under WSL")
}
