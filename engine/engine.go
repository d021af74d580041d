package engine

import (
	"context"
	"math/rand/v2"
	"time"

	"tictactoe.example/ttt.git/engine/internal/budget"
	"tictactoe.example/ttt.git/engine/internal/core"
	"tictactoe.example/ttt.git/engine/internal/table"
	"tictactoe.example/ttt.git/game"
)

const defaultMemory = 256 << 20

// Options configure an [Engine]. The zero value is ready to use.
type Options struct {
	// Seed decides all chance. The same seed and calls give the same moves,
	// wherever no deadline cuts a search short.
	Seed uint64
	// Memory is the most bytes for the engine's tables; 0 means 256 MiB. Small
	// boards use far less.
	Memory int
	// Nodes is the most positions that one call searches; 0 means no limit.
	// Unlike a deadline, it ends a search at the same point on every machine.
	Nodes int64
	// Threads is how many cores a long search uses; 0 means one. Each may search as many positions as
	// Nodes allows. With several, results are as sound, but a seed no longer repeats the moves.
	Threads int
	// Progress, if not nil, is called many times a second during a search, on the
	// caller's goroutine, with the nodes searched so far.
	Progress func(nodes int64)
}

// An Engine searches positions. It keeps what it learns for as long as the rules
// stay the same, so use one for a whole game. It is not safe for concurrent use.
type Engine struct {
	options Options
	chance  *rand.Rand
	memory  *table.Memory
	rules   game.Rules // of the core
	core    core.Core
	scratch *table.Memory // for levels by number
}

// New returns an engine. It takes memory only once it searches.
func New(options Options) *Engine {
	if options.Memory <= 0 {
		options.Memory = defaultMemory
	}
	return &Engine{
		options: options,
		chance:  rand.New(rand.NewPCG(options.Seed, 0)),
		memory:  table.NewMemory(options.Memory),
		scratch: table.NewMemory(scratchMemory),
	}
}

// limit gives a call that would never end by itself a second.
func (e *Engine) limit(ctx context.Context) (context.Context, context.CancelFunc) {
	if _, timed := ctx.Deadline(); timed || e.options.Nodes > 0 {
		return ctx, func() {}
	}
	return context.WithTimeout(ctx, time.Second)
}

// begin prepares a call on a game with the given rules.
func (e *Engine) begin(ctx context.Context, rules game.Rules) *call {
	if e.core == nil || e.rules != rules {
		e.memory.Reclaim()
		newCore := func() core.Core { return families[rules.Variant()].newCore(rules, e.memory) }
		e.rules = rules
		e.core = core.Team(e.options.Threads, newCore)
	}
	return &call{core: e.core, budget: budget.New(ctx, e.options.Nodes, e.options.Progress)}
}

// A call is the work for one call of an Engine's method.
type call struct {
	core   core.Core
	budget *budget.Budget
	chance *rand.Rand // only for choosing a move
}
