//go:build unix

package check

import (
	"context"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"golang.org/x/sync/errgroup"
)

// sound are programs with no fault: a file in testdata, and its options.
var sound = []string{
	"py", "py keys=pair look=lists", "py keys=prompts look=padded", "py keys=a1 look=labels marks=OX",
	"py keys=keypad again=", "py silent= twice=", "py key= debug=", "py marks=Xo unshown=",
	"py asks=Name,Level,Colour,Start", "py silent= keys=prompts",
	"py computer=perfect", "py computer=perfect seat=0 keys=pair", "py computer=perfect seat=0 marks=OX unshown=",
	"py computer=perfect seat=0 sleep=0.2 again=", "py computer=chance seat=0 keys=a1 look=labels",
	"py computer=perfect seat=0 debug= twice= asks=Name",
	"pl keys=zero", "pl keys=letters", "c", "c from=0",
}

var planted = map[string]Kind{
	"py fault=diagonal":                      MissedWin,
	"py fault=only-x keys=pair":              MissedWin,
	"py fault=no-break":                      MissedWin,
	"py fault=diagonal computer=first":       MissedWin,
	"pl fault=columns keys=letters":          MissedWin,
	"c fault=short":                          MissedWin,
	"py fault=wraps":                         FalseWin,
	"py fault=wraps again= asks=Name":        FalseWin,
	"py fault=eight":                         FalseWin,
	"pl fault=typo keys=zero":                FalseWin,
	"py fault=endless":                       MissedDraw,
	"c fault=endless":                        MissedDraw,
	"py fault=last":                          WrongResult,
	"py fault=loser marks=OX":                WrongResult,
	"pl fault=both keys=zero":                WrongResult,
	"c fault=no-draw":                        WrongResult,
	"py fault=overwrites":                    TakenTile,
	"py fault=forfeits keys=prompts":         TakenTile,
	"pl fault=overwrites keys=letters":       TakenTile,
	"c fault=overwrites":                     TakenTile,
	"py fault=zero":                          BadInput,
	"py fault=skips":                         BadInput,
	"py fault=quits keys=a1":                 BadInput,
	"pl fault=defaults keys=zero":            BadInput,
	"py fault=letters":                       Crash,
	"py fault=range keys=prompts":            Crash,
	"pl fault=dies keys=zero":                Crash,
	"c fault=aborts":                         Crash,
	"c fault=spins":                          Hang,
	"py fault=endless computer=first seat=1": Crash,
	"py computer=first":                      Beatable,
	"py computer=perfect fault=rare":         Beatable,
}

var python = sync.OnceValue(func() string { // not a shim, which is slow to start
	const where = "import sys; print(sys.executable, end='')"
	path, _ := exec.CommandContext(context.Background(), "python3", "-c", where).Output()
	return string(path)
})

func tool(t *testing.T, name string) string {
	t.Helper()
	path, err := exec.LookPath(name)
	if err != nil && os.Getenv("TICTACTOE_NEED_TOOLS") != "" {
		t.Fatal(err)
	}
	if err != nil {
		t.Skip(err)
	}
	return path
}

func configOf(t *testing.T, program string) Config {
	t.Helper()
	language, options := strings.Fields(program)[0], strings.Fields(program)[1:]
	config := Config{Time: time.Minute, Patience: 400 * time.Millisecond, Progress: func(int) {}}
	switch language {
	case "py":
		config.Command = []string{tool(t, python()), "-ISB", "testdata/game.py"}
	case "pl":
		config.Command = []string{tool(t, "perl"), "testdata/game.pl"}
	case "c":
		config.Command = []string{filepath.Join(t.TempDir(), "game")}
		build := exec.CommandContext(t.Context(), tool(t, "cc"), "-o", config.Command[0], "testdata/game.c")
		if out, err := build.CombinedOutput(); err != nil {
			t.Fatal(err, string(out))
		}
	}
	config.Command = append(config.Command, options...)
	if _, asks, ok := strings.Cut(program, "asks="); ok {
		config.Answers = strings.Split(asks, ",")
	}
	return config
}

// some runs a test for each program; or, unless every one is asked for, for every tenth.
func some(t *testing.T, programs []string, test func(*testing.T, string)) {
	t.Helper()
	t.Parallel()
	all := os.Getenv("TICTACTOE_NEED_TOOLS") != "" && !testing.Short()
	var several errgroup.Group // more than t.Parallel allows, since they mostly wait
	several.SetLimit(3)
	for i, program := range programs {
		if all || i%10 == 0 {
			several.Go(func() error {
				t.Run(program, func(t *testing.T) { test(t, program) })
				return nil
			})
		}
	}
	_ = several.Wait()
}

