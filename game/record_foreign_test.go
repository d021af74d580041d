package game_test

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"tictactoe.example/ttt.git/game"
)

var fifteen, _ = game.NewRules(15, 15, 5, false)

// summary gives a record as "X|O|board|moves|status".
func summary(r game.Record) string {
	rules := r.Game.Start().Rules()
	var moves []string
	for _, c := range r.Game.Moves() {
		moves = append(moves, rules.CellName(c))
	}
	return strings.Join([]string{r.X, r.O, rules.Board(), strings.Join(moves, " "), r.Status().String()}, "|")
}

func TestGamesAsOtherProgramsWriteThem(t *testing.T) {
	const three, five = "||15x15|h8 g7 h9|ongoing", "||15x15|h8 g7 h9 i9 h10|ongoing"
	for _, tc := range []struct{ text, want string }{
		{"1 H8 2 G7 3 H9", three},
		{"1 h8 g7\n2 h9 i9\n3 h10", five},
		{"1,h8\r\n2,g7\r\n3,h9\r\n", three},
		{"113 g7 h9", three},
		{"1 X h8\n2 O g7", "||15x15|h8 g7|ongoing"},
		{"1.\tBlack\th8\n2.\tWhite\tg7\n3.\tBlack\th9", three},
		{"| Move | Player | Cell |\n|---|---|---|\n| 1 | x | 113 |\n| 2 | o | 97 |\n| 3 | x | h9 |", three},
		{"h8g7h9\ni9 h10", five},
		{"h8 G7H9 i9h10", five},
		{"Sunday's game\n1. h8g7 2. h9i9 3. h10", five},
		{"h8g7h9", three},
		{"H8G7H9I9H10\n", five},
		{"Moves: h8g7h9", three},

		{"[Black \"ann\"]\n[White \"bob\"]\n\n1. h8 g7 2. h9 1-0", "ann|bob|15x15|h8 g7 h9|x_wins"},
		{
			`[Event "B2 cup"][BoardSize "9"][Result "0-1"][Date "????.??.??"]` + "\n1. e5 {too soon} d4 0-1",
			"||9x9|e5 d4|o_wins",
		},
		{"[White \"a \\\"b\\\"\"]\nh8 g7 1/2-1/2", `|a "b"|15x15|h8 g7|draw`},

		{"Piskvorky 15x15, 11:11, 0\n8,8,0\n7,7,120\n8,9,40\na.zip\nb.zip\n-1", "a|b|15x15|h8 g7 h9|ongoing"},
		{
			"Piskvorky 20x20, 11:11, 1\r\n20,1,0\r\n1,20,5\r\nC:\\ai\\A.ZIP\r\nb.exe\r\n-1\r\n2,Freestyle",
			"b|A|20x20|t1 a20|x_wins",
		},
		{"piskvorky 9x6, 0:0, 0\n\n9,6\n0\n", "||9x6|i6|ongoing"},

		{"(;GM[4]SZ[15];B[hh];W[gg];B[hi])", three},
		{
			"\uFEFF( ;FF[4]SZ[9:6]PB[a\\]n]PW[bob]RE[W+R]C[not ;B[aa\\] (]\n;B[ee](;W[dd];B[if])(;W[aa]))\n",
			"a]n|bob|9x6|e5 d4 i6|o_wins",
		},
		{"(;GM[4]PB[Zo\xeb\tA]AB[aa:ba]AW[cc]PL[W];W[hh])", "Zoë A||15x15|h8|ongoing"},
		{"(;GaMe[4]AB[aa]AW[bb];Black[hh])", "||15x15|h8|ongoing"},
	} {
		if r, err := game.ParseRecord([]byte(tc.text), fifteen); err != nil || summary(r) != tc.want {
			t.Errorf("%q: %s, %v", tc.text, summary(r), err)
		}
	}
}

