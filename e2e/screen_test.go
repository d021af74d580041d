//go:build unix

package e2e

import (
	"fmt"
	"strings"
	"syscall"
	"testing"
	"unicode"

	"github.com/charmbracelet/x/ansi"
	xterm "golang.org/x/term"
)

const up, down, right, left, enter = "\x1b[A", "\x1b[B", "\x1b[C", "\x1b[D", "\r"

func ctrl(letter string) string { return string(letter[0] & 0x1f) }

func annAndBob(t *testing.T, width, height int, args ...string) *terminal {
	t.Helper()
	term := openTerminal(t, width, height, command(t, t.TempDir(), append(args, "-x", "Ann", "-o", "Bob")...))
	term.see("is to move")
	return term
}

// click presses the mouse on the first place where the screen shows text.
func (term *terminal) click(text string) {
	term.t.Helper()
	term.see(text)
	before, _, _ := strings.Cut(term.text(), text)
	onItsLine := before[strings.LastIndex(before, "\n")+1:]
	x := ansi.StringWidth(onItsLine) + ansi.StringWidth(text)
	y := strings.Count(before, "\n") + 1
	term.press(fmt.Sprintf("\x1b[<0;%d;%dM\x1b[<0;%d;%dm", x, y, x, y))
}

// isRestored checks that the program gave the terminal back as it found it.
func (term *terminal) isRestored() {
	term.t.Helper()
	eventually(term.t, func() error {
		term.mu.Lock()
		defer term.mu.Unlock()
		alternate := term.screen.IsAltScreen()
		hidden := term.screen.CursorHidden()
		mouse := term.modes[ansi.ModeMouseButtonEvent] || term.modes[ansi.ModeMouseExtSgr]
		if alternate || hidden || mouse {
			return fmt.Errorf("alternate screen %v, cursor hidden %v, modes %v", alternate, hidden, term.modes)
		}
		return nil
	})
	if now, err := xterm.GetState(int(term.pty.Fd())); err != nil || *now != term.found {
		term.t.Errorf("the terminal's settings were changed: %v", err)
	}
}

func TestAGameByDigitsIsTwoKeysAway(t *testing.T) {
	t.Parallel()
	term := openTerminal(t, 80, 24, command(t, t.TempDir()))
	term.see("Welcome")
	term.press(enter + "1")
	term.see("Player 1 played 1")
	term.press("1")
	term.see("That tile is taken")
	term.press("4253")
	term.see("Player 1 wins!")
	term.press("q")
	term.exits(0)
	term.isRestored()
	term.see("x | x | x\n- + - + -\no | o | 6", "Player 1 wins!")
}

func TestAGameByArrows(t *testing.T) {
	t.Parallel()
	term := annAndBob(t, 80, 24, "--board", "20x20")
	for range 4 {
		term.press(enter + down + " " + up + right)
	}
	term.see("X X X X[", "O O O(O)")
	term.press(up + left + right + down + enter)
	term.see("Ann wins!", "Press ctrl+r for a rematch")
	term.press(ctrl("r"))
	term.see("X Bob", "Bob is to move")
}

func TestAGameByMouse(t *testing.T) {
	t.Parallel()
	term := openTerminal(t, 80, 24, command(t, t.TempDir(), "--keypad"))
	term.click("▸ Play")
	for _, tile := range []string{"7", "4", "8", "5"} {
		term.click("   " + tile)
		term.see("played " + tile)
	}
	term.click("   9")
	term.see("Player 1 wins!")
	term.press("q")
	term.see("x | x | x\n- + - + -\no | o | 6\n- + - + -\n1 | 2 | 3")
}

func TestTheStartScreen(t *testing.T) {
	t.Parallel()
	term := openTerminal(t, 80, 24, command(t, t.TempDir()))
	term.see("Welcome")
	term.press("Jo q 李x\x7f" + enter + right + down + left + down + right + up + up + up + up + up + right + up + enter)
	term.see("X Jo q 李", "O Computer (easy)", "6x5, 4 in a row loses")
}

func TestUndoAndQuitWhileTheComputerThinks(t *testing.T) {
	t.Parallel()
	cmd := command(t, t.TempDir(), "-x", "Ann", "-o", "computer:perfect", "--board", "15x15", "--time", "1h")
	term := openTerminal(t, 80, 24, cmd)
	term.see("Ann is to move")
	term.press(enter)
	term.see("is thinking", "[X]")
	term.press("u")
	term.see("Ann is to move", "[·]")
	term.press(right + enter)
	term.see("is thinking")
	term.press("q")
	term.exits(0)
	term.see(" 8 . . . . . . . . x . . . . . .", "Computer (perfect) is to move")
}

func TestHintResultsReviewAndRetry(t *testing.T) {
	t.Parallel()
	term := annAndBob(t, 80, 24)
	term.press("159e")
	term.see("L4", "it is a draw")
	term.press("e3t")
	term.see("Play 7: it blocks")
	term.press("7gg")
	term.see("Bob resigns")
	term.press("v")
	term.see("Move 4 of 5", "The game turned here. Mistake.")
	term.see("X wins in 3")
	term.press("f ")
	term.see("Variation, move 6")
	term.press("\x1b[Hm")
	term.see("Move 4 of 5", "Mistake.")
	term.press(enter)
	term.see("practice", "Bob is to move", "Ann played 9")
}

func TestAnEstimateOnABigBoard(t *testing.T) {
	t.Parallel()
	term := annAndBob(t, 80, 24, "--board", "15x15", "--moves", "h8 i9", "--time", "100ms")
	term.press(ctrl("e"))
	term.see("Estimate:", "Expected:", "1 looks best")
}

