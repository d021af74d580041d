package coach

import (
	"context"
	"iter"
	"slices"
	"time"

	"tictactoe.example/ttt.git/engine"
	"tictactoe.example/ttt.git/game"
)

const (
	// reviewTime is shared among the positions of a game, each of which gets within these bounds.
	reviewTime          = 3 * time.Second
	leastTime, mostTime = 20 * time.Millisecond, 100 * time.Millisecond
	// costly is the share of the points that a move must be estimated to lose, to be called so.
	costly = 0.15
)

// A review is the work on one game. Its slices go by move; games and opinions have one more, for
// the end.
type review struct {
	*Coach
	key      string
	time     time.Duration // for a position
	loser    game.Mark
	games    []game.Game
	opinions []*engine.Opinion // nil until looked at
	hasty    []bool            // the opinion is an estimate from a quick look, on which the turning point rests
	notes    []*Note           // nil until written
	sought   bool              // for the turning point
	turn     int               // the turning point, or -1
	spent    time.Duration
}

// Review yields a note on each move of a game, as soon as it has one: first the turning point, if
// there is one, and then the others in order. It stops early if ctx ends.
func (c *Coach) Review(ctx context.Context, record game.Record) iter.Seq[Note] {
	return func(yield func(Note) bool) {
		c.reviewing.Lock()
		defer c.reviewing.Unlock()
		r := c.reviewOf(record)
		if !r.sought {
			r.timed(func() { r.findTurningPoint(ctx) })
			if ctx.Err() != nil {
				c.last = nil // what was cut short is not to be built on
				return
			}
			r.sought = true
		}
		for _, i := range r.order() {
			if r.notes[i] == nil {
				r.timed(func() { r.write(ctx, i) })
			}
			if r.notes[i] == nil || !yield(*r.notes[i]) {
				return
			}
		}
		r.keep()
	}
}

// InOrder yields the notes of a review in the order of the moves.
func InOrder(notes iter.Seq[Note]) iter.Seq[Note] {
	return func(yield func(Note) bool) {
		early := map[int]Note{}
		next := 0
		for note := range notes {
			early[note.Index] = note
			for due, ok := early[next]; ok; due, ok = early[next] {
				if !yield(due) {
					return
				}
				next++
			}
		}
	}
}

func (c *Coach) reviewOf(record game.Record) *review {
	key := c.keyOf(record)
	if c.last != nil && c.last.key == key {
		return c.last
	}
	g := game.NewGame(record.Game.Start())
	games := []game.Game{g}
	for _, cell := range record.Game.Moves() {
		g, _ = g.Play(cell)
		games = append(games, g)
	}
	r := &review{
		Coach:    c,
		key:      key,
		time:     c.config.Time,
		loser:    record.Status().Winner().Other(),
		games:    games,
		opinions: make([]*engine.Opinion, len(games)),
		hasty:    make([]bool, len(games)),
		notes:    make([]*Note, len(games)-1),
		turn:     -1,
	}
	if r.time == 0 {
		r.time = max(leastTime, min(mostTime, reviewTime/time.Duration(len(r.games)+8)))
	}
	r.recall()
	c.last = r
	return r
}

func (r *review) timed(work func()) {
	began := time.Now()
	work()
	r.spent += time.Since(began)
}

func (r *review) order() (moves []int) {
	if r.turn >= 0 {
		moves = append(moves, r.turn)
	}
	for i := range r.notes {
		if i != r.turn {
			moves = append(moves, i)
		}
	}
	return moves
}

// assess gives an opinion of the position before a move, or after the last.
func (r *review) assess(ctx context.Context, i int, limit time.Duration, avoid ...game.Cell) (o engine.Opinion) {
	if r.games[i].Status() == game.Draw { // perhaps by repetition, whatever the position holds
		return engine.Opinion{Value: engine.Value{Result: engine.Draw}, Estimate: 0.5}
	}
	r.think(ctx, limit, func(ctx context.Context) { o = r.engine.Assess(ctx, r.games[i].Position(), avoid...) })
	return o
}

// look returns the opinion to go by. Only a proof replaces a hasty estimate, so that the graph agrees
// with the turning point; the moves are always the closer look's.
func (r *review) look(ctx context.Context, i int, avoid ...game.Cell) engine.Opinion {
	if known := r.opinions[i]; known == nil || r.hasty[i] {
		o := r.assess(ctx, i, r.time, avoid...)
		if ctx.Err() != nil {
			return o
		}
		if known != nil && o.Result == engine.Unknown {
			o.Estimate = known.Estimate
		}
		r.opinions[i] = &o
		r.hasty[i] = false
	}
	return *r.opinions[i]
}

// write makes the note on a move, unless ctx ends first.
func (r *review) write(ctx context.Context, i int) {
	g := r.games[i+1]
	s := step{
		from:   r.games[i].Position(),
		to:     g.Position(),
		cell:   g.LastMove(),
		ending: game.Record{Game: g}.EndedBy(),
		labels: r.Labels(g.Start()),
	}
	s.before = r.look(ctx, i)
	s.after = r.look(ctx, i+1)
	n := Note{
		Index:        i,
		Ply:          g.Ply(),
		From:         s.from,
		Cell:         s.cell,
		Result:       s.after.Result,
		Estimate:     s.after.Estimate,
		TurningPoint: i == r.turn,
	}
	had, has := s.before.Result, s.after.Result
	n.Mistake = had != engine.Unknown && has != engine.Unknown && s.cost() > 0
	n.Missed = had.Winner() == s.from.Turn() && (n.Mistake || s.passesOverWin())
	if had == engine.Unknown && s.cost() >= costly && best(s.before) == s.cell {
		s.before = r.assess(ctx, i, r.time, s.cell) // the engine would have gone wrong too
	}
	switch {
	case n.Mistake:
		n.Costly = true
		n.Better = r.betterMoves(ctx, s)
		n.Suggested = suggestion(n.Better, best(s.before))
		n.Text = s.rebuke(n.Better)
	case best(s.before) != s.cell && (n.TurningPoint || s.cost() >= costly):
		n.Costly = true
		n.Suggested = best(s.before)
		n.Text = s.regret()
	default:
		n.Text = s.remark()
	}
	if n.Costly {
		n.Refutation = s.after.Continuation
	}
	if ctx.Err() == nil {
		r.notes[i] = &n
	}
}

// suggestion picks one of the better moves: the preferred one if it is among them. It is 0 for none.
func suggestion(better []game.Cell, preferred game.Cell) game.Cell {
	switch {
	case len(better) == 0:
		return 0
	case slices.Contains(better, preferred):
		return preferred
	}
	return better[0]
}

// betterMoves returns the cells that are proven to keep the mover's result.
func (r *review) betterMoves(ctx context.Context, s step) (cells []game.Cell) {
	r.think(ctx, r.time, func(ctx context.Context) {
		for _, m := range r.engine.Analyze(ctx, s.from).Moves {
			if m.Cell != s.cell && (m.Result == s.before.Result || m.Cell == best(s.before)) {
				cells = append(cells, m.Cell)
			}
		}
	})
	return cells
}

// best returns the move of an opinion, or 0 if the game is over.
func best(o engine.Opinion) game.Cell {
	if len(o.Continuation) == 0 {
		return 0
	}
	return o.Continuation[0]
}