func checked(t *testing.T, config Config) Report {
	t.Helper()
	r, err := Run(t.Context(), config)
	if doubt, ok := errors.AsType[*Doubt](err); ok {
		t.Fatal(err, "\n", doubt.Describe())
	}
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func TestASoundProgramPasses(t *testing.T) {
	some(t, sound, func(t *testing.T, program string) {
		r := checked(t, configOf(t, program))
		_, proven := r.Unbeatable()
		if r.Faults != nil || (r.Opponent == Computer) != strings.Contains(program, "computer") ||
			proven != strings.Contains(program, "perfect") {
			t.Error(r.Describe())
		}
	})
}

func TestAPlantedFaultIsFoundAndCanBeSeenAgain(t *testing.T) {
	var programs []string
	for program := range planted {
		programs = append(programs, program)
	}
	slices.Sort(programs)
	some(t, programs, func(t *testing.T, program string) {
		config := configOf(t, program)
		r := checked(t, config)
		found := r.fault(planted[program])
		if found == nil {
			t.Fatal(r.Describe())
		}
		if found.Kind == Hang {
			return // its output has no end to compare
		}
		again := exec.CommandContext(t.Context(), config.Command[0], config.Command[1:]...)
		again.Stdin = strings.NewReader(strings.Join(found.Typed, "\n") + "\n")
		out, err := again.CombinedOutput()
		if again.ProcessState != nil && !again.ProcessState.Exited() && found.Kind == Crash {
			return
		}
		for _, line := range found.Output {
			if !strings.Contains(string(out), line) {
				t.Fatalf("typing %q gives no %q (%v):\n%s", found.Typed, line, err, out)
			}
		}
	})
}

func TestTheFewestLinesAreGiven(t *testing.T) {
	t.Parallel()
	r := checked(t, configOf(t, "pl fault=typo keys=zero"))
	if len(r.fault(MissedWin).Typed) != 5 || len(r.fault(FalseWin).Typed) != 5 {
		t.Error(r.Describe())
	}
}

func TestAQuestionThatIsNotAnsweredGetsNoVerdict(t *testing.T) {
	t.Parallel()
	config := configOf(t, "py asks=Name,Level")
	config.Answers = nil
	_, err := Run(t.Context(), config)
	doubt, ok := errors.AsType[*Doubt](err)
	if !ok || !strings.Contains(doubt.Describe(), "> Name?") || !strings.Contains(doubt.Describe(), "--answer") {
		t.Errorf("%v: %+v", err, doubt)
	}
}

func TestUnusualKeysCanBeGiven(t *testing.T) {
	t.Parallel()
	config := configOf(t, "py keys=qwerty")
	config.Keys, _ = ParseKeys("q w e a s d z x c")
	if r := checked(t, config); r.Faults != nil {
		t.Error(r.Describe())
	}
}

func TestAProgramThatThinksForEverHangs(t *testing.T) {
	t.Parallel()
	config := configOf(t, "pl keys=zero")
	config.Command = []string{config.Command[0], "-e", `$|=1; print ".|.|.\n" x 3; $t = <STDIN>; $b = "." x 9;
		substr($b, $t - 1, 1) = "X"; print join("|", split //, $_), "\n" for $b =~ /.../g; <STDIN>; 1 while 1`}
	config.Time, config.Keys = 2*time.Second, &usualKeys()[0]
	if r, err := Run(t.Context(), config); err != nil || r.fault(Hang) == nil || len(r.fault(Hang).Typed) != 2 {
		t.Error(err, r.Describe())
	}
}

func TestEveryThreeCellsAndEveryEndingArePlayed(t *testing.T) {
	threes, lines := map[shownCase]bool{}, map[shownCase]bool{}
	for _, g := range coveringGames() {
		cases := casesOf(g)
		for _, c := range cases[:len(cases)-1] {
			threes[c] = true
		}
		lines[cases[len(cases)-1]] = true
	}
	// Each mark has 76 threes that are no line, and 8 that are. X has those again on a full board, and there is a draw.
	if len(threes) != 2*76 || len(lines) < 3*8+1 {
		t.Errorf("%d threes, %d endings", len(threes), len(lines))
	}
}

func TestOnlyPlainWordsGiveAResult(t *testing.T) {
	for line, want := range map[string]claim{
		"Player 'X' wins!": xWins, "**** O won. ****": oWins, "The winner is: O": oWins, "Ann has won": someoneWins,
		"You lose!": computerWins, "Hooray! You have won the game!": personWins, "Nobody wins": drawn,
		"It's a tie! Play again?": drawn, "Can you win next time?": unsaid, "X wins: 3, ties: 1": unsaid,
		"Get three in a row to win": unsaid, "Your turn, O": unsaid,
		"Well done, Computer! You won.": someoneWins,
	} {
		if got := read(line).result(); got != want {
			t.Errorf("%q: %v, want %v", line, got, want)
		}
	}
}
