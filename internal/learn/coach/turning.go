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
	// secondThoughts is how many times a closer look may change an estimate, and so the turning point.
	// It bounds the wait for the first note.
	secondThoughts = 4
)

// findTurningPoint seeks until it has a move with a close look at the positions on both sides of it.
// The one before may show that the game was lost already, and the one after that it was not lost yet.
func (r *review) findTurningPoint(ctx context.Context) {
	for looks := 0; r.loser != game.None && ctx.Err() == nil; looks++ {
		if r.turn = r.seek(ctx); r.turn < 0 || !r.hasty[r.turn] && !r.hasty[r.turn+1] {
			return
		}
		i, limit, avoid := r.turn+1, r.time, []game.Cell(nil)
		if r.hasty[r.turn] { // seek what else there was
			i, limit, avoid = r.turn, 2*r.time, []game.Cell{r.games[r.turn+1].LastMove()}
		}
		if looks < secondThoughts {
			r.opinions[i], r.hasty[i] = new(r.assess(ctx, i, limit, avoid...)), false
		} else {
			r.look(ctx, i, avoid...)
		}
	}
}

// seek returns the loser's last move that clearly threw away a game that they were still in. If
// they slid down by small steps, it takes the biggest of those; and with none, it returns -1.
func (r *review) seek(ctx context.Context) int {
	share := func(i int) float64 { return shareOf(r.loser, r.opinions[i].Estimate) }
	last, turn := len(r.notes), -1
	r.glance(ctx, last)
	ceiling, biggest := 0.0, 0.0 // the most that the loser had later on, and the biggest step
	for i := last - 1; i >= 0 && ctx.Err() == nil; i-- {
		if ceiling = max(ceiling, share(i+1)); ceiling >= 0.5 {
			break
		}
		r.glance(ctx, i)
		if p := r.games[i].Position(); p.Turn() != r.loser || len(p.LegalMoves()) == 1 { // a forced move throws nothing away
			continue
		}
		had := share(i)
		if i > 0 && r.opinions[i-1] != nil && r.hasty[i] {
			had = max(had, share(i-1)) // the winner's move cannot have made it less
		}
		if step := had - ceiling; !r.provenRight(i) {
			if had >= inTheGame && step >= clearly {
				return i
			}
			if step > biggest {
				turn, biggest = i, step
			}
		}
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
	r.opinions[i], r.hasty[i] = &o, o.Result == engine.Unknown
	if i == len(r.notes) || !r.hasty[i] {
		return
	}
	mover, next := r.games[i].Position().Turn(), r.opinions[i+1]
	line := append([]game.Cell{r.games[i+1].LastMove()}, next.Continuation...)
	switch {
	case next.Result.Winner() == mover:
		o = engine.Opinion{Value: engine.Value{Result: next.Result}, Estimate: next.Estimate, Continuation: line}
		if r.hasty[i] = false; next.Plies > 0 {
			o.Plies = next.Plies + 1
		}
	case next.Result == engine.Unknown && shareOf(mover, next.Estimate) > shareOf(mover, o.Estimate):
		o = engine.Opinion{Estimate: next.Estimate, Continuation: line}
	}
}
