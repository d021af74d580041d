package paste

import (
	"strings"
	"testing"
	"unicode"

	"pgregory.net/rapid"

	"tictactoe.example/ttt.git/game"
	"tictactoe.example/ttt.git/internal/show/scene"
	"tictactoe.example/ttt.git/internal/term/draw"
)

// read gives the boards in some text, with a space between them.
func read(pasted string) string {
	var r Reader
	var boards []Board
	for l := range strings.Lines(pasted) {
		boards = append(boards, r.Add(l)...)
	}
	var texts []string
	for _, b := range append(boards, r.Flush()...) {
		if b.Err != nil {
			b.Text = b.Err.Error()
		}
		texts = append(texts, b.Text)
	}
	return strings.Join(texts, " ")
}

func TestOneBoardInManyDresses(t *testing.T) {
	for _, pasted := range []string{
		"X | O |  \n---------\n  | X |  \n---------\n  |   | O",
		"+---+---+---+\n| X | O |   |\n+---+---+---+\n|   | X |   |\n+---+---+---+\n|   |   | O |\n+---+---+---+\n",
		"x│o│3\r\n─┼─┼─\r\n4│x│6\r\n─┼─┼─\r\n7│8│o\r\n",
		"X|O|-\n-|-|-\n-|X|-\n-|-|-\n-|-|O",
		"---------\n| X O _ |\n| _ X _ |\n| _ _ O |\n---------",
		" x  |  o  | 3:L4\n----+-----+----\n4:W3 | x | 6:D\n----+-----+----\n7:~55 | 8:D | o",
		"xo.\n.x.\n..o",
		"| | | |\n|---|---|---|\n| X | O | |\n| | X | |\n| | | O |",
		"```\n_X_|_O_|___\n___|_X_|___\n   |   | O\n```",
		"\n X O - \n - X - \n - - O \n\n",
		"x,o,_\n\n_,x,_\n\n_,_,o\n\n",
		`["X","O","","","X","","","","O"]`,
		`[["X","O",null],[null,"X",null],[null,null,"O"]]`,
		"['X', 'O', None]\n[' ', 'X', None]\n[None, None, 'O']",
		"[\n  [\"x\", \"o\", \"\"],\n  [\"\", \"x\", \"\"],\n  [\"\", \"\", \"o\"]\n]",
		`["xo.", ".x.", "..o"]`,
		"| X || O ||   |\n|   || X ||   |\n|   ||   || O |",
		"| X | | O | |   |\n|   | | X | |   |\n|   | |   | | O |",
		"[X][O][ ]\n[ ][X][ ]\n[ ][ ][O]",
		`["XO ", " X ", "  O"]`,
		"board = [['X', 'O', None],\n         [None, 'X', None],\n         [None, None, 'O']]",
		"[[X, O, EMPTY], [EMPTY, X, EMPTY], [EMPTY, EMPTY, O]]",
		"[['X' 'O' ' ']\n [' ' 'X' ' ']\n [' ' ' ' 'O']]",
		"     |     |\n  X  |  O  |\n_____|_____|_____\n     |     |\n     |  X  |\n_____|_____|_____\n" +
			"     |     |\n     |     |  O\n     |     |",
		"  0 1 2\n0 X O .\n1 . X .\n2 . . O",
		"    1   2   3\nA   X | O |\n   ---+---+---\nB     | X |\n   ---+---+---\nC     |   | O",
		"|   | a | b | c |\n|:-:|:-:|:-:|:-:|\n| 1 | X | O | |\n| 2 | | X | |\n| 3 | | | O |",
		"| X | O |   |\n|:-:|:-:|:-:|\n|   | X |   |\n|   |   | O |",
		"X | O | 2\n3 | X | 5\n6 | 7 | O",
		"X O c\nd X f\ng h O",
		"X\tO\t\n\tX\t\n\t\tO",
		"x;o;_;\n_;x;_;\n_;_;o;\n;;;",
		"❌⭕⬜\n⬜❌⬜\n⬜⬜⭕",
		"✖️ ⭕ ⬛\n⬛ ✖️ ⬛\n⬛ ⬛ ⭕",
		"❌⭕3️⃣\n4️⃣❌6️⃣\n7️⃣8️⃣⭕",
	} {
		if got := read(pasted); got != "xo./.x./..o" {
			t.Errorf("%q: %s", pasted, got)
		}
	}
}

