package e2e

import (
	"fmt"
	"os"
	"os/exec"
	"regexp"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"
)

// warned holds the tools whose lack the terminal has been told of.
var warned sync.Map

// tool returns the path of a program that a test needs, under any of its names. Without one the
// test is skipped, or in CI fails.
func tool(t testing.TB, names ...string) string {
	t.Helper()
	if testing.Short() {
		t.Skip("starts", names[0])
	}
	for _, name := range names {
		for _, place := range []string{name, "/usr/sbin/" + name} {
			if path, err := exec.LookPath(place); err == nil {
				return path
			}
		}
	}
	lacks(t, strings.Join(names, " or "))
	return ""
}

func lacks(t testing.TB, name string) {
	t.Helper()
	if os.Getenv("TICTACTOE_NEED_TOOLS") != "" {
		t.Fatal(name, "is not installed")
	}
	message := "skipping the tests that need " + name + ", which is not installed"
	// go test ./... shows nothing from a package that passes, so tell the terminal itself.
	if _, told := warned.LoadOrStore(name, true); !told {
		if tty, err := os.OpenFile("/dev/tty", os.O_WRONLY, 0); err == nil {
			_, _ = fmt.Fprintln(tty, message)
			_ = tty.Close()
		}
	}
	t.Skip(message)
}

// background runs a tool until the test ends, and shows its output if the test fails.
func background(t *testing.T, home, path string, args ...string) *process {
	t.Helper()
	p := &process{t: t, cmd: exec.CommandContext(t.Context(), path, args...)}
	p.cmd.Env = os.Environ()
	for _, name := range []string{"HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME", "XDG_CACHE_HOME"} {
		p.cmd.Env = append(p.cmd.Env, name+"="+home)
	}
	p.cmd.Stdout, p.cmd.Stderr = p, p
	p.cmd.WaitDelay = 5 * time.Second
	p.cmd.Cancel = func() error { return p.cmd.Process.Signal(syscall.SIGTERM) }
	if err := p.cmd.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		_ = p.cmd.Wait()
		if t.Failed() {
			t.Log(&p.out)
		}
	})
	return p
}

var fenced = regexp.MustCompile("(?ms)^```(\\w+)\n(.*?)^```")

// fromTheManual returns the first example in a language on a page of the manual.
func fromTheManual(t *testing.T, name, language string, holding ...string) string {
	t.Helper()
	page, _ := os.ReadFile("../docs/" + name + ".md")
	for _, block := range fenced.FindAllStringSubmatch(string(page), -1) {
		if block[1] == language && strings.Contains(block[2], strings.Join(holding, "")) {
			return block[2]
		}
	}
	t.Fatal("the manual has no example in", language)
	return ""
}
