package puzzle

import (
	"context"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"time"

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
	return &Maker{
		chance: rand.New(rand.NewPCG(seed, 0)),
		given:  map[Key]bool{},
	}
}

// Avoid counts a position as given already.
func (m *Maker) Avoid(key Key) { m.given[key] = true }

// Fresh returns a puzzle as near a [Puzzle.Level] as a moment's search finds, and one that it has
// not given before if it can. It fails if ctx ends, or if the game seems to have none.
func (m *Maker) Fresh(ctx context.Context, rules game.Rules, level int) (Puzzle, error) {
	pr := m.newProver(m.chance.Uint64())
	distance := func(p game.Position, found int) int {
		levels := max(found-level, level-found)
		if m.given[KeyOf(p)] {
			return levels + repeatPenalty
		}
		return levels
	}
	var best Puzzle
	bestDistance := math.MaxInt
	effort := 0
	for bestDistance > 0 && ctx.Err() == nil {
		if effort >= fairEffort && best.Answers != nil {
			break
		}
		if effort > mostEffort {
			return best, fmt.Errorf("found no puzzle in %s: try a shorter line", rules)
		}
		positions := m.ending(ctx, pr.scout, rules)
		effort += rules.Cells() * (1 + rules.Cells()/50)
		for _, p := range positions {
			effort += rules.Cells()
			v := pr.scout.Solve(ctx, p).Value
			// Its level will be its depth, or one more.
			nearest := min(distance(p, depth(v)), distance(p, depth(v)+1))
			if !promising(p, v) || nearest >= bestDistance {
				continue
			}
			effort += 2 * rules.Cells() * depth(v)
			found, ok := pr.pose(ctx, p, v)
			if ok && !plain(found) && distance(p, found.Level()) < bestDistance {
				best = found
				bestDistance = distance(p, found.Level())
			}
		}
	}
	best.Source = Generated
	m.Avoid(KeyOf(best.Position))
	return best, ctx.Err()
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

// ending plays a game, and returns its last positions in any order.
func (m *Maker) ending(ctx context.Context, e *engine.Engine, rules game.Rules) (positions []game.Position) {
	levels := []engine.Level{engine.Easy, engine.Medium, engine.Medium}
	g := game.NewGame(rules.Start())
	for g.Status() == game.Ongoing {
		move, err := e.Choose(ctx, g.Position(), levels[m.chance.IntN(len(levels))])
		if err != nil {
			return nil
		}
		positions = append(positions, g.Position())
		g, _ = g.Play(move.Cell)
	}
	positions = positions[max(1, len(positions)-lastMoves):]
	m.chance.Shuffle(len(positions), func(i, j int) { positions[i], positions[j] = positions[j], positions[i] })
	return positions
}

var dailyLevels = [...]int{
	time.Monday:    2,
	time.Tuesday:   2,
	time.Wednesday: 3,
	time.Thursday:  3,
	time.Friday:    4,
	time.Saturday:  5,
	time.Sunday:    5,
}

// OfTheDay returns the puzzle of a date, which gets harder from Monday to the weekend. It is the same from any maker.
func (m *Maker) OfTheDay(ctx context.Context, rules game.Rules, date time.Time) (Puzzle, error) {
	daily := NewMaker(uint64(date.Year()*1000 + date.YearDay()))
	daily.Progress = m.Progress
	p, err := daily.Fresh(ctx, rules, dailyLevels[date.Weekday()])
	p.Source = Daily
	return p, err
}
