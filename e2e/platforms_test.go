package e2e

import (
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// An installation is a build for another platform, with a data folder of its own.
type installation struct {
	target
	t       *testing.T
	program string
	env     []string
}

func (b target) install(t *testing.T, env ...string) installation {
	t.Helper()
	program := filepath.Join(t.TempDir(), "tictactoe.exe")
	b.run(t, "build", "-ldflags=-w", "-o", program, module+"cmd/tictactoe")
	return installation{b, t, program, slices.Concat(os.Environ(), env, []string{"TICTACTOE_HOME=" + t.TempDir()})}
}

func (i installation) start(args ...string) *process {
	i.t.Helper()
	cmd := exec.CommandContext(i.t.Context(), i.runner[0], append([]string{i.program}, args...)...)
	cmd.Env = i.env
	cmd.WaitDelay = patience / 30 // Wine's own services keep the output open
	return launch(i.t, cmd)
}

// buildBot builds the test bot at a path, for the same platform.
func (i installation) buildBot(path string) {
	i.t.Helper()
	i.run(i.t, "build", "-o", path, "./testdata/bot")
}

// playsSavesAndServes plays a piped game, leaves one and resumes it, and serves one to two guests of the usual build.
func (i installation) playsSavesAndServes() {
	i.t.Helper()
	whole := i.start()
	whole.say("Ann", "Bob", "1", "4", "2", "5", "3")
	whole.wins("Ann")

	begun := i.start("-x", "Zoë", "-o", "Bob", "--save")
	begun.say("1", "4", "2", "5", "quit")
	_ = begun.cmd.Wait() // the next step tells
	resumed := i.start("resume")
	resumed.say("3")
	resumed.wins("Zoë")

	x := start(i.t, i.t.TempDir(), "join", i.start("serve", anyPort).url(), "-x", "Cy")
	o := start(i.t, i.t.TempDir(), "join", x.url(), "-o", "Di")
	x.say("1", "2", "9")
	o.say("4", "5", "6")
	x.wins("Di")
	o.wins("Di")
}

func TestOnArm(t *testing.T) {
	t.Parallel()
	ttt := arm(t).install(t)
	ttt.playsSavesAndServes()

	bot := filepath.Join(t.TempDir(), "bot")
	ttt.buildBot(bot)
	ttt.start("audit", "program:"+ttt.runner[0]+" "+bot+" first", "--time=20s").see("can be beaten")
	ttt.start("-x", "computer:perfect", "-o", "Bob", "--variant=ultimate", "--time=100ms").see("Bob please select")
}

func TestOnWindows(t *testing.T) {
	t.Parallel()
	windows := target{runner: []string{tool(t, "/usr/lib/wine/wine64", "wine64")}, env: []string{"GOOS=windows"}}
	drive, env := newWinePrefix(t, windows.runner[0])
	ttt := windows.install(t, env...)
	ttt.playsSavesAndServes()

	folder := filepath.Join(drive, "O'Brien")
	ttt.buildBot(filepath.Join(folder, "bot.exe"))
	ttt.buildBot(filepath.Join(folder, "my bot.exe"))
	_ = os.WriteFile(filepath.Join(folder, "bot.py"), []byte("print(1)\n"), 0o600)
	for command, want := range map[string]string{
		`C:\O'Brien\bot.exe first`:      "can be beaten",
		`'C:\O'Brien\my bot.exe' first`: "can be beaten",
		`C:\O'Brien\bot.py`:             "Windows runs no script by itself",
	} {
		ttt.start("audit", "program:"+command, "--time=20s").see(want)
	}
}

// newWinePrefix sets up an empty Windows. It returns the folder of its drive C, and the settings that choose it.
func newWinePrefix(t *testing.T, wine string) (drive string, env []string) {
	t.Helper()
	prefix := t.TempDir()
	env = []string{"WINEPREFIX=" + prefix, "WINEDEBUG=-all", "WINEDLLOVERRIDES=mscoree,mshtml="}
	do := func(words ...string) error {
		cmd := exec.Command(words[0], words[1:]...) //nolint:noctx // the last runs when the test's context has ended
		cmd.Env = slices.Concat(os.Environ(), env)
		return cmd.Run()
	}
	server := tool(t, filepath.Join(filepath.Dir(wine), "wineserver64"), "wineserver")
	t.Cleanup(func() {
		_ = do(server, "--kill")
		_ = do(server, "--wait")
	})
	if err := do(server, "--persistent"); err != nil {
		t.Fatal(err)
	}
	if err := do(wine, "wineboot", "--init"); err != nil {
		t.Fatal(err)
	}

	// Go asks this library for random numbers, and Wine 8 lacks it. Its one function has a twin in another.
	drive = filepath.Join(prefix, "drive_c")
	library := filepath.Join(drive, "windows", "system32", "bcryptprimitives.dll")
	exports := filepath.Join(prefix, "exports.def")
	lines := []string{"LIBRARY bcryptprimitives.dll", "EXPORTS", "ProcessPrng = advapi32.SystemFunction036", ""}
	_ = os.WriteFile(exports, []byte(strings.Join(lines, "\n")), 0o600)
	if err := do(tool(t, "ld"), "-m", "i386pep", "--shared", "-e", "0", "-o", library, exports); err != nil {
		t.Fatal(err)
	}
	return drive, env
}
