package cli

import (
	"io"
	"strings"
	"syscall"
	"testing"
)

type failingWriter struct{ err error }

func (w failingWriter) Write([]byte) (int, error) { return 0, w.err }

// Output that fails is a failure, and is named unless its reader has simply gone.
func TestFailingOutput(t *testing.T) {
	for _, args := range [][]string{{}, {"analyze", "x../.../..."}, {"solve", "--json"}} {
		for err, quiet := range map[error]bool{syscall.EPIPE: true, io.ErrShortWrite: false} {
			var stderr strings.Builder
			a := &app{stdin: strings.NewReader("Ann\nBob\n5\n"), stdout: failingWriter{err}, stderr: &stderr}
			status := a.run(t.Context(), append([]string{"tictactoe"}, args...))
			if status != exitFailed || (stderr.Len() == 0) != quiet {
				t.Errorf("%v with %v: status %d, %q", args, err, status, &stderr)
			}
		}
	}
}

func TestOnlyWindowsIgnoresTheCaseOfANameInTheEnvironment(t *testing.T) {
	for system, want := range map[string]string{"windows": `C:\Games=`, "linux": ""} {
		a := app{environ: environment(system, []string{`=C:=C:\`, `TicTacToe_Home=C:\Games=`})}
		if got := a.getenv("TICTACTOE_HOME"); got != want {
			t.Errorf("%s: %q", system, got)
		}
	}
}
