package e2e

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
)

var botBinary = sync.OnceValues(func() (string, error) {
	path := filepath.Join(filepath.Dir(binary), "bot"+filepath.Ext(binary))
	return path, build(path, "./testdata/bot")
})

// bot returns the test's bot as a player, with some arguments.
func bot(t testing.TB, args string) string {
	t.Helper()
	path, err := botBinary()
	if err != nil {
		t.Fatal(err)
	}
	return "program:'" + filepath.ToSlash(path) + "' " + args
}

// ourEngine returns the program under test as a player, behind a protocol.
func ourEngine(prefix, flags string) string {
	return prefix + "'" + filepath.ToSlash(binary) + "' engine " + flags
}

// run runs the program to its end, and checks its exit status.
func run(t testing.TB, status int, input string, args ...string) (stdout, stderr string) {
	t.Helper()
	var out, errs strings.Builder
	cmd := command(t, t.TempDir(), args...)
	cmd.Stdin, cmd.Stdout, cmd.Stderr = strings.NewReader(input), &out, &errs
	err := cmd.Run()
	if cmd.ProcessState.ExitCode() != status {
		t.Fatalf("%q: %v, want status %d\n%s%s", args, err, status, &out, &errs)
	}
	return out.String(), errs.String()
}

func matches(t testing.TB, text, pattern string) {
	t.Helper()
	if !regexp.MustCompile("(?s)" + pattern).MatchString(text) {
		t.Errorf("no %q in:\n%.2000s", pattern, text)
	}
}

func TestAudit(t *testing.T) {
	t.Parallel()
	for flaw, want := range map[string]string{
		"minimax":  `"unbeatable":true,"missed_wins":0,"consistent":true`,
		"wavering": `"unbeatable":true,"missed_wins":0,"consistent":false`,
		"first":    `"unbeatable":false,"missed_wins":[1-9]\d*,"lost_game":\[("..",){4}".."\]`,
		"greedy":   `"unbeatable":false,"missed_wins":[1-9]\d*,"lost_game":\[("..",){6}".."\]`,
		"corners":  `"lost_game":\["a1","b2","c3","c1","a3","..",".."\]`,
		"one-hole": `"lost_game":\["a1","b2","b3","b1","a3","..",".."\]`,
		"say b2":   `"lost_game":\["b2"\],.*"forfeit":"bot forfeits`,
	} {
		out, _ := run(t, strings.Count(want, "lost_game"), "", "audit", "--json", bot(t, flaw))
		matches(t, out, want)
	}
	out, _ := run(t, 1, "", "audit", bot(t, "corners"))
	matches(t, out, `loses, as O: 1 5 9 3 7.*Its mistake was move 4, in x\.\./\.o\./\.\.x: O 3\. .*fork`)
	out, _ = run(t, 0, "", "audit", bot(t, "wavering"))
	matches(t, out, `^bot lost none.*no proof`)
	out, _ = run(t, 1, "", "audit", "computer:perfect", "--board", "4x3")
	matches(t, out, `as O.*lost from the start`)
	run(t, 2, "", "audit", "computer:perfect", "--variant", "ultimate")
}

func TestAnAuditLeadsACodinGameBotThroughEachGameAgain(t *testing.T) {
	t.Parallel()
	if testing.Short() {
		t.Skip("starts a thousand processes")
	}
	want, _ := run(t, 1, "", "audit", bot(t, "greedy"))
	matches(t, want, `can be beaten.*asked in \d{3} positions`)
	player := strings.Replace(bot(t, "codingame"), "program:", "codingame:", 1)
	got, _ := run(t, 1, "", "audit", player)
	if got != want {
		t.Errorf("by CodinGame's protocol:\n%s\nThe same play by JSON:\n%s", got, want)
	}
}

func TestForfeits(t *testing.T) {
	t.Parallel()
	const crashed = `it crashed \(exit status 3\)\. It last wrote "IndexError: line 7"\.\n` +
		`The position was \.\.\./\.x\./\.\.\., with O to move\.\n` +
		`Its standard error ended with:\n(  > old news\n){5}  > IndexError: line 7\n$`
	for flaw, want := range map[string]string{
		"crash":           crashed,
		"once":            `exited with no answer`,
		"hang":            `hung: it gave no answer`,
		"unflushed":       `forgot to flush`,
		"flood x":         `flooded its output`,
		"flood '\n'":      `flooded its output`,
		"flood 'hm\n'":    `flooded its output`,
		"say b2":          `illegal move, "b2": the cell is taken`,
		"say 5":           `illegal move, "5", which is b2: the cell is taken`,
		"say '1 1'":       `illegal move: "1 1" is no cell.*standard error`,
		"say 0":           `illegal move: "0" is no cell.*if it counts from 0, add 1`,
		"say '\x1b[2Jhi'": `illegal move: "hi" is no cell`,
	} {
		t.Run(strconv.Quote(flaw), func(t *testing.T) {
			t.Parallel()
			out, errs := run(t, 0, "5\n9\n", "-x", "Ann", "-o", bot(t, flaw), "--time", "500ms")
			matches(t, errs, "^bot forfeits: .*"+want)
			matches(t, out, "bot forfeits\nCongratulations Ann")
		})
	}
}

