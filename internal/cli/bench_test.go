package cli

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"tictactoe.example/ttt.git/game"
)

// BenchmarkSavedGames times scores against reading the same files, and the start of a
// game against the same in an empty folder.
func BenchmarkSavedGames(b *testing.B) {
	for _, count := range []int{1000, 10_000} {
		home, empty := b.TempDir(), b.TempDir()
		dir := fill(b, home, count)
		b.Run(fmt.Sprint("scores/", count), func(b *testing.B) {
			race(b, "x-reading", func() { run(b, home, "", "scores") }, func() {
				entries, _ := os.ReadDir(dir)
				for _, entry := range entries {
					_, _ = os.ReadFile(filepath.Join(dir, entry.Name()))
				}
			})
		})
		start := func(home string) func() {
			return func() {
				run(b, home, "5\nquit\n", "--save", "-x", "Ann", "-o", "Bob").startScreen(game.Position{}, true)
			}
		}
		b.Run(fmt.Sprint("start/", count), func(b *testing.B) { race(b, "x-empty", start(home), start(empty)) })
	}
}

func fill(b *testing.B, home string, count int) (dir string) {
	dir = filepath.Join(home, "games")
	record, err := game.ParseRecord([]byte("1 2 3 5 4 6 8 7 9"), game.Rules{})
	if err == nil {
		err = os.Mkdir(dir, 0o700)
	}
	for i := 0; i < count && err == nil; i++ {
		record.X = fmt.Sprint("Player ", i%20)
		record.O = "computer:hard"
		record.Date = time.Unix(int64(1.8e9+i*7919%count), 0).UTC()
		err = os.WriteFile(filepath.Join(dir, fmt.Sprint(i, ".txt")), []byte(record.String()), 0o600)
	}
	if err != nil {
		b.Fatal(err)
	}
	return dir
}

func run(b *testing.B, home, input string, args ...string) *app {
	a := &app{
		stdin:   strings.NewReader(input),
		stdout:  io.Discard,
		stderr:  os.Stderr,
		environ: []string{"TICTACTOE_HOME=" + home},
	}
	if status := a.run(b.Context(), append([]string{"tictactoe"}, args...)); status != exitDone {
		b.Fatalf("exit status %d", status)
	}
	return a
}

func race(b *testing.B, unit string, ours, peer func()) {
	var spent [2]time.Duration
	for b.Loop() {
		for i, work := range []func(){ours, peer} {
			began := time.Now()
			work()
			spent[i] += time.Since(began)
		}
	}
	b.ReportMetric(spent[0].Seconds()*1000/float64(b.N), "ms")
	b.ReportMetric(spent[0].Seconds()/spent[1].Seconds(), unit)
}