func TestWhatCouldBeMisreadIsRefused(t *testing.T) {
	const six = "a1 a2 b1 b2 c1 c2 e1 e2 f1 f2 d1"
	four, _ := game.NewRules(6, 6, 4, false)
	for _, tc := range []struct {
		rules      game.Rules
		text, want string
	}{
		{fifteen, "8,7\n9,10\n6,5", "line 1: these look like coordinates"},
		{fifteen, "A game\n(8, 7), (9, 10)", "line 2: these look like coordinates"},
		{fifteen, "1. 8,7 2. 0,14", "coordinates"},
		{fifteen, "8 7\n9 10", "coordinates"},
		{fifteen, "8,8,0\n7,7,120", "coordinates"},
		{fifteen, "8,7", "coordinates"},
		{game.Rules{}, "1,1\n2,3", "coordinates"},
		{game.Rules{}, "5x\n1\n9", `line 1: move 1, "5x": not a cell`},
		{game.Rules{}, "Title\n5-1-9\n3", `line 2: move 1, "5-1-9"`},
		{fifteen, "h8g7h\ni9", `line 1: move 1, "h8g7h"`},
		{fifteen, "hh\ni9", `line 1: move 1, "hh"`},
		{fifteen, "Ann began with h8.\ng7", `line 1: "h8." is a cell`},
		{fifteen, "1 h8\n7 g7\n3 h9", `line 2: the bare numbers look like move numbers, but "7"`},
		{fifteen, "h8 g7\n2 h9", `line 2: "2" stands among named cells`},
		{game.Rules{}, "1. b2 a1\n4. c3 a3", `line 2: the number "4." is out of step`},
		{game.Rules{}, "1. b2 a1 2. c3 3. a3", `the number "3." is out of step`},
		{game.Rules{}, "1... b2", `the number "1..." is out of step`},
		{game.Rules{}, "top left\n5\n9", `line 1: move 1, "top": not a cell`},
		{fifteen, "1 X h8\n2 X g7", `line 2: move 2, "g7", is given to X out of turn`},
		{fifteen, "h8 1-0\nh8 g7", "line 2: \"h8\" comes after the result"},
		{fifteen, "[Result \"0-1\"]\nh8 1-0", "line 2: the result is given as"},
		{game.Rules{}, "1 4 2 5 3 0-1", "the moves make it x_wins"},
		{fifteen, "Piskvorky 15x15, 0:0, 0\n16,1,0", `line 2: "16,1,0": no such cell`},
		{fifteen, "Piskvorky 30x30, 0:0, 0\n16,1,0", "line 1: invalid rules"},
		{fifteen, "(;GM[1]SZ[19];B[pd])", "a game of Go"},
		{fifteen, "(;\nGM[11];B[aa])", "line 2: this is a game of Hex"},
		{fifteen, "(;SZ[19]KM[6.5];B[pd])", "a game of Go"},
		{fifteen, "(;GM[4]AB[aa]AW[bb]PL[W])", "it is the turn of B"},
		{fifteen, "(;GM[4];B[aa:bb])", "is no point"},
		{fifteen, "(;GM[4];B[hh];W[];B[aa])", "nobody may pass"},
		{fifteen, "(;GM[4];B[hh];B[hi])", "out of turn"},
		{fifteen, "(;GM[4];B[hh]", "cut short"},
		{fifteen, "(;B[hh])\n(;B[aa])", "line 2: there is more after the game"},
		{fifteen, "H8 J9 P15", `"P15": no such cell on this board; some programs have no column I`},
		{fifteen, "h8p1", "no column I"},
		{fifteen, "Board: 19\nk10 t19", "no column I"},
		{fifteen, six + " h8", "the game is over; some programs want exactly five in a row, but here five or more win"},
		{fifteen, "(;B[aa];W[ab];B[ba];W[bb];B[ca];W[cb];B[ea];W[eb];B[fa];W[fb];B[da];W[hh])", "five or more win"},
		{four, "a1 a2 b1 b2 d1 d2 e1 e2 c1 f6", "here four or more win"},
	} {
		r, err := game.ParseRecord([]byte(tc.text), tc.rules)
		if err == nil || !strings.Contains(err.Error(), tc.want) {
			t.Errorf("%q: %s, %v; want %s", tc.text, summary(r), err, tc.want)
		}
	}
}

// A layout writes a game, and passes the text of each move through spoil.
type layout func(r game.Record, spoil func(i int, move string) string) (string, error)

// listed lays the moves out by a format for X's and one for O's, with the number of the move and of
// the pair.
func listed(before, x, o, after string) layout {
	return func(r game.Record, spoil func(int, string) string) (string, error) {
		text := before
		formats := [2]string{x, o}
		for i, c := range r.Game.Moves() {
			cell := spoil(i, r.Game.Start().Rules().CellName(c))
			fill := strings.NewReplacer("CELL", cell, "MOVE", fmt.Sprint(i+1), "PAIR", fmt.Sprint(i/2+1))
			text += fill.Replace(formats[i%2])
		}
		return text + after, nil
	}
}

// exported lays the moves out as Export does, which finds them by a pattern.
func exported(format, pattern string) layout {
	moves := regexp.MustCompile(pattern)
	return func(r game.Record, spoil func(int, string) string) (string, error) {
		text, err := r.Export(format)
		i := -1
		text = moves.ReplaceAllStringFunc(text, func(move string) string {
			i++
			return spoil(i, move)
		})
		return text, err
	}
}

