package coach

import (
	"context"

	"tictactoe.example/ttt.git/engine"
	"tictactoe.example/ttt.git/game"
)

// The turning point is sought backwards from the end, where positions are soon proven and each
// tells something of the one before. That way it is known before the opening has been looked at.

const (
	// inTheGame is the least share of the points with which a player still counts as in the game.
	inTheGame = 0.3
	// clearly is by how much a move must be worse than another, not to be the noise of a search.
	clearly = 0.12
)

// findTurningPoint finds the loser's last move that clearly threw away a game that they were
// still in. If they slid down by small steps, it takes the biggest of those.
func (r *review) findTurningPoint(ctx context.Context) {
	if r.loser == game.None {
		return
	}
	share := func(i int) float64 { return shareOf(r.loser, r.opinions[i].Estimate) }
	last := len(r.notes)
	r.glance(ctx, last)
	ceiling, biggest := share(last), 0.0 // the most that the loser had later on, and the biggest step
	for i := last - 1; i >= 0 && ceiling < 0.5 && ctx.Err() == nil; i-- {
		r.glance(ctx, i)
		if p := r.games[i].Position(); p.Turn() != r.loser || len(p.LegalMoves()) == 1 { // a forced move throws nothing away
			continue
		}
		if share(i) >= inTheGame && share(i)-ceiling >= clearly {
			if r.reconsider(ctx, i); share(i) >= inTheGame && share(i)-ceiling >= clearly {
				r.turn = i
				return
			}
		}
		if step := share(i) - ceiling; step > biggest {
			r.turn, biggest = i, step
		}
		ceiling = max(ceiling, share(i))
	}
	if r.turn >= 0 && r.hasty[r.turn] {
		r.reconsider(ctx, r.turn)
	}
}

// glance takes a quick look at a position, in the light of the next.
func (r *review) glance(ctx context.Context, i int) {
	o := r.assess(ctx, i, r.time/6)
	r.opinions[i], r.hasty[i] = &o, true
	if i == len(r.notes) || o.Result != engine.Unknown {
		return
	}
	mover, next := r.games[i].Position().Turn(), r.opinions[i+1]
	line := append([]game.Cell{r.games[i+1].LastMove()}, next.Continuation...)
	switch {
	case next.Result.Winner() == mover:
		o = engine.Opinion{Value: engine.Value{Result: next.Result}, Estimate: next.Estimate, Continuation: line}
		if next.Plies > 0 {
			o.Plies = next.Plies + 1
		}
	case next.Result == engine.Unknown && shareOf(mover, next.Estimate) > shareOf(mover, o.Estimate):
		o = engine.Opinion{Estimate: next.Estimate, Continuation: line}
	}
}

// reconsider searches well for what the mover could have played instead.
func (r *review) reconsider(ctx context.Context, i int) {
	if r.opinions[i].Result == engine.Unknown {
		r.opinions[i] = new(r.assess(ctx, i, 3*r.time, r.games[i+1].LastMove()))
	}
	r.hasty[i] = false
}
