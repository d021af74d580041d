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

// findTurningPoint seeks until it has a move whose position has had a good look. That look may prove
// that the game was lost already, and then the turning point is earlier.
func (r *review) findTurningPoint(ctx context.Context) {
	for r.loser != game.None && ctx.Err() == nil {
		if r.turn = r.seek(ctx); r.turn < 0 || !r.hasty[r.turn] {
			return
		}
		if r.reconsider(ctx, r.turn); r.opinions[r.turn].Result == engine.Unknown {
			return
		}
	}
}

// seek returns the loser's last move that clearly threw away a game that they were still in. If
// they slid down by small steps, it takes the biggest of those; and with none, it returns -1.
func (r *review) seek(ctx context.Context) int {
	share := func(i int) float64 { return shareOf(r.loser, r.opinions[i].Estimate) }
	last, turn := len(r.notes), -1
	r.glance(ctx, last)
	ceiling, biggest := share(last), 0.0 // the most that the loser had later on, and the biggest step
	for i := last - 1; i >= 0 && ceiling < 0.5 && ctx.Err() == nil; i-- {
		r.glance(ctx, i)
		if p := r.games[i].Position(); p.Turn() != r.loser || len(p.LegalMoves()) == 1 { // a forced move throws nothing away
			continue
		}
		threw := func() bool { return share(i) >= inTheGame && share(i)-ceiling >= clearly && !r.provenRight(i) }
		if threw() {
			if r.reconsider(ctx, i); threw() {
				return i
			}
		}
		if step := share(i) - ceiling; step > biggest && !r.provenRight(i) {
			turn, biggest = i, step
		}
		ceiling = max(ceiling, share(i))
	}
	return turn
}

// provenRight reports whether a move is the very one with which its position was proven. If what
// follows looks worse, that is the estimate's fault.
func (r *review) provenRight(i int) bool {
	return r.opinions[i].Result != engine.Unknown && best(*r.opinions[i]) == r.games[i+1].LastMove()
}

// glance takes a quick look at a position, in the light of the next, unless it has had one.
func (r *review) glance(ctx context.Context, i int) {
	if r.opinions[i] != nil {
		return
	}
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
	if r.hasty[i] && r.opinions[i].Result == engine.Unknown {
		r.opinions[i] = new(r.assess(ctx, i, 3*r.time, r.games[i+1].LastMove()))
	}
	r.hasty[i] = false
}
