package game_test

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"tictactoe.example/ttt.git/game"
)

// told gives a reading as its summary, its rules, and what was passed over; or the refusal.
func told(text string, rules game.Rules, n int) string {
	r, err := game.ReadRecord([]byte(text), rules, n)
	if err != nil {
		return err.Error()
	}
	return fmt.Sprintf("%s|%s|%s", summary(r.Record), r.Game.Start().Rules(), strings.Join(r.PassedOver, "; "))
}

func TestWhatAReaderUsesAndWhatItPassesOver(t *testing.T) {
	const (
		overline = ";B[aa];W[ab];B[ba];W[bb];B[ca];W[cb];B[ea];W[eb];B[fa];W[fb];B[da]"
		psq      = "Piskvorky 15x15, 11:11, 0\n8,8,0\n7,7,1\n8,9,1\na.zip\nb.zip\n"
		foreign  = "those that can be read are SGF, .psq and lists of moves"
	)
	ultimate := game.Variants()[0]
	for _, tc := range []struct {
		rules      game.Rules
		text, ends string
	}{
		{game.Rules{}, "[Misere \"yes\"]\n1. a1 a2 2. b1 b2 3. c1", "o_wins|3x3, 3 in a row loses|"},
		{game.Rules{}, "Size: 4x4\nMoves: 1 5 2 6 3", "a1 a2 b1 b2 c1|ongoing|4x4, 4 in a row|"},
		{game.Rules{}, "[Grid \"4x4\"]\n1 5", "a1 a2|ongoing|4x4, 4 in a row|"},
		{game.Rules{}, "[Variant \"vanishing\"][Event \"Cup\"]\n1 5", "|Vanishing|"},
		{game.Rules{}, "[Variant \"Renju\"]\n1 5", `|3x3, 3 in a row|the tag "Variant Renju"`},
		{game.Rules{}, "Misere yes\n1 5", `|3x3, 3 in a row|the line "Misere yes"`},
		{game.Rules{}, strings.Repeat("A title\n", 20) + "5", `"A title"; 12 more`},
		{game.Rules{}, "[5,1,9]", "b2 a1 c3|ongoing|3x3, 3 in a row|"},
		{game.Rules{}, `["b2","a1"]`, "b2 a1|ongoing|3x3, 3 in a row|"},
		{game.Rules{}, "[\n  'b2',\n  'a1'\n]", "b2 a1|ongoing|3x3, 3 in a row|"},
		{ultimate, "4-7 7-5 5-2", "a6 b8 e4|ongoing|Ultimate|"},

		{game.Rules{}, "(;GM[4]CA[GB2312]PB[\xd5\xc5\xc8\xfd];B[hh])", "张三||15x15|h8|ongoing|15x15, 5 in a row|"},
		{
			game.Rules{}, "(;GM[4]CA[Shift_JIS]PB[\x8eR\x93c\x94\\];B[hh];W[ii])",
			"山田能||15x15|h8 i9|ongoing|15x15, 5 in a row|",
		},
		{game.Rules{}, "\uFEFF(;CA[GB2312]PB[张三];B[hh])", "张三||15x15|h8|ongoing|15x15, 5 in a row|"},
		{game.Rules{}, "(;CA[Klingon];B[hh])", `"Klingon" is not known: save the file as UTF-8, with CA[UTF-8]`},
		{game.Rules{}, "(;RU[Renju];B[hh])", `|the rules "Renju", which are not ours`},
		{game.Rules{}, "(;RU[4];B[hh])", `|the rules "4", which are not ours`},
		{game.Rules{}, "(;RU[0]AP[A:1]DT[May];B[hh])", "15x15, 5 in a row|"},
		{game.Rules{}, "(;RU[Renju]RE[W+F]" + overline + ")", "its result, which by our rules is x_wins"},
		{game.Rules{}, "(;RU[1]" + overline + ";W[hh])", "the moves after move 11, which ends the game by our rules"},
		{game.Rules{}, "(;XY[z];B[hh])", `the property "XY[z]"`},
		{game.Rules{}, "(;GM[4];B[hh];W[ii];B[];W[])", "h8 i9|ongoing|15x15, 5 in a row|"},
		{game.Rules{}, "(;GM[4];B[hh];W[tt])", "h8|ongoing|15x15, 5 in a row|"},
		{game.Rules{}, "(;SZ[20];B[hh];W[tt])", "h8 t20|ongoing|20x20, 5 in a row|"},
		{game.Rules{}, "(;B[hh])(;B[aa])", "h8|ongoing|15x15, 5 in a row|all but game 1 of the file's 2 games"},
		{game.Rules{}, "(;GM[1]SZ[15];B[hh])", "a game of Go, not of five in a row (GM[4])"},
		{fifteen, "(;GM[1]SZ[15];B[hh])", "h8|ongoing|15x15, 5 in a row|its label as a game of Go"},
		{fifteen, "(;GM[5];B[hh])", "its label as a game of Nine Men's Morris"},

		{game.Rules{}, psq + "15\n", "x_wins|15x15, 5 in a row|"},
		{game.Rules{}, psq + "-1\n2,Freestyle15\n", "o_wins|15x15, 5 in a row|"},
		{game.Rules{}, psq + "-2\n", `ongoing|15x15, 5 in a row|the error code "-2"`},
		{game.Rules{}, psq + "-1\n0,Renju\n", `the tournament "Renju", which may not be ours`},

		{ultimate, "A2c3 C3a3", "a board and a tile such as 5/3"},
		{ultimate, strings.Repeat("012", 31), "a board and a tile such as 5/3"},
		{fifteen, "1. h8 i9 2. j6 white 3. -- h7", foreign},
		{fifteen, "<?xml version=\"1.0\"?>\n<game id=\"1\">\n<move>h8 i9</move>\n</game>", foreign},
		{fifteen, "15\n15\n2\n7 7\n8 8\n", foreign},
		{game.Rules{}, "15\n15\n2\n7 7\n8 8\n", foreign},
	} {
		if got := told(tc.text, tc.rules, 1); !strings.HasSuffix(got, tc.ends) {
			t.Errorf("%q:\n%s\nwant %s", tc.text, got, tc.ends)
		}
	}
	for n, want := range map[int]string{2: "||15x15|a1|", 3: "there is no game 3: the file has 2"} {
		if got := told("(;B[hh])(;B[aa])", game.Rules{}, n); !strings.Contains(got, want) {
			t.Errorf("game %d: %s", n, got)
		}
	}
}

