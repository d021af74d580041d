// Package gotool runs the go command, for the programs that build what we ship.
package gotool

import (
	"context"
	"os"
	"os/exec"
	"strings"
)

// Command prepares a run of go with some more environment. What it complains of goes to standard error.
func Command(env []string, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(context.Background(), "go", args...)
	cmd.Env = append(os.Environ(), env...)
	cmd.Stderr = os.Stderr
	return cmd
}

// Root returns the folder of the Go that builds.
func Root() (string, error) {
	out, err := Command(nil, "env", "GOROOT").Output()
	return strings.TrimSpace(string(out)), err
}
