package study

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"sync"
	"testing"
	"time"

	"tictactoe.example/ttt.git/engine"
	"tictactoe.example/ttt.git/game"
	"tictactoe.example/ttt.git/internal/learn/coach"
	"tictactoe.example/ttt.git/internal/show/words"
)

// longGame returns a game of at least 40 moves between two middling players.
func longGame(b *testing.B, rules game.Rules) (g game.Game) {
	for e := engine.New(engine.Options{Memory: 1 << 20}); g.Ply() < 40; {
		for g = game.NewGame(rules.Start()); g.Status() == game.Ongoing; {
			move, _ := e.ChooseRated(b.Context(), g.Position(), 1300)
			g, _ = g.Play(move.Cell)
		}
	}
	return g
}

// BenchmarkFirstLines gives the wait for the first lines after each step through a game, while the same coach reviews
// it, as in full screen.
func BenchmarkFirstLines(b *testing.B) {
	five, _ := game.NewRules(15, 15, 5, false)
	for _, rules := range []game.Rules{game.Variants()[0], five} {
		b.Run(rules.String(), func(b *testing.B) {
			board := NewBoard(Of(game.Record{Game: longGame(b, rules)}))
			c := coach.New(coach.Config{})
			var reviewing sync.WaitGroup
			reviewing.Go(func() { _ = slices.Collect(c.Review(b.Context(), board.Record)) })
			var slowest time.Duration
			for began := time.Now(); board.Do(Command{Verb: Next}) == nil; began = time.Now() {
				board.View(words.Naming{})
				c.Look(b.Context(), board.Game().Position(), 0)
				slowest = max(slowest, time.Since(began))
			}
			reviewing.Wait()
			b.ReportMetric(float64(slowest.Milliseconds()), "ms-slowest")
		})
	}
}

// BenchmarkStep steps to and fro in trees of two sizes, from the same game.
func BenchmarkStep(b *testing.B) {
	five, _ := game.NewRules(15, 15, 5, false)
	record := game.Record{Game: longGame(b, five)}
	for _, moves := range []int{100, 10_000} {
		chance := rand.New(rand.NewPCG(1, 2))
		board := NewBoard(Of(record))
		for record.Game.Ply()+board.Changes < moves {
			_ = board.Do(Command{Verb: InGame, N: chance.IntN(record.Game.Ply())})
			line := anyMoves(chance, board.Game(), 20).Moves()[board.Game().Ply():]
			_ = board.Do(Command{Verb: Play, Cells: line})
		}
		b.Run(fmt.Sprint(moves), func(b *testing.B) {
			_ = board.Do(Command{Verb: InGame, N: 20})
			for i := 0; b.Loop(); i++ {
				_ = board.Do(Command{Verb: []Verb{Next, Back}[i%2]})
				board.View(words.Naming{})
			}
		})
	}
}
