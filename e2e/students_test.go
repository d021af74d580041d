//go:build unix

package e2e

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// script writes a program, and returns the command that runs it.
func script(t *testing.T, interpreter, source string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "mine")
	if err := os.WriteFile(path, []byte(source), 0o600); err != nil {
		t.Fatal(err)
	}
	return tool(t, interpreter) + " " + path
}

func TestCheckPassesOurOwnDialogues(t *testing.T) {
	t.Parallel()
	if testing.Short() {
		t.Skip("starts hundreds of processes")
	}
	out, _ := run(t, 0, "", "check", "--json", "--time=10s", binary+" --save=false", "--answer=Ann", "--answer=Bob")
	matches(t, out, `^\{"opponent":"person","faults":\[\]\}\n$`)
	out, _ = run(t, 0, "", "check", "--json", "--time=10s", binary+" --save=false -o Ann -x computer:perfect --seed 1")
	matches(t, out, `^\{"opponent":"computer",.*"faults":\[\]\}\n$`)
}

func TestCheckGivesNoVerdictOnWhatItCannotFollow(t *testing.T) {
	t.Parallel()
	out, errs := run(t, 1, "", "check", "--json", "--time=2s", script(t, "sh", "echo Who are you?; cat"))
	matches(t, out, `^\{"error":"cannot follow the program: [^"]*"\}\n$`)
	matches(t, errs, `> Who are you\?.*--answer`)
}

func TestAnAuditMeetsPeopleHalfway(t *testing.T) {
	t.Parallel()
	out, _ := run(t, 0, "", "audit", bot(t, "only-o"), "--as", "O")
	matches(t, out, `unbeatable as O\..*let 0 forced wins go`)
	out, _ = run(t, 1, "", "audit", bot(t, "noting"), "--as", "o")
	matches(t, out, `own notes in that game:\n  > move 2: I see .{11}\n  > move 4: I see .{11}\n\n`)
	out, _ = run(t, 1, "", "audit", "--json", bot(t, "once"))
	matches(t, out, `"unbeatable":false.*"forfeit":"bot forfeits`)
	whole := "program:" + script(t, "sh", "echo Your move:; cat")
	out, _ = run(t, 1, "", "audit", whole)
	matches(t, out, `tictactoe check COMMAND`)
	if out, _ = run(t, 1, "", "audit", "--json", whole); strings.Contains(out, "unbeatable") {
		t.Error(out)
	}
}

func TestTheManualMakesABotOfAFunction(t *testing.T) {
	t.Parallel()
	for _, c := range [][4]string{
		{"python3", "python", "best_move", "def best_move(board, mark): return board.index(' ')\n"},
		{"node", "js", "bestMove", "function bestMove(board, mark) { return board.indexOf(' '); }\n"},
	} {
		out, _ := run(t, 1, "", "audit", "program:"+script(t, c[0], c[3]+fromTheManual(t, "bots", c[1], c[2])))
		matches(t, out, `can be beaten.*asked in \d+ positions`)
	}
}

func TestAStoppedArenaGoesOnFromItsRecords(t *testing.T) {
	t.Parallel()
	folder := t.TempDir()
	args := []string{"arena", "Mine=" + bot(t, "noting"), "Best=computer:perfect", "--games=40", "--records", folder}
	run(t, 0, "", args...)
	first := readText(t, filepath.Join(folder, "0001.txt"))
	matches(t, first, `X: computer:program:Mine\n.*\n# X wrote: I see `)
	_ = os.Remove(filepath.Join(folder, "0040.txt"))
	out, errs := run(t, 0, "", args...)
	matches(t, errs+out, `^Going on from 39 games.*Best leads Mine by \d+ ± \d+ Elo`)
	if kept, _ := os.ReadDir(folder); len(kept) != 40 {
		t.Error(kept)
	}
	out, _ = run(t, 0, "", "arena", bot(t, "first"), "computer:perfect", "--until-sure")
	matches(t, out, `After \d\d games, computer:perfect is the stronger`)
}

func TestAnArenaHoldsProgramsToTheirReferees(t *testing.T) {
	t.Parallel()
	const turn = "while read last; do read n; read cell; while [ $((n -= 1)) -gt 0 ]; do read other; done; "
	for _, answer := range []string{`echo "$cell,gg"`, `sleep 0.15; echo "$cell"`} {
		args := []string{"arena", "--json", "--games=1", "--time=100ms",
			"codingame:" + script(t, "sh", turn+answer+"; done"), "computer:easy"}
		out, _ := run(t, 0, "", append(args, "--strict")...)
		matches(t, out, `^[^\n]*"forfeits":1`)
		out, _ = run(t, 0, "", append(args, "--time=1s")...)
		matches(t, out, `^[^\n]*"forfeits":0`)
	}
	_, errs := run(t, 1, "", "arena", "program:"+tool(t, "sh")+" missing.sh", "computer:easy")
	matches(t, errs, `cannot start sh: it fails before it is asked anything.*missing\.sh`)

	suggests := script(t, "sh", `while read word rest; do case $word in
		START*) echo OK;; BEGIN*|TURN) echo "SUGGEST $((n += 1)),0";; PLAY) echo "$rest";; esac; done`)
	out, _ := run(t, 0, "a9\nquit\n", "-x", "gomocup:"+suggests, "-o", "Ann", "--board", "15x15")
	matches(t, out, `plays b1.*plays c1`)
}
