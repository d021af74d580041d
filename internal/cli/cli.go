// Package cli is the command line: commands, flags, the choice of front end and
// exit statuses. It wires the other packages together.
package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"path/filepath"
	"runtime"
	"runtime/debug"
	"strings"
	"syscall"

	"github.com/spf13/cobra"

	"tictactoe.example/ttt.git/internal/play/match"
	"tictactoe.example/ttt.git/internal/text"
)

// The exit statuses.
const (
	exitDone        = 0
	exitFailed      = 1
	exitUsage       = 2
	exitInterrupted = 130
)

// version is set by the linker in a release.
var version string

// An app is one run of the program, with all that it takes from outside.
type app struct {
	stdin          io.Reader
	stdout, stderr io.Writer
	environ        []string
	out            *text.Writer // stdout, for printing
	flags          flags
	opponents      match.Movers
	dismiss        func() // ends the programs among them; may be nil
}

// A usageError is a fault in the command line itself.
type usageError struct{ error }

// Main runs the program with the process's arguments and streams, and returns
// its exit status.
func Main() int {
	signals := []os.Signal{os.Interrupt, syscall.SIGTERM}
	if !signal.Ignored(syscall.SIGHUP) { // asking for it would undo nohup
		signals = append(signals, syscall.SIGHUP)
	}
	ctx, stop := signal.NotifyContext(context.Background(), signals...)
	defer stop()
	cobra.MousetrapHelpText = "" // so a double click on Windows starts a game
	cobra.EnableCommandSorting = false
	a := &app{stdin: os.Stdin, stdout: os.Stdout, stderr: os.Stderr, environ: environment(runtime.GOOS, os.Environ())}
	return a.run(ctx, os.Args)
}

func (a *app) run(ctx context.Context, args []string) int {
	a.out = text.NewWriter(a.stdout)
	// Gomoku boards start a program named pbrain-* with no arguments.
	if len(args) == 1 && strings.HasPrefix(strings.ToLower(filepath.Base(args[0])), "pbrain-") {
		args = []string{args[0], "engine"}
	}
	root := a.rootCommand()
	if len(args) > 1 { // a plain game can reach none of them, and starts a twelfth sooner without
		a.addCommands(root)
	}
	root.SetOut(a.out)
	root.SetErr(a.stderr)
	root.SetArgs(args[1:])
	defer func() {
		if a.dismiss != nil {
			a.dismiss()
		}
	}()
	cmd, err := root.ExecuteContextC(ctx)
	if err == nil {
		err = a.out.Err()
	}
	switch {
	case err == nil:
		return exitDone
	case errors.Is(err, context.Canceled):
		return exitInterrupted
	case isClosedPipe(err):
		return exitFailed
	case errors.As(err, new(usageError)):
		a.warn(err)
		_, _ = fmt.Fprintf(a.stderr, "Run '%s --help' for usage.\n", cmd.CommandPath())
		return exitUsage
	}
	a.warn(err)
	return exitFailed
}

// environment writes the names in capitals on Windows, where their case makes no difference.
func environment(system string, environ []string) []string {
	if system != "windows" {
		return environ
	}
	for i, entry := range environ {
		name, value, _ := strings.Cut(entry, "=")
		environ[i] = strings.ToUpper(name) + "=" + value
	}
	return environ
}

func (a *app) getenv(name string) string {
	for _, entry := range a.environ {
		if value, ok := strings.CutPrefix(entry, name+"="); ok {
			return value
		}
	}
	return ""
}

// isClosedPipe reports whether whoever read the output has gone.
func isClosedPipe(err error) bool {
	const windowsNoData = syscall.Errno(232) // ERROR_NO_DATA; no Unix uses the number
	return errors.Is(err, syscall.EPIPE) || errors.Is(err, windowsNoData)
}

func programVersion() string {
	if version != "" {
		return version
	}
	if info, ok := debug.ReadBuildInfo(); ok && strings.HasPrefix(info.Main.Version, "v") {
		return info.Main.Version[1:]
	}
	return "devel"
}
