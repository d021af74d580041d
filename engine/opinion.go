package engine

import (
	"cmp"
	"context"
	"math"
	"math/rand/v2"
	"slices"

	"tictactoe.example/ttt.git/engine/internal/core"
	"tictactoe.example/ttt.git/game"
)

// An Opinion is what the engine makes of a position, whether or not it can prove anything.
type Opinion struct {
	Value // as far as it is proven
	// Estimate is X's expected share of the points, a draw being half. It is exactly 0, 0.5 or 1
	// where the result is proven, and never where it is [Unknown]: there it is a guess.
	Estimate float64
	// Continuation is the play that the engine expects, from the best move on. It is empty only
	// when the game is over.
	Continuation []game.Cell
}

// A Comparison is an opinion of a position and of each of its moves.
type Comparison struct {
	Opinion
	Moves []Candidate // every legal move, the best first
}

// A Candidate is a move with an estimate, which is as for an [Opinion].
type Candidate struct {
	Move
	Estimate float64
}

// longestContinuation is in plies.
const longestContinuation = 10

// Assess gives an opinion of p. Unless it proves the result, it leaves out the moves to avoid, and
// so tells what the mover could have done instead. It takes its time as [Engine.Choose] does.
func (e *Engine) Assess(ctx context.Context, p game.Position, avoid ...game.Cell) Opinion {
	ctx, cancel := e.limit(ctx)
	defer cancel()
	c := e.begin(ctx, p.Rules())
	var s Solution
	c.budget.Share(c.proofShare(p), func() { s = c.measure(p, c.prove(p)) })
	if s.Result != Unknown {
		return c.certain(p, s)
	}
	avoided := func(cell game.Cell) bool { return slices.Contains(avoid, cell) }
	return c.guessWarily(p, slices.DeleteFunc(p.LegalMoves(), avoided))
}

// Compare is [Engine.Analyze], with estimates for what is not proven. It takes its time as
// [Engine.Choose] does.
func (e *Engine) Compare(ctx context.Context, p game.Position) Comparison {
	ctx, cancel := e.limit(ctx)
	defer cancel()
	c := e.begin(ctx, p.Rules())
	var a Analysis
	c.budget.Share(c.proofShare(p), func() { a = c.analyze(p) })
	if p.Over() {
		return Comparison{Opinion: c.certain(p, Solution{Value: a.Value})}
	}
	var result Comparison
	var open []game.Cell
	for _, m := range a.Moves {
		result.Moves = append(result.Moves, Candidate{m, m.Result.share()})
		if m.Result == Unknown {
			open = append(open, m.Cell)
		}
	}
	if len(open) > 0 {
		c.budget.Share(0.5, func() { result.Opinion = c.guess(p, open) })
		c.estimateEach(p, result.Moves, result.Opinion)
	}
	sortBestFirst(result.Moves, p.Turn(), result.Continuation)
	achieving := slices.IndexFunc(result.Moves, func(m Candidate) bool { return m.Result == a.Result })
	best := result.Moves[0]
	switch {
	case a.Result != Unknown && achieving >= 0:
		result.Opinion = c.certain(p, Solution{Value: a.Value, Best: result.Moves[achieving].Cell})
	case best.Result != Unknown: // a proven draw, where the rest look worse
		drawn := c.certain(p, Solution{Value: best.Value, Best: best.Cell})
		result.Opinion = Opinion{Estimate: unproven(best.Estimate), Continuation: drawn.Continuation}
	}
	return result
}

// proofShare is the part of the time to spend on a proof, before falling back on an estimate.
func (c *call) proofShare(p game.Position) float64 {
	if !p.Over() && c.core.Reach(p) == core.Beyond {
		return 0.3
	}
	return 0.75
}

// certain follows best play from a proven position, for as long as the budget lasts.
func (c *call) certain(p game.Position, s Solution) Opinion {
	o := Opinion{Value: s.Value, Estimate: s.Result.share()}
	for s.Best != 0 && s.Result == o.Result && len(o.Continuation) < longestContinuation {
		o.Continuation = append(o.Continuation, s.Best)
		p = play(p, s.Best)
		c.budget.Share(0.5, func() { s = c.measure(p, c.prove(p)) })
	}
	return o
}

