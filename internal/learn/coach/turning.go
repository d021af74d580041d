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
		r.turn = r.seek(ctx)
		if r.turn < 0 {
			return
		}
		var i int
		var avoid []game.Cell
		limit := r.time
		switch {
		case r.hasty[r.turn]: // seek what else there was
			i = r.turn
			avoid = []game.Cell{r.games[r.turn+1].LastMove()}
			limit *= 2
		case r.hasty[r.turn+1]:
			i = r.turn + 1
		default:
			return
		}
		if looks < secondThoughts {
			r.opinions[i] = new(r.assess(ctx, i, limit, avoid...))
			r.hasty[i] = false
		} else {
			r.look(ctx, i, avoid...)
		}
	}
}

// seek returns the loser's last move that clearly threw away a game that they were still in. If
// they slid down by small steps, it takes the biggest of those; and with none, it returns -1.
func (r *review) seek(ctx context.Context) int {
	share := func(i int) float64 { return shareOf(r.loser, r.opinions[i].Estimate) }
	last := len(r.notes)
	r.glance(ctx, last)
	turn := -1
	ceiling := 0.0 // the most that the loser had later on
	biggest := 0.0 // of the steps down
	for i := last - 1; i >= 0 && ctx.Err() == nil; i-- {
		ceiling = max(ceiling, share(i+1))
		if ceiling >= 0.5 {
			break
		}
		r.glance(ctx, i)
		p := r.games[i].Position()
		forced := len(p.LegalMoves()) == 1 // such a move throws nothing away
		if p.Turn() != r.loser || forced || r.provenRight(i) {
			continue
		}
		had := share(i)
		if i > 0 && r.opinions[i-1] != nil && r.hasty[i] {
			had = max(had, share(i-1)) // the winner's move cannot have made it less
		}
		step := had - ceiling
		if had >= inTheGame && step >= clearly {
			return i
		}
		if step > biggest {
			turn = i
			biggest = step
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
	r.opinions[i] = &o
	r.hasty[i] = o.Result == engine.Unknown
	if i == len(r.notes) || !r.hasty[i] {
		return
	}
	mover := r.games[i].Position().Turn()
	next := r.opinions[i+1]
	played := &engine.Opinion{
		Estimate:     next.Estimate,
		Continuation: append([]game.Cell{r.games[i+1].LastMove()}, next.Continuation...),
	}
	switch {
	case next.Result.Winner() == mover:
		played.Result = next.Result
		if next.Plies > 0 {
			played.Plies = next.Plies + 1
		}
		r.opinions[i] = played
		r.hasty[i] = false
	case next.Result == engine.Unknown && shareOf(mover, next.Estimate) > shareOf(mover, o.Estimate):
		r.opinions[i] = played
	}
}