func TestWhereOneBoardEnds(t *testing.T) {
	for pasted, want := range map[string]string{
		"xo..x...o\n---------\nx........":   "xo..x...o --------- x........",
		"---------\n---------\n---------":   "--------- --------- ---------",
		"xo-\n---\n---\n\nx..\n...\n...":    "xo./.../... x../.../...",
		"x../.../...\nnonsense\nx.o\nx...o": "x../.../... nonsense x.o x...o",
		"x...\n....\n....\nx../.../...":     "x.../..../.... x../.../...",
		"❌⭕⬜⬜⬜⬜⬜⬜⬜":                         "xo.......",
		"x..\n...\n...\nxo.\n...\n...":      "6 rows of 3 could be one board or several",
		"\n[1,2,0,0,1,0,0,0,2]":             "line 2: 1 could be a mark or a free cell",
		"x | q | .\n. | . | .\n. | . | .":   `"q" is not x, o or a free cell`,
		"x,,o\n,,\n,o,x\n,,\n":              "x.o/.../.ox/...",
		"a b c\n3 x . .\n2 . . .\n1 . . .":  "numbered from the top",
	} {
		got := read(pasted)
		refusedSo := strings.HasPrefix(got, "the board from") && strings.Contains(got, want)
		if got != want && !refusedSo {
			t.Errorf("%q: %s, want %s", pasted, got, want)
		}
	}
}

func TestEveryBoardThatWePrint(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		width := rapid.IntRange(3, 20).Draw(t, "width")
		height := rapid.IntRange(3, 20).Draw(t, "height")
		rules, _ := game.NewRules(width, height, 0, false)
		rules = rapid.SampledFrom([]game.Rules{{}, rules, game.Variants()[0]}).Draw(t, "rules")
		g := game.NewGame(rules.Start())
		for n := rapid.IntRange(0, 30).Draw(t, "moves"); n > 0 && g.Status() == game.Ongoing; n-- {
			g, _ = g.Play(rapid.SampledFrom(g.Position().LegalMoves()).Draw(t, "move"))
		}
		drawn := draw.Plain(scene.BoardOf(g, rapid.Bool().Draw(t, "keypad")))
		got, err := One(drawn)
		if strings.Contains(drawn, "/") && err != nil {
			return // a won board's cells are not drawn
		}
		if got != g.Position().String() || err != nil {
			t.Fatalf("%s\ncame back as %s, %v", drawn, got, err)
		}
	})
}

func FuzzReader(f *testing.F) {
	f.Add("a b c\n1 x | o\n-+-\n\n[[\"x\", None],\n'o']]\n❌⭕⬜\nxo.\n...")
	f.Fuzz(func(t *testing.T, pasted string) {
		if got := read(pasted); strings.ContainsFunc(got, unicode.IsControl) {
			t.Errorf("%q", got)
		}
	})
}

func TestASpreadsheetsEmptyCellsMakeNoLargerBoard(t *testing.T) {
	for _, typed := range []string{"X,O,,\n,X,,\n,,O,\n", "X\tO\t\n\tX\t\n\t\tO\n\t\t\n\t\t\n"} {
		if position, err := One(typed); err == nil {
			t.Errorf("%q is read as %s", typed, position)
		}
	}
}

func TestBoardsAreFoundInAProgramsOutput(t *testing.T) {
	const ruled, padded = " X |   |\n---+---+---\n   |   |\n---+---+---\n   |   | O\n", "   |   |\n"
	for printed, want := range map[string]string{
		ruled + ruled + "Your move:":                      "x../.../..o x../.../..o",
		"1|2|3\n4|5|6\n7|8|9\n" + ruled + "0 0 1":         "x../.../..o",
		"x - -\n- - -\n- - -\nx - -\n- o -\n- - -\nScore": "x../.../... x../.o./...",
		padded + padded + padded + "-----------\n" + padded + padded + padded + "-----------\n" +
			padded + " X |   |\n" + padded: ".../.../x..",
	} {
		if got := strings.Join(Find(strings.Split(printed, "\n")), " "); got != want {
			t.Errorf("%s\ngives %s", printed, got)
		}
	}
}