func TestARefusedPositionNamesItsLikelyCause(t *testing.T) {
	ultimate := game.Variants()[0]
	const ours = "ours is the nine rows"
	for _, tc := range []struct {
		rules      game.Rules
		text, want string
	}{
		{game.Rules{}, "o../.x./..o", "if O moved first, swap the marks: x../.o./..x"},
		{game.Rules{}, "xxx/oo./o..", "swap the marks: ooo/xx./x.."},
		{ultimate, "9/4x4/9/6x2/8o/3o1x3/1o7/8x/5ox2 o 6", ours},
		{ultimate, strings.Repeat("012", 31), ours},
		{ultimate, "xxx....../ooo....../" + strings.Repeat("........./", 7),
			"board by board, give it row by row: xxxooo"},
	} {
		if _, err := tc.rules.ParsePosition(tc.text); err == nil || !strings.Contains(err.Error(), tc.want) {
			t.Errorf("%s: %v", tc.text, err)
		}
	}
}

func TestAProtocolsLineKeepsItsRules(t *testing.T) {
	for line, want := range map[string]string{
		`{"position":"x../.../...","line":3,"misere":true}`:                  "3x3, 3 in a row loses",
		`{"position":"x.../..../..../....","line":3}`:                        "4x4, 3 in a row",
		`{"position":"x../.../...@a1","line":3,"variant":"vanishing"}`:       "Vanishing",
		`{"rules":"3x3, 3 in a row","position":"x../.../...","misere":true}`: "do not agree",
	} {
		var p game.Position
		err := json.Unmarshal([]byte(line), &p)
		if got := fmt.Sprint(p.Rules(), " ", err); !strings.Contains(got, want) {
			t.Errorf("%s: %s", line, got)
		}
	}
}

func TestAnAddedLineIsReportedRefusedOrObeyed(t *testing.T) {
	chance := rand.New(rand.NewPCG(1, 2))
	pick := func(choices ...string) string { return choices[chance.IntN(len(choices))] }
	records := []string{
		"tictactoe record 1\nX: Ann\nBoard: 4x4\nMoves: b2 a1\nc3",
		"b2\na1\nc3",
		"[Black \"Ann\"]\n1. b2 a1\n2. c3",
		"Piskvorky 15x15, 11:11, 0\n8,8,0\n7,7,1\na.zip\nb.zip\n-1",
		"(;GM[4]\nPB[Ann]\n;B[hh]\n;W[gg]\n)",
	}
	seen := map[string]int{}
	for range 5000 {
		name := pick("Size", "Grid", "Board", "Line", "Misere", "Variant",
			"Rules", "Handicap", "Start", "Win", "RU", "XY")
		value := pick("5x5", "vanishing", "renju", "yes", "big", "x../.o./...", "b1", "Ann won")
		form := pick("%s: %s", "%s %s", "%s=%s", "[%s %q]", "%s[%s]", "The %s is %s.", "%.0s%s")
		added := fmt.Sprintf(form, name, value)
		lines := strings.Split(pick(records...), "\n")
		good, err := game.ReadRecord([]byte(strings.Join(lines, "\n")), game.Rules{}, 1)
		if err != nil || good.PassedOver != nil {
			t.Fatal(good, err)
		}
		text := strings.Join(slices.Insert(lines, chance.IntN(len(lines)+1), added), "\n")
		r, err := game.ReadRecord([]byte(text), game.Rules{}, 1)
		same := r.String() == good.String()
		switch {
		case err != nil:
			seen["refused"]++
		case same && strings.Contains(strings.Join(r.PassedOver, ""), value[:2]):
			seen["reported"]++
		case !same && strings.Contains(strings.ToLower(r.String()), strings.ToLower(value)):
			seen["obeyed"]++
		default:
			t.Fatalf("%s\nis read as\n%s%q", text, r.Record, r.PassedOver)
		}
	}
	if len(seen) != 3 {
		t.Error(seen)
	}
}
