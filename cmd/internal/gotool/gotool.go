// Package gotool runs the go command, for the programs that build what we ship.
package gotool

import (
	"context"
	_ "embed" // for the settings
	"os"
	"os/exec"
	"strings"
)

// vectors chooses a Go whose vector types the network uses. The go command fetches it as it does a module. The version
// is exact, since an experiment may change from one to the next. Its new JSON code would add 250 KB to the site.
//
//go:embed vectors.env
var vectors string

// Platform returns the environment that builds for a system and an architecture. On amd64 the network has assembly,
// which any Go builds.
func Platform(system, arch string) []string {
	env := []string{"CGO_ENABLED=0", "GOOS=" + system, "GOARCH=" + arch}
	if arch == "amd64" {
		return env
	}
	return append(env, strings.Fields(vectors)...)
}

// Command prepares a run of go with some more environment. What it complains of goes to standard error.
func Command(env []string, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(context.Background(), "go", args...)
	cmd.Env = append(os.Environ(), env...)
	cmd.Stderr = os.Stderr
	return cmd
}

// Root returns the folder of the Go that builds for a platform.
func Root(platform []string) (string, error) {
	out, err := Command(platform, "env", "GOROOT").Output()
	return strings.TrimSpace(string(out)), err
}
