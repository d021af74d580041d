package match

import (
	"context"
	"sync"
	"time"

	"tictactoe.example/ttt.git/engine"
	"tictactoe.example/ttt.git/game"
)

// A Computer makes the moves for the seats that the computer holds. It is safe for
// concurrent use, and thinks about one move at a time.
type Computer struct {
	time time.Duration

	mu     sync.Mutex
	engine *engine.Engine
}

// Options configure the computer's engine.
type Options = engine.Options

// NewComputer returns a computer that takes at most the given time for a move.
func NewComputer(options Options, perMove time.Duration) *Computer {
	return &Computer{engine: engine.New(options), time: perMove}
}

// ComputersTurn reports whether the game waits for the computer's move.
func (s State) ComputersTurn() bool { return !s.Over() && s.Player(s.Turn()).IsComputer() }

// Move returns the computer's move in s, where it is the computer's turn. unsure
// reports that the perfect level could not solve the position. It fails only if
// ctx is cancelled.
func (c *Computer) Move(ctx context.Context, s State) (cell game.Cell, unsure bool, err error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	ctx, cancel := context.WithTimeout(ctx, c.time)
	defer cancel()
	level := s.Player(s.Turn()).level
	move, err := c.engine.Choose(ctx, s.Position(), level)
	return move.Cell, level == engine.Perfect && move.Result == engine.Unknown, err
}
