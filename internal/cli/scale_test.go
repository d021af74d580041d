package cli

import (
	"context"
	"math/rand/v2"
	"runtime"
	"strings"
	"testing"
	"time"

	"tictactoe.example/ttt.git/game"
	"tictactoe.example/ttt.git/internal/learn/study"
	"tictactoe.example/ttt.git/internal/play/paste"
	"tictactoe.example/ttt.git/internal/play/setup"
)

// runs are what an input may be made of, each with what goes before it and after.
var runs = [][3]string{
	{"", "1", ""}, {"", "a", ""}, {"", "a1", ""}, {"", "1 ", ""}, {"", "1,", ""}, {"", "1. ", ""}, {"", " ", "5"},
	{"", "\n", "5"}, {"", "x", ""}, {"", "x ", ""}, {"", "{", ""}, {"", "{}", ""}, {"", "#", ""}, {"", "[", ""},
	{"", "[]", ""}, {"", "[a \"b\"]", ""}, {"", "\"", ""}, {"", "|", ""}, {"", "-", ""}, {"", "/", ""}, {"", "é", ""},
	{"", "\xff", ""}, {"", "A title\n", "5"}, {"", "x|o|.\n", ""}, {"", "---\n", ""}, {"", "['x',\n", ""},
	{"", "x o .\n\n", ""}, {"", "a b c\n", ""}, {"Piskvorky 15x15, 0:0, 0\n", "8,8,0\n", ""},
	{"Piskvorky 15x15, 0:0, 0\n-1\n", "a\n", ""}, {"(;", "(;", ""}, {"(;", ";", ")"}, {"(;", "(;B[aa])", ")"},
	{"(;", ";C[a]", ")"}, {"(;C[", "\\]", "])"}, {"(;", "XY[a]", ")"}, {"(;AB", "[aa:oo]", ")"}, {"", "(;B[aa])", ""},
	{"(;", ";B[]", ")"}, {"x|o\n", "x|", "\nx|o\n"},
}

var readers = map[string]func(text string){
	"record":   func(text string) { _, _ = game.ReadRecord([]byte(text), game.Rules{}, 1) },
	"position": func(text string) { _, _ = game.ParsePosition(text, 0, false) },
	"paste":    func(text string) { _, _ = paste.One(text) },
	"study": func(text string) {
		if s, err := study.Open([]byte(text), setup.Parts{}, 1); err == nil {
			s.SGF()
		}
	},
}

// cost returns the least time of some tries, and the bytes allocated. Both have a floor, below which a ratio is noise.
func cost(tries int, work func()) (seconds, bytes float64) {
	var before, after runtime.MemStats
	least := time.Hour
	for range tries {
		runtime.GC()
		runtime.ReadMemStats(&before)
		began := time.Now()
		work()
		least = min(least, time.Since(began))
		runtime.ReadMemStats(&after)
	}
	return max(least, 5*time.Millisecond).Seconds(), float64(max(after.TotalAlloc-before.TotalAlloc, 100<<10))
}

// BenchmarkTenfold gives the most that an input at the size limit costs, as a ratio to one of a tenth of that.
func BenchmarkTenfold(b *testing.B) {
	for name, read := range readers {
		b.Run(name, func(b *testing.B) {
			var worstTime, worstMemory, slowest float64
			for _, run := range runs {
				of := func(size int) string { return run[0] + strings.Repeat(run[1], size/len(run[1])) + run[2] }
				small, big := of(100_000), of(1_000_000)
				smallTime, smallMemory := cost(3, func() { read(small) })
				bigTime, bigMemory := cost(3, func() { read(big) })
				if bigTime > 15*smallTime || bigMemory > 15*smallMemory || bigTime > 2 {
					b.Logf("%q: %.3f and %.3f s; %.0f and %.0f bytes", run, smallTime, bigTime, smallMemory, bigMemory)
				}
				worstTime = max(worstTime, bigTime/smallTime)
				worstMemory = max(worstMemory, bigMemory/smallMemory)
				slowest = max(slowest, bigTime)
			}
			b.ReportMetric(worstTime, "x-time")
			b.ReportMetric(worstMemory, "x-memory")
			b.ReportMetric(slowest, "s-slowest")
		})
	}
	b.Run("review", func(b *testing.B) {
		home := b.TempDir()
		review := func(moves int) func() {
			record := endlessGame(b.Context(), moves).String()
			return func() { run(b, home, record, "review", "-", "--json") }
		}
		smallTime, smallMemory := cost(1, review(1000))
		bigTime, bigMemory := cost(1, review(10_000))
		b.ReportMetric(bigTime/smallTime, "x-time")
		b.ReportMetric(bigMemory/smallMemory, "x-memory")
		b.ReportMetric(bigTime, "s-slowest")
	})
}

// endlessGame returns a game of Vanishing that has not ended after that many moves.
func endlessGame(ctx context.Context, moves int) game.Record {
	chance := rand.New(rand.NewPCG(1, 2))
	g := game.NewGame(game.Variants()[2].Start())
	for try := 0; g.Ply() < moves && ctx.Err() == nil; try++ {
		legal := g.Position().LegalMoves()
		if next, _ := g.Play(legal[chance.IntN(len(legal))]); next.Status() == game.Ongoing {
			g = next
		} else if try%5 == 0 {
			g, _ = g.Undo()
		}
	}
	return game.Record{Game: g}
}