func TestEveryLayoutGivesTheSameGameOrNamesTheLine(t *testing.T) {
	layouts := []layout{
		listed("", "CELL ", "CELL ", ""),
		listed("A title\n\n", "CELL\r\n", "CELL\r\n", ""),
		listed("", "CELL", "CELL", ""),
		listed("", "CELL", "CELL\n", ""),
		listed("", "MOVE CELL ", "MOVE CELL\n", ""),
		listed("", "PAIR CELL ", "CELL\n", ""),
		listed("", "PAIR. CELL, ", "CELL\n", ""),
		listed("", "MOVE X CELL\n", "MOVE O CELL\n", ""),
		listed("[Black \"Ann\"]\n[White \"Bob\"]\n\n", "PAIR. CELL ", "CELL\n", "*"),
		listed("tictactoe record 1\nMoves:", " CELL", " CELL\n", ""),
		exported("moves", `[a-t]\d+`),
		exported("psq", `(?m)^\d+,\d+`),
		exported("sgf", `\b[BW]\[[a-t]{2}\]`),
	}
	rapid.Check(t, func(t *rapid.T) {
		rules := rapid.SampledFrom(append(game.Variants(), game.Rules{}, fifteen, drawRules(t))).Draw(t, "rules")
		g := game.NewGame(rules.Start())
		for n := rapid.IntRange(3, 40).Draw(t, "moves"); n > 0 && g.Status() == game.Ongoing; n-- {
			g, _ = g.Play(rapid.SampledFrom(g.Position().LegalMoves()).Draw(t, "move"))
		}
		spoiled := rapid.IntRange(0, g.Ply()-1).Draw(t, "spoiled")
		slip := rapid.SampledFrom([]string{"%s?", "?%s", "%s-%[1]s", "%s_"}).Draw(t, "slip")
		for _, write := range layouts {
			text, err := write(game.Record{Game: g}, func(_ int, move string) string { return move })
			if err != nil {
				continue // the format cannot hold these rules
			}
			r, err := game.ParseRecord([]byte(text), rules)
			if err != nil || r.Game.Start() != g.Start() || !slices.Equal(r.Game.Moves(), g.Moves()) {
				t.Fatalf("%s\ncame back as %s, %v", text, summary(r), err)
			}
			text, _ = write(game.Record{Game: g}, func(i int, move string) string {
				if i != spoiled {
					return move
				}
				return "\x00" + fmt.Sprintf(slip, move)
			})
			before, after, _ := strings.Cut(text, "\x00")
			r, err = game.ParseRecord([]byte(before+after), rules)
			if fault, ok := errors.AsType[*game.RecordError](err); !ok || fault.Line != 1+strings.Count(before, "\n") {
				t.Fatalf("%s\ncame back as %s, %v", before+after, summary(r), err)
			}
		}
	})
}

func TestSGFKeepsTheStartThePlayersAndTheEnding(t *testing.T) {
	for _, text := range []string{
		"X: a]\\b\nO: 李\nStart: x.../.o../..x./....\nLine: 3\nMisere: yes\nDate: 2026-12-25\n" +
			"Result: o_wins by resignation\nMoves: d1",
		"Variant: vanishing\nResult: draw by agreement\nMoves: 1 2 3 4 6 5 8 7 9",
		"Board: 5x3\nMoves: a1 a2 b1 b2 c1",
	} {
		r, _ := parse(text)
		sgf, _ := r.Export("SGF")
		if back, err := parse(sgf); err != nil || back.String() != r.String() || r.Game.LastMove() == 0 {
			t.Errorf("%s\ncame back as\n%s\n%v", sgf, back, err)
		}
	}
}

// fuzzFormat checks that whatever is read after a beginning can be written in a format and read again.
func fuzzFormat(f *testing.F, format, beginning, seed string) {
	f.Add(seed)
	f.Fuzz(func(t *testing.T, rest string) {
		r, err := game.ParseRecord([]byte(beginning+rest), fifteen)
		text, cannot := r.Export(format)
		if err != nil || cannot != nil || r.Game.LastMove() == 0 {
			return
		}
		back, err := game.ParseRecord([]byte(text), r.Game.Start().Rules())
		if err != nil || back.Game.Position() != r.Game.Position() {
			t.Errorf("%s\ncame back as %s, %v", text, summary(back), err)
		}
	})
}

func FuzzSGF(f *testing.F) {
	fuzzFormat(f, "sgf", "(;", `GM[4]SZ[9:6]RU[Ultimate]PB[a\]]RE[B+R]AB[aa][cc]AW[bb];W[ee](;B[dd])(;B[ab]))`)
}

func FuzzPSQ(f *testing.F) {
	fuzzFormat(f, "psq", "Piskvorky ", "15x15, 11:11, 1\n8,8,0\n7,7,1\na.zip\nb.zip\n-1\n1,Freestyle")
}

func FuzzTags(f *testing.F) {
	fuzzFormat(f, "sgf", "[", "Black \"a\"] [Size \"9\"]\n[Result \"1-0\"]\n1. e5 {x} d4 1-0")
}

func FuzzMoves(f *testing.F) { fuzzFormat(f, "moves", "", "Title\n1 X h8\n2 O g7h9\n8,7") }
