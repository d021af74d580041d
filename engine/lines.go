package engine

import (
	"cmp"
	"context"
	"slices"

	"tictactoe.example/ttt.git/game"
)

// Lines returns an opinion of each of the n best moves in p, the best first; or of every move, if there are no more.
// Each Continuation begins with its move, which Plies count too. It takes its time as [Engine.Choose] does, and a
// second call with more time goes deeper.
func (e *Engine) Lines(ctx context.Context, p game.Position, n int) []Opinion {
	if p.Over() || n < 1 {
		return nil
	}
	ctx, cancel := e.limit(ctx)
	defer cancel()
	c := e.begin(ctx, p.Rules())
	var a Analysis
	c.budget.Share(c.proofShare(p)*2/3, func() { a = c.analyze(p) })
	var lines []Opinion
	var open []game.Cell
	wanted := n
	for _, m := range a.Moves {
		if m.Result == Unknown {
			open = append(open, m.Cell)
			continue
		}
		lines = append(lines, Opinion{Value: m.Value, Estimate: m.Result.share(), Continuation: []game.Cell{m.Cell}})
		if m.Result.Winner() == p.Turn() {
			wanted--
		}
	}
	// Each search leaves out the moves that the ones before it have chosen. One share is kept for the proven lines.
	for left := min(wanted, len(open)); left > 0; left-- {
		c.budget.Share(1/(float64(left)+0.3), func() { lines = append(lines, c.bestLine(p, open)) })
		chosen := lines[len(lines)-1].Continuation[0]
		open = slices.DeleteFunc(open, func(cell game.Cell) bool { return cell == chosen })
	}
	sortLines(lines, p.Turn(), c.core.Glance(p).Matters)
	lines = lines[:min(n, len(lines))]
	for i, line := range lines {
		if line.Result != Unknown {
			proof := Solution{Value: line.Value, Best: line.Continuation[0]}
			c.budget.Share(1/(float64(len(lines)-i)+0.1), func() { lines[i] = c.certain(p, proof) })
		}
	}
	return lines
}

// bestLine searches some moves, and tries to prove the result of the one that it chooses.
func (c *call) bestLine(p game.Position, cells []game.Cell) (o Opinion) {
	c.budget.Share(0.8, func() { o = c.guess(p, slices.Clone(cells)) })
	next := play(p, o.Continuation[0])
	if s := c.measure(next, c.prove(next)); s.Result != Unknown {
		o.Value = s.Value
		o.Estimate = s.Result.share()
		if o.Plies > 0 {
			o.Plies++
		}
	}
	return o
}

// sortLines puts the best first, and among equals the move that matters most, if the game can tell.
func sortLines(lines []Opinion, mover game.Mark, matters func(game.Cell) float64) {
	weight := func(o Opinion) float64 {
		if matters == nil {
			return 0
		}
		return matters(o.Continuation[0])
	}
	share := func(o Opinion) float64 { return Candidate{Estimate: o.Estimate}.shareOf(mover) }
	slices.SortStableFunc(lines, func(x, y Opinion) int {
		return cmp.Or(cmp.Compare(share(y), share(x)), y.rank(mover)-x.rank(mover), cmp.Compare(weight(y), weight(x)))
	})
}
