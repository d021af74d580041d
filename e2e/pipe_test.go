package e2e

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

// piped runs the program to a successful end, and returns what it printed.
func piped(t testing.TB, home, input string, args ...string) string {
	t.Helper()
	cmd := command(t, home, args...)
	cmd.Stdin = strings.NewReader(input)
	out, err := cmd.CombinedOutput()
	if err != nil {
		t.Errorf("%v: %v\n%s", args, err, out)
	}
	return string(out)
}

func TestFloodsOfBadInputCostNoTurn(t *testing.T) {
	t.Parallel()
	long := strings.Repeat("5", 8<<20) + "\n"
	out := piped(t, t.TempDir(), long+"Ann\nBob\n"+long+strings.Repeat("no\n", 20000)+"1\n4\n2\n5\n3")
	for text, want := range map[string]int{
		"A name has at most 40": 1, "longer than 4 KiB": 1, "is not a tile": 20000, "Congratulations Ann": 1,
	} {
		if got := strings.Count(out, text); got != want {
			t.Errorf("%q came %d times, want %d", text, got, want)
		}
	}
}

// BenchmarkPipedGame times a whole game against an empty Go program, in turns.
func BenchmarkPipedGame(b *testing.B) {
	dir := b.TempDir()
	empty, source := filepath.Join(dir, "empty"+filepath.Ext(binary)), filepath.Join(dir, "empty.go")
	if err := os.WriteFile(source, []byte("package main\nfunc main() {}\n"), 0o600); err != nil {
		b.Fatal(err)
	}
	if err := build(empty, source); err != nil {
		b.Fatal(err)
	}
	var spent [2]time.Duration
	for b.Loop() {
		for i, program := range []string{binary, empty} {
			cmd := exec.CommandContext(b.Context(), program)
			cmd.Stdin = strings.NewReader("Ann\nBob\n1\n2\n3\n5\n4\n6\n8\n7\n9\n")
			start := time.Now()
			if _, err := cmd.Output(); err != nil {
				b.Fatal(err)
			}
			spent[i] += time.Since(start)
		}
	}
	b.ReportMetric(spent[0].Seconds()*1000/float64(b.N), "ms/game")
	b.ReportMetric(spent[0].Seconds()/spent[1].Seconds(), "x-empty")
}

// Gomoku boards start a program with such a name, and give it no arguments.
func TestUnderAPbrainNameItIsTheEngine(t *testing.T) {
	t.Parallel()
	brain := filepath.Join(filepath.Dir(binary), "pbrain-"+filepath.Base(binary))
	if err := os.Link(binary, brain); err != nil {
		t.Fatal(err)
	}
	defer os.Remove(brain)
	cmd := exec.CommandContext(t.Context(), brain)
	cmd.Stdin = strings.NewReader("START 9\nINFO timeout_turn 5\nBEGIN\nEND\n")
	out, _ := cmd.Output()
	matches(t, string(out), `^OK\n\d,\d\n$`)
}
