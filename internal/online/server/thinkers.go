package server

import (
	"context"
	"math/rand/v2"
	"time"

	"tictactoe.example/ttt.git/engine"
	"tictactoe.example/ttt.git/game"
	"tictactoe.example/ttt.git/internal/play/match"
)

const (
	thinkerMemory = 16 << 20
	moveTime      = time.Second
)

// thinkers holds the computers that are free. To hold one is the right to run a search.
type thinkers chan match.Movers

func newThinkers(n int) thinkers {
	free := make(thinkers, n)
	for range n {
		free <- match.Computer(engine.Options{Seed: rand.Uint64(), Memory: thinkerMemory}, moveTime)
	}
	return free
}

func (free thinkers) busy() bool { return len(free) == 0 }

// mover plays for p with the first computer that is free.
func (free thinkers) mover(p match.Player) match.Mover {
	return match.MoverFunc(func(ctx context.Context, g game.Game) (match.Answer, error) {
		select {
		case computer := <-free:
			defer func() { free <- computer }()
			return computer(p).Move(ctx, g)
		case <-ctx.Done():
			return match.Answer{}, ctx.Err()
		}
	})
}
