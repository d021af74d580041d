//go:build unix

package e2e

import (
	"fmt"
	"strings"
	"testing"
)

func TestAnyNameCanBeTypedOnTheStartScreen(t *testing.T) {
	t.Parallel()
	for keys, name := range map[string]string{
		"quinn":                   "quinn",
		"rosa":                    "rosa",
		"greg":                    "greg",
		"\x1b[200~Zoë Q\x1b[201~": "Zoë Q",
		up + "hank?":              "hank?",
		"йцук":                    "йцук",
		"ann\be\b\bl":             "al",
	} {
		term := openTerminal(t, 80, 24, command(t, t.TempDir()))
		term.see("Welcome")
		term.press(keys + "\n" + "Bo\r\n")
		term.see(name+" is to move", "O Bo")
	}
}

func TestACellCanBeTypedOnEveryBoard(t *testing.T) {
	t.Parallel()
	for flags, cells := range map[string]string{
		"--board 15":         "h8 g8 n7 D1 e15",
		"--board 20":         "q20 t1 r9",
		"--board 3":          "b2 C3",
		"--variant ultimate": "e5 d4 b2 e4 e1 f2 g4",
	} {
		term := annAndBob(t, 100, 30, strings.Fields(flags)...)
		for i, cell := range strings.Fields(cells) {
			term.press(cell[:1])
			term.see(strings.ToLower(cell[:1]) + "_")
			term.press(cell[1:])
			term.see(strings.ToLower(cell) + "_")
			term.press(enter)
			term.see(fmt.Sprintf(" %d. ", i+1), []string{"Bob", "Ann"}[i%2]+" is to move")
		}
		term.press(ctrl("q"))
		term.exits(0)
		if flags == "--board 15" {
			term.see(" 7 . . . . . . . . . . . . . x .", " 8 . . . . . . o x . ")
		}
	}
}

func TestTypingIsMendedPastedAndSteered(t *testing.T) {
	t.Parallel()
	term := annAndBob(t, 80, 24, "--board", "15x15")
	for _, step := range []struct{ keys, shows string }{
		{"h99" + enter, "There is no tile h99"},
		{"p8" + enter, "There is no tile p8"},
		{"88" + enter, "A cell begins with"},
		{"hint" + enter, `"hint" is not a tile`},
		{"h9\b8\n", "Ann played h8"},
		{"\x1b[200~ G7\n\x1b[201~" + enter, "Bob played g7"},
		{"\x1b[H" + enter, "Ann played a7"},
		{"\x1b[F" + enter, "Bob played o7"},
		{"g", "did you mean ctrl+g?"},
		{ctrl("g") + ctrl("g"), "Ann resigns"},
	} {
		term.press(step.keys)
		term.see(step.shows)
	}
	term.see(" 1. h8", " 4. o7")
}

func TestEnterAfterADigitIsNoSecondMove(t *testing.T) {
	t.Parallel()
	term := annAndBob(t, 80, 24, "--variant", "ultimate")
	term.press("5/3" + enter + "1" + enter + "u")
	term.see("Ann played f4", "Bob is to move")
}

func TestQuittingOnACyrillicLayout(t *testing.T) {
	t.Parallel()
	for keys, status := range map[string]int{
		"й":                0,
		"Й":                0,
		"\x1b[1081u":       0,
		"\x1b[1089;5u":     130,
		"\x1b[1089::99;5u": 130,
		"\x1b[968::99;5u":  130,
	} {
		term := annAndBob(t, 80, 24)
		term.press(keys)
		term.exits(status)
	}
}

func TestCtrlZWithNoJobControl(t *testing.T) {
	t.Parallel()
	for _, script := range []string{
		`exec "$0" -x Ann -o Bob`,
		`"$0" -x Ann -o Bob; true`,
		`("$0" -x Ann -o Bob; true); true`,
	} {
		cmd := command(t, t.TempDir())
		cmd.Path, cmd.Args = "/bin/sh", []string{"sh", "-c", script, binary}
		term := openTerminal(t, 80, 24, cmd)
		term.see("is to move")
		term.press(ctrl("z") + "5")
		term.see("Ann played 5")
		term.press("q")
		term.exits(0)
	}
}

func TestYourGamesInTheGameWithHelpOnEveryScreen(t *testing.T) {
	t.Parallel()
	home := t.TempDir()
	piped(t, home, "resign\n", "--save", "-x", "Cy", "-o", "Di")
	piped(t, home, "1\n4\n2\n5\n3\n", "--save", "-x", "Ann", "-o", "Bob")
	term := openTerminal(t, 80, 24, command(t, home))
	for _, screen := range []struct{ keys, shows, help string }{
		{"", "Welcome", "your games, and the standings"},
		{right + enter, "Openings", "your progress is kept"},
		{enter, "Lesson 1", "see the answer"},
		{"\x1b[27u\x1b[27u" + ctrl("g"), "Di won", "at the second press"},
		{"s", "Wins  Draws", "Each game has its own"},
		{"s", "Ann won", "at the second press"},
		{"d", "Press d again", "at the second press"},
		{"d", "Saved games  1", "at the second press"},
		{enter, "Cy resigns", "a hint, with its reason"},
		{"r5v", "no costly", "the next costly move"},
	} {
		term.press(screen.keys)
		term.see(screen.shows)
		term.press("?")
		term.see(screen.help)
		term.press("?")
		term.see(screen.shows)
	}
	if games := piped(t, home, "", "games"); strings.Contains(games, "Ann") {
		t.Error(games)
	}
}

func TestAPasteThatIsNoCellIsRefused(t *testing.T) {
	t.Parallel()
	term := annAndBob(t, 80, 24, "--board", "15x15")
	term.press("\x1b[200~a1 b2 c3\x1b[201~" + enter)
	term.see(`"a1 b2 c3" is not a tile`, "Ann is to move")
}

func TestEscBringsBackANameThatWasTypedOver(t *testing.T) {
	t.Parallel()
	term := openTerminal(t, 80, 24, command(t, t.TempDir(), "-x", "Mia"))
	term.see("Mia")
	term.press("Quentin")
	term.see("Quentin")
	term.press("\x1b")
	term.see("Mia")
}
