package e2e

import (
	"flag"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
)

var update = flag.Bool("update", false,
	"rewrite the expected output in the transcripts, and film the README's recording")

// TestTranscripts runs the files in testdata/script, which have two commands
// beside testscript's own:
//
//	tictactoe ARG... [< FILE | << LINE...]   must exit with status 0
//	status N tictactoe ...                   must exit with status N
//
// Go's escapes work in a LINE.
func TestTranscripts(t *testing.T) {
	run := func(ts *testscript.TestScript, status string, args []string) {
		args, input := cutInput(ts, args)
		cmd := command(t, ts.MkAbs("home"), args...)
		cmd.Dir = ts.MkAbs(".")
		cmd.Stdin = strings.NewReader(input)
		cmd.Stdout, cmd.Stderr = ts.Stdout(), ts.Stderr()
		err := cmd.Run()
		if strconv.Itoa(cmd.ProcessState.ExitCode()) != status {
			ts.Fatalf("got %v, want exit status %s", err, status)
		}
	}
	testscript.Run(t, testscript.Params{
		Dir:           "testdata/script",
		UpdateScripts: *update,
		Cmds: map[string]func(*testscript.TestScript, bool, []string){
			"tictactoe": func(ts *testscript.TestScript, _ bool, args []string) { run(ts, "0", args) },
			"status":    func(ts *testscript.TestScript, _ bool, args []string) { run(ts, args[0], args[2:]) },
		},
	})
}

func cutInput(ts *testscript.TestScript, args []string) (rest []string, input string) {
	if i := slices.Index(args, "<"); i >= 0 {
		return args[:i], ts.ReadFile(args[i+1])
	}
	i := slices.Index(args, "<<")
	if i < 0 {
		return args, ""
	}
	input, err := strconv.Unquote(`"` + strings.Join(args[i+1:], `\n`) + `\n"`)
	ts.Check(err)
	return args[:i], input
}
