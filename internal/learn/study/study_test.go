package study

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"tictactoe.example/ttt.git/game"
	"tictactoe.example/ttt.git/internal/play/setup"
	"tictactoe.example/ttt.git/internal/show/words"
)

func read(tb testing.TB, text string) *Study {
	tb.Helper()
	s, err := Open([]byte(text), setup.Parts{}, 1)
	if err != nil {
		tb.Fatalf("%v, in:\n%s", err, text)
	}
	return s
}

// outline gives all that there is to a tree.
func outline(n *node) string {
	var b strings.Builder
	fmt.Fprintf(&b, "(%s %v %q %v", n.game.Position(), n.inGame, n.comment, n.others)
	for _, child := range n.children {
		b.WriteString(outline(child))
	}
	return b.String() + ")"
}

func anyMoves(chance *rand.Rand, g game.Game, most int) game.Game {
	for ; most > 0 && g.Status() == game.Ongoing; most-- {
		legal := g.Position().LegalMoves()
		g, _ = g.Play(legal[chance.IntN(min(len(legal), 4))]) // of few, so that some come twice
	}
	return g
}

func anyCommand(chance *rand.Rand, b *Board) Command {
	verbs := []Verb{Start, Back, Next, End, GoTo, Main, InGame, Other, Play, Play, Rather, Promote, Delete, Comment}
	comments := []string{"", "a ] b \\", "two\n\nlines\\\n", "張三 <b>CA[x]", " (;B[aa]) "}
	from := b.Game()
	c := Command{Verb: verbs[chance.IntN(len(verbs))], N: chance.IntN(8) - 1}
	c.Text = comments[chance.IntN(len(comments))]
	if c.Verb == Rather {
		from, _ = from.Undo()
	}
	c.Cells = anyMoves(chance, from, 3).Moves()[len(from.Moves()):]
	if chance.IntN(10) == 0 {
		c.Cells = append(c.Cells, 1)
	}
	return c
}

func TestWhateverIsDoneATreeComesBackFromSGFAndTheGameIsUnchanged(t *testing.T) {
	chance := rand.New(rand.NewPCG(1, 2))
	misere, _ := game.NewRules(4, 3, 3, true)
	for _, rules := range append(setup.Presets(), misere) {
		for round := range 30 {
			start := anyMoves(chance, game.NewGame(rules.Start()), round%3*2).Position()
			record := game.Record{X: "A]n\\n", Game: anyMoves(chance, game.NewGame(start), round%4*5)}
			if round%5 == 0 && record.Status() == game.Ongoing {
				record.Ending = game.OResigned
			}
			b := NewBoard(Of(record))
			for range 60 {
				before, changes, place := outline(b.root), b.Changes, b.Place()
				c := anyCommand(chance, b)
				err := b.Do(c)
				if changed := outline(b.root) != before; changed && (b.Changes == changes || !c.MayChange()) {
					t.Fatalf("%+v changed the study unnoticed", c)
				}
				if err != nil && (b.Changes != changes || !reflect.DeepEqual(b.Place(), place)) {
					t.Fatalf("%+v was refused (%v), and did something", c, err)
				}
				again := BoardAt(b.Study, b.Place())
				if !reflect.DeepEqual(again.View(words.Naming{}), b.View(words.Naming{})) {
					t.Fatalf("after %+v, the place %+v leads to %+v", c, b.Place(), again.Place())
				}
			}
			checkComesBack(t, b.Study, record)
		}
	}
}

func checkComesBack(t *testing.T, s *Study, record game.Record) {
	t.Helper()
	packed, err := s.Packed()
	if err != nil {
		t.Fatal(err)
	}
	for _, text := range []string{s.SGF(), "https://a.example/" + LinkMark + packed} {
		back := read(t, text)
		back.root.others = nil // it has gained the record's own
		if outline(back.root) != outline(s.root) || back.Record.String() != record.String() {
			t.Fatalf("%s\ncame back as\n%s\n%s", s.SGF(), back.SGF(), back.Record)
		}
	}
	mainLine, err := game.ParseRecord([]byte(s.SGF()), game.Rules{})
	if err != nil || s.hasGame() && mainLine.String() != record.String() {
		t.Fatalf("the main line is %s, %v", mainLine, err)
	}
}

