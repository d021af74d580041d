package puzzle

import (
	"context"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"

	"tictactoe.example/ttt.git/engine"
	"tictactoe.example/ttt.git/game"
)

// Effort is counted in cells: of each position that is scouted, and more for a proof or a game.
const (
	fairEffort = 9000 // after which the nearest level will do
	mostEffort = 20 * fairEffort
	// lastMoves is how far from its end a game is scouted.
	lastMoves = 12
)

// repeatPenalty counts a puzzle that was given before as further from the level than any new one.
const repeatPenalty = 100

// A Maker finds puzzles: fresh ones in games between the computer's weaker levels, and a player's own mistakes.
type Maker struct {
	Progress func(nodes int64) // as in [engine.Options]

	chance *rand.Rand
	given  map[Key]bool
}

// NewMaker returns a maker. The same seed and calls give the same puzzles.
func NewMaker(seed uint64) *Maker {
	m := &Maker{given: map[Key]bool{}}
	m.seed(seed)
	return m
}

func (m *Maker) seed(seed uint64) { m.chance = rand.New(rand.NewPCG(seed, 0)) }

// Avoid counts a position as given already.
func (m *Maker) Avoid(key Key) { m.given[key] = true }

// Fresh returns a puzzle as near a [Puzzle.Level] as a moment's search finds, and one that it has
// not given before if it can. It fails if ctx ends, or if the game seems to have none.
func (m *Maker) Fresh(ctx context.Context, rules game.Rules, level int) (Puzzle, error) {
	found, err := m.search(ctx, rules, wish{
		allows: func(p Puzzle) bool { return !plain(p) },
		distance: func(p game.Position, _ engine.Value, found int) int {
			levels := max(found-level, level-found)
			if m.given[KeyOf(p)] {
				return levels + repeatPenalty
			}
			return levels
		},
	})
	found.Source = Generated
	m.Avoid(KeyOf(found.Position))
	return found, err
}

// A wish is what a search for a puzzle looks for.
type wish struct {
	opening  int // how many moves of each game are made by chance
	allows   func(Puzzle) bool
	distance func(p game.Position, v engine.Value, level int) int // 0 for just what is wanted
}

// tooFar is the distance of a puzzle that will never do.
const tooFar = math.MaxInt

// search returns the puzzle that is nearest to a wish, of those that a fair effort finds.
func (m *Maker) search(ctx context.Context, rules game.Rules, w wish) (best Puzzle, err error) {
	pr := m.newProver(m.chance.Uint64())
	bestDistance := tooFar
	effort := 0
	for bestDistance > 0 && ctx.Err() == nil {
		if effort >= fairEffort && best.Answers != nil {
			break
		}
		if effort > mostEffort {
			return best, noPuzzle(rules)
		}
		positions := m.ending(ctx, pr.scout, m.byChance(game.NewGame(rules.Start()), w.opening))
		effort += rules.Cells() * (1 + rules.Cells()/50)
		for _, p := range positions {
			effort += rules.Cells()
			v := pr.scout.Solve(ctx, p).Value
			// Its level will be its depth, or one more.
			nearest := min(w.distance(p, v, depth(v)), w.distance(p, v, depth(v)+1))
			if !promising(p, v) || nearest >= bestDistance {
				continue
			}
			effort += 2 * rules.Cells() * depth(v)
			found, ok := pr.pose(ctx, p, v)
			distance := w.distance(p, found.value(), found.Level())
			if ok && distance < bestDistance && w.allows(found) {
				best = found
				bestDistance = distance
			}
		}
	}
	return best, ctx.Err()
}

func noPuzzle(rules game.Rules) error {
	return fmt.Errorf("found no puzzle in %s: try a shorter line", rules)
}

// promising reports whether a position may make a puzzle whose proof is within reach.
func promising(p game.Position, v engine.Value) bool {
	if v.Result == engine.Draw {
		return len(p.LegalMoves()) <= 10
	}
	longest := 9
	if len(p.LegalMoves()) > 30 {
		longest = 7
	}
	return v.Result.Winner() == p.Turn() && v.Plies > 0 && v.Plies <= longest
}

// plain reports whether a draw is held by nothing but a block, or by not making a line.
func plain(p Puzzle) bool {
	if p.Result != engine.Draw {
		return false
	}
	for _, c := range p.Position.LegalMoves() {
		if slices.Contains(p.Answers, c) {
			continue
		}
		next, _ := p.Position.Play(c)
		if !next.Over() && !canWinAtOnce(next) {
			return false
		}
	}
	return true
}

func canWinAtOnce(p game.Position) bool {
	return slices.ContainsFunc(p.LegalMoves(), func(c game.Cell) bool {
		next, _ := p.Play(c)
		return next.Winner() == p.Turn()
	})
}

// nearMiddle is how far from the middle of a board a move by chance is, if it can be.
const nearMiddle = 3

// byChance returns g after some moves by chance, or fewer if it ends.
func (m *Maker) byChance(g game.Game, moves int) game.Game {
	rules := g.Start().Rules()
	isFar := func(c game.Cell) bool {
		column, row := rules.Locate(c)
		column, row = column-rules.Width()/2, row-rules.Height()/2
		return max(column, -column, row, -row) > nearMiddle
	}
	for ; moves > 0 && g.Status() == game.Ongoing; moves-- {
		cells := slices.DeleteFunc(g.Position().LegalMoves(), isFar)
		if len(cells) == 0 {
			cells = g.Position().LegalMoves()
		}
		g, _ = g.Play(cells[m.chance.IntN(len(cells))])
	}
	return g
}

// ending plays a game to its end, and returns its last positions in any order.
func (m *Maker) ending(ctx context.Context, e *engine.Engine, g game.Game) (positions []game.Position) {
	levels := []engine.Level{engine.Easy, engine.Medium, engine.Medium}
	for g.Status() == game.Ongoing {
		move, err := e.Choose(ctx, g.Position(), levels[m.chance.IntN(len(levels))])
		if err != nil {
			return nil
		}
		positions = append(positions, g.Position())
		g, _ = g.Play(move.Cell)
	}
	positions = positions[min(len(positions), max(1, len(positions)-lastMoves)):]
	m.chance.Shuffle(len(positions), func(i, j int) { positions[i], positions[j] = positions[j], positions[i] })
	return positions
}
