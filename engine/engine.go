package engine

import (
	"context"
	"math/rand/v2"

	"tictactoe.example/ttt.git/engine/internal/budget"
	"tictactoe.example/ttt.git/engine/internal/grid"
	"tictactoe.example/ttt.git/engine/internal/minimax"
	"tictactoe.example/ttt.git/engine/internal/proof"
	"tictactoe.example/ttt.git/engine/internal/search"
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
	// Progress, if not nil, is called many times a second during a search, on the
	// caller's goroutine, with the nodes searched so far.
	Progress func(nodes int64)
}

// An Engine searches positions. It keeps what it learns for as long as the rules
// stay the same, so use one for a whole game. It is not safe for concurrent use.
type Engine struct {
	options Options
	chance  *rand.Rand
	tools   tools
}

// New returns an engine. It takes memory only once it searches.
func New(options Options) *Engine {
	if options.Memory <= 0 {
		options.Memory = defaultMemory
	}
	return &Engine{options: options, chance: rand.New(rand.NewPCG(options.Seed, 0))}
}

// begin prepares a call on a game with the given rules.
func (e *Engine) begin(ctx context.Context, rules game.Rules) *call {
	if e.tools.grid == nil || e.tools.grid.Rules != rules {
		e.tools = tools{grid: grid.New(rules), memory: e.options.Memory}
	}
	return &call{tools: &e.tools, budget: budget.New(ctx, e.options.Nodes, e.options.Progress)}
}

// A call is the work for one call of an Engine's method.
type call struct {
	*tools
	budget *budget.Budget
	chance *rand.Rand // only for choosing a move
}

// tools are the searches for one game, each made when first needed. Their shares
// of the memory leave an eighth for everything else.
type tools struct {
	grid     *grid.Grid
	memory   int
	solver   *minimax.Solver
	prover   *proof.Prover
	searcher *search.Searcher
}

func (t *tools) minimax() *minimax.Solver {
	if t.solver == nil {
		t.solver = minimax.New(t.grid.Rules, t.memory/4)
	}
	return t.solver
}

func (t *tools) proof() *proof.Prover {
	if t.prover == nil {
		t.prover = proof.New(t.grid.Rules, t.memory/2)
	}
	return t.prover
}

func (t *tools) search() *search.Searcher {
	if t.searcher == nil {
		t.searcher = search.New(t.grid.Rules, t.memory/8)
	}
	return t.searcher
}