func TestAFilesCommentsAndVariationsSurviveBeingStudied(t *testing.T) {
	const file = "(;GM[4]SZ[15]EV[Club]RU[Renju]RE[W+T]DT[2026-01-02,03]C[Round\r\n2];B[hh]C[Usual]TR[aa][bb]" +
		"(;W[ii];C[No move];B[gg]N[Sharp])(;W[hi]C[Solid](;B[ih])(;B[gh]BM[1]))(;W[hi]C[Again]))"
	b := NewBoard(read(t, file))
	if err := errors.Join(b.Do(Command{Verb: End}), b.Do(Command{Verb: Play, Cells: []game.Cell{1}})); err != nil {
		t.Fatal(err)
	}
	const want = "(;FF[4]GM[4]CA[UTF-8]SZ[15]RE[W+T]EV[Club]RU[Renju]DT[2026-01-02,03]C[Round\n2]\n" +
		";B[hh]TR[aa][bb]C[Usual]\n(;W[ii]C[No move];B[gg]N[Sharp]\n(;)\n(;W[aa]))\n" +
		"(;W[hi]C[Solid\nAgain]\n(;B[ih])\n(;B[gh]BM[1])))\n"
	if b.SGF() != want {
		t.Errorf("it is written as\n%s", b.SGF())
	}
}

func TestWhereEachCommandLeads(t *testing.T) {
	for commands, want := range map[string]string{
		"end back":                           "Move 3 of 4: 1 5 9 3",
		"next 2 4 back":                      "Variation, move 2: 1 2 4",
		"next 2 4 back back next":            "Move 2 of 4: 1 5 9 3",
		"next 2 4 main":                      "Move 1 of 4: 1 5 9 3",
		"next 2 4 start 1 2 next":            "Variation, move 3: 1 2 4",
		"next 2 back 3 promote main 5 other": "Variation, move 2: 1 3",
		"next 2 4 back delete":               "Move 1 of 4: 1 5 9 3",
		"end 7 main":                         "Move 4 of 4: 1 5 9 3",
		"next delete":                        errTheGame.Error(),
		"next 2 promote":                     errIsFirst.Error(),
	} {
		b := NewBoard(read(t, "1 5 9 3"))
		var err error
		for word := range strings.FieldsSeq(commands) {
			c := Command{Verb: Verb(word), N: 1}
			if cell, notCell := (game.Rules{}).ParseCell(word); notCell == nil {
				c = Command{Verb: Play, Cells: []game.Cell{cell}}
			}
			err = b.Do(c)
		}
		v := b.View(words.Naming{})
		got := v.Where + ":"
		for _, m := range v.Moves {
			got += " " + m.Label
		}
		if err != nil {
			got = err.Error()
		}
		if got != want {
			t.Errorf("%s: %s", commands, got)
		}
	}
}

func TestADamagedLinkIsRefusedOrOpensWhole(t *testing.T) {
	s := read(t, "X: Ann\n1 5 9 3 7 4 8")
	packed, _ := s.Packed()
	for i := range len(packed) {
		for _, damaged := range []string{packed[:i], packed[:i] + packed[i+1:], packed[:i] + "A" + packed[i+1:]} {
			back, err := Unpack(damaged)
			if err == nil && back.SGF() != s.SGF() || err != nil && !strings.Contains(err.Error(), "damaged") {
				t.Errorf("%s: %v", damaged, err)
			}
		}
	}
	s.root.comment = strings.Repeat("a", MostShared)
	if _, err := s.Packed(); !errors.Is(err, ErrTooBig) {
		t.Error(err)
	}
}

