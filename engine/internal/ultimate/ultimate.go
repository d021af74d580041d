// Package ultimate is the core for Ultimate: an alpha-beta search on bitboards that estimates with
// a learned evaluation, and another that proves.
package ultimate

import (
	"math"
	"math/rand/v2"

	"tictactoe.example/ttt.git/engine/internal/budget"
	"tictactoe.example/ttt.git/engine/internal/core"
	"tictactoe.example/ttt.git/engine/internal/network"
	"tictactoe.example/ttt.git/engine/internal/table"
	"tictactoe.example/ttt.git/game"
)

// The reaches, in cells that can still be played.
const (
	smallEnd  = 16
	provedEnd = 28
)

// distanceNodes is the effort to find a distance with more than smallEnd cells left.
const distanceNodes = 100_000

// Core is the [core.Core] for Ultimate.
type Core struct {
	*tables
	majority bool
	guesses  *table.Table[guess]
	recent   recentGuesses
	errors   errorTable
	facts    *table.Table[fact]
	history  [2][256]int32 // by side and move: how often it has been good lately
	stack    []candidate   // shared by the nodes on the current path
	budget   *budget.Budget

	net            *network.Network
	sums           []network.Sums       // by ply, along the current path
	added, removed [128]network.Feature // room for a change
}

// New returns the core. With majority, a game with no row goes to whoever won more boards.
func New(majority bool, memory *table.Memory) *Core {
	net := trained()
	return &Core{
		tables: sharedTables(), majority: majority, net: net, sums: net.NewSums(blank + 1),
		guesses: table.Of[guess](memory, 1.0/8, 81), facts: table.Of[fact](memory, 1.0/4, 81),
	}
}

// Glance implements [core.Core]. A beginner likes to win and to build in the small board at hand.
// One who watches both sides also sees what the move leaves the opponent.
func (u *Core) Glance(p game.Position) core.Glance {
	b, g := load(p), core.LookAhead(p)
	g.Builds = func(c game.Cell) float64 {
		m, next := moveOf(c), b
		u.play(&next, m)
		was, now := u.small(&b, m.board()).need[b.turn()], u.small(&next, m.board()).need[b.turn()]
		if now < was {
			return 1 + 2/float64(1+2*now)
		}
		return 1
	}
	g.Matters = func(c game.Cell) float64 {
		m := moveOf(c)
		tiles := u.tilesOf(&b, m.board())
		return math.Exp(float64(plainTaste.appeal(&tiles, m.tile())) / 3000)
	}
	return g
}

// Reach implements [core.Core].
func (u *Core) Reach(p game.Position) core.Reach {
	switch b := load(p); {
	case b.open() <= smallEnd:
		return core.Small
	case b.open() <= provedEnd:
		return core.Within
	}
	return core.Beyond
}

// Prove implements [core.Core]. Far from the end, only a short win is likely to be found.
func (u *Core) Prove(p game.Position, spend *budget.Budget) (found core.Proof) {
	b := load(p)
	u.budget = spend
	if b.open() > smallEnd {
		spend.Share(0.3, func() { spend.Within(distanceNodes, func() { found = u.shortest(&b) }) })
	}
	if found.Known {
		return found
	}
	return u.result(&b)
}

// Measure implements [core.Core].
func (u *Core) Measure(p game.Position, win core.Proof, spend *budget.Budget) core.Proof {
	b := load(p)
	shortest := func() {
		if exact := u.shortest(&b); exact.Known {
			win = exact
		}
	}
	u.budget = spend
	switch {
	case win.Plies > 0:
	case b.open() <= smallEnd:
		shortest()
	default:
		spend.Within(distanceNodes, shortest)
	}
	return win
}

// ForcedWin implements [core.Core].
func (u *Core) ForcedWin(p game.Position, spend *budget.Budget) core.Proof {
	b := load(p)
	u.budget = spend
	if found := u.shortest(&b); found.Winner == p.Turn() {
		return found
	}
	return core.Proof{}
}

// LosesWithin implements [core.Core].
func (u *Core) LosesWithin(p game.Position, plies int, spend *budget.Budget) bool {
	b := load(p)
	score := won - int(b.ply) - min(plies, b.open())
	u.budget = spend
	return u.solve(&b, -score, 1-score) <= -score
}

// Search implements [core.Core].
func (u *Core) Search(p game.Position, cells []game.Cell, chance *rand.Rand, spend *budget.Budget) core.Guess {
	b, moves := load(p), make([]rootMove, len(cells))
	for i, c := range cells {
		moves[i] = rootMove{moveOf(c), chance.IntN(whim(p.Ply()) + 1)}
	}
	u.budget = spend
	score := u.deepen(&b, moves)
	return core.Guess{Line: u.line(b, moves[0].move), Share: core.Share(score, scale)}
}

// scale is as for [core.Share]. Training games have moves by chance, which flatten the scores.
const scale = 74

// line returns a move and the play that the table expects after it.
func (u *Core) line(b board, m move) (cells []game.Cell) {
	for b.allows(m) {
		cells = append(cells, m.cell())
		u.play(&b, m)
		entry, known := u.recall(b.key(), sharedDepth)
		if _, over := u.ended(&b); over || !known {
			break
		}
		m = entry.best
	}
	return cells
}

// whim is the most by which a move may be worse than the best, and still be played. In the opening
// many moves are about as good, and choosing among them keeps a memorised game from winning twice.
func whim(ply int) int { return max(1, 12-ply) }
