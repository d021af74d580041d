package bots

import (
	"context"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/kballard/go-shellquote"

	"tictactoe.example/ttt.git/game"
	"tictactoe.example/ttt.git/internal/bots/codingame"
	"tictactoe.example/ttt.git/internal/bots/jsonline"
	"tictactoe.example/ttt.git/internal/play/match"
	"tictactoe.example/ttt.git/internal/text"
)

func TestAProgramsName(t *testing.T) {
	for command, want := range map[string]string{
		"./bin/bot --key secret":                "bot",
		"/usr/bin/python3.11 -u command.go 123": "command.go",
		"go run .":                              "go",
		"./bot command.go":                      "bot",
	} {
		if got := nameOf(strings.Fields(command)); got != want {
			t.Errorf("%s: %s, want %s", command, got, want)
		}
	}
}

func TestACommandOnWindows(t *testing.T) {
	for command, want := range map[string][]string{
		`C:\Users\O'Brien\bot.exe -v`:           {`C:\Users\O'Brien\bot.exe`, "-v"},
		`'C:\Users\O'Brien\my bot.exe'`:         {`C:\Users\O'Brien\my bot.exe`},
		`"C:\Users\O'Brien\my bots\" \\pc\a`:    {`C:\Users\O'Brien\my bots\`, `\\pc\a`},
		`py 'my bots\$bot.py' --say='a "b"' ''`: {"py", `my bots\$bot.py`, `--say=a "b"`, ""},
		`bot "James' bot"`:                      {"bot", "James' bot"},
		`'my bot`:                               nil,
	} {
		got, err := shellquote.Split(fromWindows(command))
		if (err != nil) != (want == nil) || err == nil && !slices.Equal(got, want) {
			t.Errorf("%s: %q, %v; want %q", command, got, err, want)
		}
	}
}

func TestACommandThatCannotRunIsRefused(t *testing.T) {
	for typed, want := range map[string]string{
		"program:":           "missing",
		"Gomocup:'a b":       "not closed",
		"codingame:./none":   "no program ./none",
		"program:command.go": "write ./command.go",
	} {
		if _, err := new(Roster).Add(typed); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: %v, want %s", typed, err, want)
		}
	}
}

// FuzzEngine gives the same text to our end of the JSON protocol and of CodinGame's.
func FuzzEngine(f *testing.F) {
	f.Add(codingame.Question(game.Game{}))
	f.Add(jsonline.Question(game.NewGame(game.Variants()[0].Start()), time.Second))
	first := match.MoverFunc(func(_ context.Context, g game.Game) (match.Answer, error) {
		for _, c := range g.Position().LegalMoves() {
			return match.Answer{Cell: c}, nil
		}
		return match.Answer{}, game.ErrOver
	})
	answers := regexp.MustCompile(`^(\d \d\n)*(([a-t]\d+|error: .*)\n)*$`)
	f.Fuzz(func(t *testing.T, input string) {
		var out strings.Builder
		lines := func() *text.Lines { return text.NewLines(strings.NewReader(input)) }
		_ = codingame.Serve(t.Context(), first, codingame.Contests(), 0, lines(), text.NewWriter(&out))
		_ = jsonline.Serve(t.Context(), first, 0, lines(), text.NewWriter(&out))
		if !answers.MatchString(out.String()) {
			t.Errorf("%q", &out)
		}
	})
}

func TestATildeIsTheHomeFolder(t *testing.T) {
	t.Setenv("HOME", "/home/ann")
	if _, err := SplitCommand("~/bot"); err == nil || !strings.Contains(err.Error(), "/home/ann/bot") {
		t.Error(err)
	}
}
