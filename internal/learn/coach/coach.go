// Package coach puts the engine's findings into words: hints, the results of the moves, and
// reviews. What it states is proven or can be read off the board; what it only estimates, it calls
// an estimate.
package coach

import (
	"context"
	"sync"
	"time"

	"tictactoe.example/ttt.git/engine"
	"tictactoe.example/ttt.git/game"
	"tictactoe.example/ttt.git/internal/show/words"
)

// Config configures a [Coach].
type Config struct {
	Engine engine.Options
	// Time is the most for a position. With 0 it is a second, and in a review a share of a few.
	Time     time.Duration
	Naming   words.Naming
	Notebook Notebook // nil to keep reviews in memory only
}

// A Coach advises on positions. It is safe for concurrent use, and does one thing
// at a time.
type Coach struct {
	config Config

	mu     sync.Mutex
	engine *engine.Engine

	reviewing sync.Mutex
	last      *review // so that a second look goes on from the first
}

// New returns a coach.
func New(config Config) *Coach { return &Coach{config: config, engine: engine.New(config.Engine)} }

// think runs work with the engine to itself, for at most some time.
func (c *Coach) think(ctx context.Context, limit time.Duration, work func(context.Context)) {
	c.mu.Lock()
	defer c.mu.Unlock()
	ctx, cancel := context.WithTimeout(ctx, limit)
	defer cancel()
	work(ctx)
}

func (c *Coach) perPosition() time.Duration {
	if c.config.Time == 0 {
		return time.Second
	}
	return c.config.Time
}

// Labels returns the names that the coach gives the cells of p.
func (c *Coach) Labels(p game.Position) words.Labels {
	return c.config.Naming.Labels(p.Rules())
}

// play makes a move that is known to be legal.
func play(p game.Position, c game.Cell) game.Position {
	next, _ := p.Play(c)
	return next
}