// guess searches some moves of p, or all if there are none.
func (c *call) guess(p game.Position, cells []game.Cell) Opinion {
	sensible := c.core.Glance(p).Sensible(p)
	leftOut := func(cell game.Cell) bool { return !slices.Contains(cells, cell) }
	both := slices.DeleteFunc(slices.Clone(sensible), leftOut)
	if len(both) > 0 {
		cells = both
	} else if len(cells) == 0 {
		cells = sensible
	}
	g := c.core.Search(p, cells, rand.New(rand.NewPCG(0, 0)), c.budget)
	if p.Turn() == game.O {
		g.Share = 1 - g.Share
	}
	return Opinion{Estimate: unproven(g.Share), Continuation: g.Line[:min(len(g.Line), longestContinuation)]}
}

// guessWarily is guess, but tries another move if the opponent is proven to beat the first.
func (c *call) guessWarily(p game.Position, cells []game.Cell) (o Opinion) {
	for {
		var reply Solution
		c.budget.Share(0.8, func() { o = c.guess(p, slices.Clone(cells)) })
		best := o.Continuation[0]
		c.budget.Share(0.6, func() { reply = c.prove(play(p, best)) })
		if reply.Result.Winner() != p.Turn().Other() {
			return o
		}
		cells = slices.DeleteFunc(cells, func(cell game.Cell) bool { return cell == best })
		if len(cells) == 0 || c.budget.Check() {
			o.Estimate = unproven(reply.Result.share())
			return o
		}
	}
}

// estimateEach gives an estimate to each move that is not proven. All get a glance; then each
// round gives the better third four times the nodes. None is put above the best, which had the
// deepest search.
func (c *call) estimateEach(p game.Position, moves []Candidate, best Opinion) {
	var open []*Candidate
	for i := range moves {
		switch m := &moves[i]; {
		case m.Result != Unknown:
		case m.Cell == best.Continuation[0]:
			m.Estimate = best.Estimate
		default:
			open = append(open, m)
		}
	}
	const first, fewest, most = 16, 5, 1 << 30
	width := len(open)
	for nodes := int64(first); len(open) > 0 && nodes < most; nodes *= 4 {
		for _, m := range open[:min(width, len(open))] {
			if nodes > first && c.budget.Check() {
				return
			}
			next := play(p, m.Cell)
			var estimate float64
			c.budget.Within(nodes, func() { estimate = c.guess(next, nil).Estimate })
			if nodes == first || !c.budget.Check() { // a search that was cut short is no better than the last
				m.Estimate = min(estimate, best.Estimate)
				if p.Turn() == game.O {
					m.Estimate = max(estimate, best.Estimate)
				}
			}
		}
		slices.SortStableFunc(open, func(x, y *Candidate) int {
			return cmp.Compare(y.shareOf(p.Turn()), x.shareOf(p.Turn()))
		})
		width = max(fewest, width/3)
	}
}

func (m Candidate) shareOf(side game.Mark) float64 {
	if side == game.O {
		return 1 - m.Estimate
	}
	return m.Estimate
}

// sortBestFirst puts the move that begins a line before its equals.
func sortBestFirst(moves []Candidate, mover game.Mark, line []game.Cell) {
	begins := func(m Candidate) int { return slices.Index(line[:min(1, len(line))], m.Cell) }
	slices.SortStableFunc(moves, func(x, y Candidate) int {
		return cmp.Or(cmp.Compare(y.shareOf(mover), x.shareOf(mover)), y.rank(mover)-x.rank(mover), begins(y)-begins(x))
	})
}

// share returns X's share of the points.
func (r Result) share() float64 { return [...]float64{Unknown: 0.5, XWins: 1, OWins: 0, Draw: 0.5}[r] }

// unproven rounds a share, and keeps it off the three that stand for proofs.
func unproven(share float64) float64 {
	share = math.Round(1000*max(0.01, min(0.99, share))) / 1000
	if share == 0.5 {
		return 0.501
	}
	return share
}