// Every release must open this link. Never change it.
func TestLinkFormat1(t *testing.T) {
	const link = "https://a.example/#/shared/" +
		"1.eJzSsHZzizaJdfeNNol1dowODXHTtYgNjoo2jg1winbMy4vlsnaKTkyM5dKwDo9OSorVhDASY52jffKLU4tjNTW5AAEAAP__qa8T8Q"
	const want = "(;FF[4]GM[4]CA[UTF-8]SZ[3]PB[Ann]\n;B[aa]\n(;W[bb])\n(;W[ba]C[Loses]))\n"
	if got := read(t, link).SGF(); got != want {
		t.Error(got)
	}
}

// Every release must open these files, and find them by these ids. Never change them.
func TestKeptStudiesOfFormat1(t *testing.T) {
	for _, name := range []string{"game1", "position1"} {
		data, err := os.ReadFile("testdata/" + name + ".sgf")
		if err != nil {
			t.Fatal(err)
		}
		if s := read(t, string(data)); s.SGF() != string(data) {
			t.Errorf("%s opens as %s", name, s.SGF())
		}
	}
	if id := read(t, "X: Ann\nDate: 2026-12-25\n1 5").ID(); id != "d981506299dcf27efcf4" {
		t.Error(id)
	}
}

func TestWhatIsPastedIsReadOrRefusedWithItsCause(t *testing.T) {
	for pasted, want := range map[string]string{
		"x../.o./..x":                           "x../.o./..x",
		"\uFEFFX | 2 | 3\r\n4 | o | 6\r\n7|8|9": "x../.o./...",
		"1. b2 a1":                              "o../.x./...",
		"\uFEFF \n":                             "nothing to open",
		"xx./.../...":                           "no game reaches",
		"x../.o/...":                            "row 2 has 2 cells",
		"(;SZ[3];B[aa](;W[bb])\n(;W[aa]))":      "line 2: in a variation",
		"(;SZ[3];B[aa](;W[bb])(;B[cc]))":        "out of turn",
	} {
		var got string
		if s, err := Open([]byte(pasted), setup.Parts{}, 1); err != nil {
			got = err.Error()
		} else {
			got = s.Record.Game.Position().String()
		}
		if !strings.Contains(got, want) {
			t.Errorf("%q: %s", pasted, got)
		}
	}
}

func TestAnyPositionCanBeSetUpByHand(t *testing.T) {
	for _, rules := range setup.Presets() {
		var a Arrangement
		for _, c := range []game.Cell{5, 1, 1, 2, 2, 2, 3} {
			a = a.Cycle(c)
		}
		p, err := a.Position(rules)
		if err != nil || p.At(5) != game.X || p.At(1) != game.O || p.Ply() != 3 {
			t.Errorf("%s: %s, %v", rules, p, err)
		}
		if rules.Endless() && !slices.Equal(p.Queue(), []game.Cell{5, 1, 3}) {
			t.Error(p)
		}
	}
}

func FuzzOpen(f *testing.F) {
	f.Add("(;SZ[3]C[a];B[aa](;W[bb];C[b])(;W[cc]LB[aa:1]))")
	f.Add("(;SZ[3]RU[Vanishing]NOGAME[1](;B[aa])(;B[bb]))")
	f.Add("x../.o./..x")
	f.Add("(;SZ[9]NOGAME[1](;B[aa])(;A[00]PL[W]))")
	f.Add("(;SZ[3]N[a];N[b];B[aa])")
	f.Fuzz(func(t *testing.T, text string) {
		s, err := Open([]byte(text), setup.Parts{}, 1)
		if err != nil {
			return
		}
		once := read(t, s.SGF())
		if twice := read(t, once.SGF()); twice.SGF() != once.SGF() {
			t.Errorf("%s\nbecomes\n%s", once.SGF(), twice.SGF())
		}
	})
}
