// Package coach puts the engine's findings into words: hints, the results of the
// moves, and reviews. It says only what was proven or can be read off the board.
package coach

import (
	"context"
	"sync"
	"time"

	"tictactoe.example/ttt.git/engine"
	"tictactoe.example/ttt.git/game"
	"tictactoe.example/ttt.git/internal/words"
)

// A Coach advises on positions. It is safe for concurrent use, and does one thing
// at a time.
type Coach struct {
	time   time.Duration
	keypad bool

	mu     sync.Mutex
	engine *engine.Engine
}

// New returns a coach that spends at most the given time on a position, and names
// cells as [words.Labels] do.
func New(options engine.Options, perPosition time.Duration, keypad bool) *Coach {
	return &Coach{engine: engine.New(options), time: perPosition, keypad: keypad}
}

// think runs work with the engine to itself, and with the time for one position.
func (c *Coach) think(ctx context.Context, work func(context.Context)) {
	c.mu.Lock()
	defer c.mu.Unlock()
	ctx, cancel := context.WithTimeout(ctx, c.time)
	defer cancel()
	work(ctx)
}

// Labels returns the names that the coach gives the cells of p.
func (c *Coach) Labels(p game.Position) words.Labels {
	return words.Labels{Rules: p.Rules(), Keypad: c.keypad}
}

// A Hint is a move with the reason for it.
type Hint struct {
	Cell game.Cell
	Text string
}

// Hint returns the best move that it finds. It fails if the game is over or ctx is
// cancelled.
func (c *Coach) Hint(ctx context.Context, p game.Position) (Hint, error) {
	var move engine.Move
	var err error
	c.think(ctx, func(ctx context.Context) { move, err = c.engine.Choose(ctx, p, engine.Perfect) })
	if err != nil {
		return Hint{}, err
	}
	l := c.Labels(p)
	does := deeds(p, move.Cell, l)
	text := "Play " + l.Name(move.Cell) + ": it "
	switch {
	case move.Result.Winner() == p.Turn().Other() && len(does) > 0:
		text += join(does) + ", though best play beats every move here."
	case move.Result.Winner() == p.Turn().Other():
		text += "is as good as any, since best play beats every move here."
	case move.Result == engine.Unknown && len(does) == 0:
		text += "looks strongest, though that is not proven."
	default:
		text += join(append(does, promise(p, move)...)) + "."
	}
	return Hint{move.Cell, text}, nil
}