func TestEachProtocolFromBothEnds(t *testing.T) {
	t.Parallel()
	for _, rules := range []string{
		"--board 3x3",
		"--board 7x5 --line 5",
		"--variant ultimate-majority",
		"--variant vanishing",
		"--board 4x4 --misere",
	} {
		told := rules
		if strings.Contains(rules, "3x3") || strings.Contains(rules, "majority") {
			told = "" // the contests are known by sight
		}
		players := []string{
			bot(t, "first"),
			ourEngine("program:", "--protocol json --level easy"),
			ourEngine("codingame:", "--protocol codingame --level medium "+told),
		}
		if strings.Contains(rules, "--line 5") {
			players = append(players, ourEngine("gomocup:", "--level medium"))
		}
		args := strings.Fields("arena --json --games=2 --seed=1 --parallel=2 --time=20s " + rules)
		out, errs := run(t, 0, "", slices.Concat(args, players)...)
		if strings.Count(out, `"forfeits":0`) != len(players) {
			t.Error(rules, out, errs)
		}
	}
}

func TestTheEngineTellsCodinGamesLeaguesApart(t *testing.T) {
	t.Parallel()
	// A corner looks the same in both, until the next turn.
	const corner = "0 0\n8\n0 1\n0 2\n1 0\n1 1\n1 2\n2 0\n2 1\n2 2\n"
	const ultimateTurn = "3 4\n9\n0 3\n0 4\n0 5\n1 3\n1 4\n1 5\n2 3\n2 4\n2 5\n"
	out, _ := run(t, 0, corner+ultimateTurn, "engine", "--protocol", "codingame")
	matches(t, out, `^1 1\n[0-2] [3-5]\n$`)
	_, errs := run(t, 1, corner+"3 4\n1\n0 0\n", "engine", "--protocol", "codingame")
	matches(t, errs, "fit no game")
	out, _ = run(t, 1, "\uFEFF{\"position\":\"xx./oo./...\"}\r\n\r\nnonsense\n", "engine", "--protocol", "json")
	matches(t, out, "^c1\nerror: .*\n$")
}

func TestWhatAProtocolCannotDoIsSaid(t *testing.T) {
	t.Parallel()
	oneWay := ourEngine("codingame:", "--protocol codingame")
	out, _ := run(t, 0, "1\nundo\nresign\n", "-x", "Ann", "-o", oneWay)
	matches(t, out, "can neither take a move back")
	_, errs := run(t, 2, "", "-x", "Ann", "-o", oneWay, "--moves", "5 1")
	matches(t, errs, "nor start from a position")
	_, errs = run(t, 1, "1\n", "-x", "Ann", "-o", ourEngine("gomocup:", ""))
	matches(t, errs, "does not play on 3x3")
	gomocup := ourEngine("gomocup:", "--level easy")
	out, errs = run(t, 0, "h8\nundo\na1\nquit\n", "-x", "Ann", "-o", gomocup, "--board", "15x15", "--moves", "o15 o14")
	matches(t, errs+out, `^Hello.*plays.*plays`)
	out, _ = run(t, 0, "draw\nquit\n", "-x", "Ann", "-o", bot(t, "crash"), "--variant", "vanishing")
	matches(t, out, "says no")
}

func TestArena(t *testing.T) {
	t.Parallel()
	folder := t.TempDir()
	const (
		first      = `\n1  computer:perfect  \+\d+ +75\.0% +4 +4 +0 +0 .*`
		last       = `\n3  bot +-\d+ +0\.0% +0 +0 +8 +8 .*`
		crossTable = `\n1  computer:perfect +- +50% +100%\n`
	)
	for range 2 {
		out, _ := run(t, 0, "", "arena", bot(t, "say 0"), "computer:perfect", bot(t, "minimax"),
			"--games", "4", "--seed", "1", "--records", folder)
		matches(t, out, first+last+crossTable+`.*how bot lost:\n  tictactoe study .*only \d distinct games`)
	}
	if kept, _ := os.ReadDir(folder); len(kept) != 24 {
		t.Error(kept)
	}
	run(t, 0, "", "review", filepath.Join(folder, "0024.txt"))
	_, errs := run(t, 2, "", "arena", "hard", "computer")
	matches(t, errs, "perhaps you mean computer:hard")
}

func TestTheManualsBots(t *testing.T) {
	t.Parallel()
	python := tool(t, "python3")
	dir := t.TempDir()
	script := filepath.Join(dir, "bot.py")
	source := filepath.Join(dir, "main.go")
	built := filepath.Join(dir, "built"+filepath.Ext(binary))
	for file, language := range map[string]string{script: "python", source: "go"} {
		_ = os.WriteFile(file, []byte(fromTheManual(t, "bots", language)), 0o600)
	}
	if err := build(built, source); err != nil {
		t.Fatal(err)
	}
	out, _ := run(t, 0, "", "arena", "program:"+python+" "+script, "program:"+built,
		"--json", "--time=20s", "--variant=ultimate", "--games=4", "--seed=1")
	matches(t, out, `^\{"name":"bot\.py",[^\n]*"forfeits":0,"points":0\.5.*"name":"built"`)
}

// BenchmarkBots times an audit of a plain minimax, and 1,000 games between bots that answer at once.
func BenchmarkBots(b *testing.B) {
	for name, args := range map[string][]string{
		"audit": {"audit", bot(b, "minimax")},
		"arena": {"arena", bot(b, "first"), bot(b, "greedy"), "--games", "1000"},
	} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				run(b, 0, "", args...)
			}
		})
	}
}

func TestACommandWithNoQuotesGetsAHint(t *testing.T) {
	t.Parallel()
	for _, args := range [][]string{{"audit", "program:sh", "bot.sh"}, {"-o", "program:sh", "bot.sh"}} {
		_, errs := run(t, 2, "", args...)
		matches(t, errs, `whole command goes in quotes, as in "program:`)
	}
	_, errs := run(t, 2, "", "check", "python3", "game.py")
	matches(t, errs, `as in "python3 game.py"`)
}