func TestALessonAndAPuzzleFromTheStartScreen(t *testing.T) {
	t.Parallel()
	home := t.TempDir()
	piped(t, home, "1\n5\n9\n3\nquit\n", "--save", "-x", "Ann", "-o", "Bob")
	term := openTerminal(t, 80, 24, command(t, home))
	term.click("Learn")
	term.click("5  Openings")
	term.see("A move is safe")
	term.press(enter)
	term.see("X opens in a corner")
	term.press("2")
	term.see("Not that one", "see why")
	term.press(enter)
	term.see("lost.", "move.") // single words, since the computer's replies move the line breaks
	for _, step := range []struct{ keys, shows string }{
		{enter, "Try again"},
		{"5", "Right!"},
		{enter, "the centre"},
		{"1", "Right!"},
		{enter, "edge"},
		{"5", "Right!"},
		{enter, "went first"},
		{"5", "Right!"},
		{enter, "X again"},
		{"5", "Remember"},
		{"\x1b", "5  Openings"},
		{"\x1b", "Puzzles"},
	} {
		term.press(step.keys)
		term.see(step.shows)
	}
	term.click("Puzzles")
	term.see("From one of your games", "Ann v Bob", "lose.")
	term.press("2")
	term.see("Solved!")
	if out := piped(t, home, "quit\n", "learn"); !strings.Contains(out, "Openings (done)") {
		t.Error(out)
	}
}

func TestADeadGameIsOfferedAsADraw(t *testing.T) {
	t.Parallel()
	term := annAndBob(t, 80, 24, "--from", "xoxo/xoxo/ox../..ox")
	term.see("No line can be made")
	term.press(ctrl("d"))
	term.see("It's a draw!")
}

func TestShrinkingAndGrowing(t *testing.T) {
	t.Parallel()
	term := annAndBob(t, 40, 14)
	term.press("5")
	term.see("Ann played 5")
	before := term.text()
	term.resize(10, 3)
	term.see("Too small", "40x14")
	term.resize(40, 14)
	term.see(before)
}

func TestEveryWayOutRestoresTheTerminal(t *testing.T) {
	t.Parallel()
	for name, leave := range map[string]func(*terminal){
		"Ctrl-C":  func(term *terminal) { term.press("\x03") },
		"SIGTERM": func(term *terminal) { _ = term.cmd.Process.Signal(syscall.SIGTERM) },
	} {
		t.Run(name, func(t *testing.T) {
			term := annAndBob(t, 80, 24)
			leave(term)
			term.exits(130)
			term.isRestored()
		})
	}
}

func TestSuspending(t *testing.T) {
	t.Parallel()
	cmd := command(t, t.TempDir())
	cmd.Path, cmd.Args = "/bin/sh", []string{"sh", "-mc", `"$0" -x Ann -o Bob; echo suspended; read line; fg`, binary}
	term := openTerminal(t, 80, 24, cmd)
	term.see("is to move")
	term.press(ctrl("z"))
	term.see("suspended")
	term.isRestored()
	term.press(enter)
	term.see("is to move")
	term.press("5")
	term.see("Ann played 5")
	term.press("q")
	term.exits(0)
}

func TestPlainTerminalsGetPlainCharacters(t *testing.T) {
	t.Parallel()
	cmd := command(t, t.TempDir())
	cmd.Env = append(cmd.Env, "LC_ALL=C", "NO_COLOR=1")
	term := openTerminal(t, 80, 24, cmd)
	beyondASCII := func(r rune) bool { return r > unicode.MaxASCII }
	term.see("quit")
	for _, step := range []struct{ keys, shows string }{
		{down, "Type a name"},
		{enter + "15", "played 5"},
		{"v", "Review"},
		{"v?", "How to play"},
	} {
		term.press(step.keys)
		term.see(step.shows)
		screen := term.styled()
		if strings.ContainsFunc(screen, beyondASCII) || strings.Contains(screen, "38;5") {
			t.Errorf("%q", screen)
		}
	}
}

func TestTheStartScreenRemembersAndResumes(t *testing.T) {
	t.Parallel()
	home := t.TempDir()
	piped(t, home, "5\n1\nquit\n", "--save", "-x", "Ann", "-o", "Bob")
	piped(t, home, "a1\nresign\n", "--save", "-x", "Cy", "-o", "Di", "--board", "4x4")

	term := openTerminal(t, 80, 24, command(t, home))
	term.see("Cy", "4x4, 4 in a row", "Press ctrl+r to resume Ann v Bob")
	term.press(ctrl("r"))
	term.see("Ann is to move", "Bob played 1")
	term.press("9n" + ctrl("g"))
	term.see("▸ Ann v Bob", "Cy v Di")
	term.press(down + enter)
	term.see("Review", "Cy (X): 0 mistakes")
}

func TestALessonLeadsToAGameThatShowsInTheProgress(t *testing.T) {
	t.Parallel()
	home := t.TempDir()
	term := openTerminal(t, 80, 24, command(t, home, "learn", "vanishing"))
	for _, step := range []struct{ shows, keys string }{
		{"Oldest first", "9"}, {"Right!", enter}, {"real", "7"}, {"Right!", enter}, {"vanishes too", "1"},
		{"play vanishing", enter}, {"Computer (600)", "gg"}, {"Your first rating", "n"}, {"Computer (auto)", "\x10"},
	} {
		term.see(step.shows)
		term.press(step.keys)
	}
	term.see("1 of 9", "Player 1: Vanishing", "after 1 game", "600 easy")
	openTerminal(t, 80, 24, command(t, home, "scores")).see("Player 1: Vanishing. Rating", "Lessons: 1 of 9.")
}
