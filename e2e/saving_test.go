package e2e

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"math/rand/v2"
	"strings"
	"sync"
	"testing"
	"time"
)

func TestAKillLosesNoShownMove(t *testing.T) {
	t.Parallel()
	var moves strings.Builder // no row or column fills, so nobody wins
	for tile := range 200 {
		fmt.Fprintln(&moves, tile+1)
	}
	chance := rand.New(rand.NewPCG(1, 1))
	kills := 60
	if testing.Short() {
		kills = 5
	}
	for range kills {
		home := t.TempDir()
		cmd := command(t, home, "--save", "-x", "Ann", "-o", "Bob", "--board", "20x20", "--line", "20")
		cmd.Stdin = strings.NewReader(moves.String())
		out, _ := cmd.StdoutPipe()
		if err := cmd.Start(); err != nil {
			t.Fatal(err)
		}
		shown := -1 // the empty board is not a move
		killAt := 1 + chance.IntN(10)
		for lines := bufio.NewScanner(out); lines.Scan(); {
			if !strings.HasPrefix(lines.Text(), "   a b c") {
				continue
			}
			shown++
			if shown == killAt {
				time.Sleep(time.Duration(chance.IntN(3000)) * time.Microsecond)
				_ = cmd.Process.Kill()
			}
		}
		_ = cmd.Wait()

		resumed := piped(t, home, "quit\n", "resume")
		kept := strings.Count(resumed, " x") + strings.Count(resumed, " o") - 1 // less the label of column o
		if kept != shown && kept != shown+1 {
			t.Fatalf("%d moves were shown, and %d kept:\n%s", shown, kept, resumed)
		}
	}
}

func TestThirtyProgramsAtOnce(t *testing.T) {
	t.Parallel()
	home := t.TempDir()
	var programs sync.WaitGroup
	var inputs []io.WriteCloser
	for range 30 {
		cmd := command(t, home, "--save", "-x", "Ann", "-o", "Bob")
		in, _ := cmd.StdinPipe()
		if err := cmd.Start(); err != nil {
			t.Fatal(err)
		}
		inputs = append(inputs, in)
		programs.Go(func() { _ = cmd.Wait() })
	}
	for _, in := range inputs {
		_, _ = io.WriteString(in, "1\n4\n2\n5\n3\n")
	}
	programs.Wait()
	var first struct{ Wins int }
	scores := piped(t, home, "", "scores", "--json")
	err := json.NewDecoder(strings.NewReader(scores)).Decode(&first)
	if first.Wins != 30 {
		t.Errorf("%d wins, %v", first.Wins, err)
	}
}
