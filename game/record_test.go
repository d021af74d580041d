package game_test

import (
	"errors"
	"slices"
	"strings"
	"testing"
	"time"
	"unicode/utf16"

	"pgregory.net/rapid"

	"tictactoe.example/ttt.git/game"
)

func parse(text string) (game.Record, error) { return game.ParseRecord([]byte(text), game.Rules{}) }

func inUTF16(text string, bigEndian bool) string {
	var data []byte
	for _, unit := range utf16.Encode([]rune(text)) {
		if bigEndian {
			unit = unit<<8 | unit>>8
		}
		data = append(data, byte(unit), byte(unit>>8))
	}
	return string(data)
}

func TestRecordsAsPeopleTypeThem(t *testing.T) {
	for _, text := range []string{
		"5 1 9",
		"5,1,9",
		"5; 1; 9;",
		"5\n1\n9\n",
		"\uFEFF5\r\n\r\n1  \r\n9",
		"5\r1\r9",
		"1. 5 1\n2. 9",
		"1.B2 2.a1 3) C3",
		"1: 5\n2: 1\n3: 9",
		"Game 1\n\n5 1 9",
		"3 in a row with Ann\n2026-12-31\n5 1 9",
		"Sunday: Ann v Bob\nMOVES : 5 1\n 9",
		"# 2 3\n5 1 # 4\n9",
		`"5","1","9"`,
		"TICTACTOE RECORD 1\nRESULT: ONGOING\nMOVES: B2 A1 C3",
		inUTF16("\uFEFF5 1\r\n9", false),
		inUTF16("\uFEFF5 1 9", true),
	} {
		if r, err := parse(text); !slices.Equal(r.Game.Moves(), []game.Cell{5, 1, 9}) {
			t.Errorf("%q: %v, %v", text, r.Game.Moves(), err)
		}
	}
}

func TestFaultsInRecordsAreNamedWithTheirLine(t *testing.T) {
	for text, want := range map[string]string{
		"5\n1\n\n5":                      `line 4: move 3, "5": the cell is taken`,
		"five 1 9":                       `line 1: move 1, "five": not a cell`,
		"5\nten":                         `line 2: move 2, "ten": not a cell`,
		"1 4 2 5 3\n6":                   `line 2: move 6, "6": the game is over`,
		"Moves: 5\nUndone: 10":           `line 2: move 2, "10": no such cell`,
		"":                               "found no moves",
		"Dear Ann,\nhello":               "found no moves",
		"Board: 2x2":                     "line 1: invalid rules",
		"Line: long\n5":                  "line 1:",
		"Board: 4x4\nStart: x../.../...": "line 2: the start is 3x3",
		"Misere: maybe\n5":               "neither yes nor no",
		"X: a\nx: b\n5":                  "line 2: \"x\" was already given on line 1",
		"Date: 1/2/2026\n5":              "not a date",
		"Result: x_wins\nMoves: 5":       "the moves make it ongoing",
		"tictactoe record 1\nBord: 4x4":  `line 2: there is no field "Bord"`,
		"tictactoe record 2\nMoves: 5":   "names its Variant",
		inUTF16("5 1 9", false):          "save the file as UTF-8",
		inUTF16("5 1 9", true):           "save the file as UTF-8",
		"Variant: chess":                 "no variant",
		"Variant: ultimate\nLine: 3":     "line 2: a variant has no",
		"Variant: ultimate\n41":          "more than one cell",
		"5/5 5/3":                        "not a cell",
		"tictactoe record 3\nMoves: 5":   "newer format",
		strings.Repeat(" ", 1<<20) + "5": "at most 1 MiB",
	} {
		var fault *game.RecordError
		if _, err := parse(text); !errors.As(err, &fault) || !strings.Contains(err.Error(), want) {
			t.Errorf("%.40q: %v, want %s", text, err, want)
		}
	}
}

func TestOnlyARecordWithoutRulesTakesTheGivenOnes(t *testing.T) {
	given, _ := game.NewRules(5, 5, 4, true)
	for text, want := range map[string]game.Rules{"5": given, "Board: 3x3\n5": {}, "Start: x../.../...\n5": {}} {
		if r, err := game.ParseRecord([]byte(text), given); err != nil || r.Game.Start().Rules() != want {
			t.Errorf("%q: %v, %v", text, r.Game.Start().Rules(), err)
		}
	}
}

func TestRecordsRoundTrip(t *testing.T) {
	names := rapid.SampledFrom([]string{
		"", "Ann", "../../x", `a"b: c`, "# 5 1 9", "Moves: 5", "tictactoe record 9", "李雷",
	})
	rapid.Check(t, func(t *rapid.T) {
		g := game.NewGame(drawRules(t).Start())
		for i := range rapid.IntRange(0, 60).Draw(t, "moves") {
			if g.Position().Over() {
				break
			}
			g, _ = g.Play(rapid.SampledFrom(g.Position().LegalMoves()).Draw(t, "move"))
			if i < 3 && rapid.Bool().Draw(t, "start here") {
				g = game.NewGame(g.Position())
			}
		}
		for range rapid.IntRange(0, 20).Draw(t, "undone") {
			g, _ = g.Undo()
		}
		r := game.Record{
			X: names.Draw(t, "x"), O: names.Draw(t, "o"), Game: g, Date: time.Unix(1800000000, 5000).UTC(),
			Ending: game.Ending(rapid.IntRange(0, 3).Draw(t, "ending")), Practice: rapid.Bool().Draw(t, "practice"),
		}
		back, err := parse(r.String())
		samePlayers := back.X == r.X && back.O == r.O
		sameOccasion := back.Date.Equal(r.Date) && back.Practice == r.Practice
		sameResult := back.Status() == r.Status() && back.EndedBy() == r.EndedBy()
		if err != nil || !samePlayers || !sameOccasion || !sameResult || !sameGame(back.Game, g) {
			t.Fatalf("%s\ncame back as\n%s\n%v", r, back, err)
		}
	})
}

func sameGame(a, b game.Game) bool {
	sameMoves := slices.Equal(a.Moves(), b.Moves()) && slices.Equal(a.Undone(), b.Undone())
	return sameMoves && a.Start() == b.Start() && a.Position() == b.Position()
}

func FuzzParseRecord(f *testing.F) {
	f.Add([]byte("Title\n1. 5 1\n2. 9"))
	f.Add([]byte("tictactoe record 1\nX: a\nO: b\nBoard: 4x3\nLine: 3\nMisere: yes\nStart: x.../..../....\n" +
		"Date: 2026-12-31T10:00:00Z\nPractice: yes\nResult: x_wins by resignation\nMoves: b2\nUndone: c3"))
	f.Fuzz(func(t *testing.T, data []byte) {
		r, err := game.ParseRecord(data, game.Rules{})
		if err != nil {
			return
		}
		if back, err := parse(r.String()); err != nil || back.String() != r.String() {
			t.Errorf("%s\ncame back as\n%s\n%v", r, back, err)
		}
	})
}
