package coach

import (
	"context"
	"fmt"
	"slices"

	"tictactoe.example/ttt.git/engine"
	"tictactoe.example/ttt.git/game"
	"tictactoe.example/ttt.git/internal/show/words"
)

// A Hint is a move with the reason for it.
type Hint struct {
	Cell game.Cell
	Text string
}

// Hint returns the best move that it finds. It fails if the game is over or ctx is
// cancelled.
func (c *Coach) Hint(ctx context.Context, p game.Position) (Hint, error) {
	var move engine.Move
	var err error
	c.think(ctx, c.perPosition()*7/10, func(ctx context.Context) {
		move, err = c.engine.Choose(ctx, p, engine.Perfect)
	})
	if err != nil {
		return Hint{}, err
	}
	var reason string
	c.think(ctx, c.perPosition()*3/10, func(ctx context.Context) {
		reason = c.reasonFor(ctx, p, move)
	})
	text := fmt.Sprintf("Play %s: it %s", c.Labels(p).Name(move.Cell), reason)
	return Hint{Cell: move.Cell, Text: text}, ctx.Err()
}

// reasonFor ends the sentence of a hint, from the verb on. The caller must have the engine.
func (c *Coach) reasonFor(ctx context.Context, p game.Position, move engine.Move) string {
	l := c.Labels(p)
	does := merits(p, move.Cell, l)
	lost := move.Result.Winner() == p.Turn().Other()
	switch {
	case lost && len(does) > 0:
		return firstAlone(does) + " But every move here loses against best play."
	case lost:
		return "is as good as any, since every move here loses against best play."
	case move.Result == engine.Unknown:
		if len(does) == 0 {
			does = []string{"looks strongest"}
		}
		after := c.engine.Assess(ctx, play(p, move.Cell))
		after.Continuation = append([]game.Cell{move.Cell}, after.Continuation...)
		return firstAlone(does) + " " + guessed(p, after, l)
	case move.Result == engine.Draw && len(does) == 0:
		return "holds the draw." + c.whyThisDraw(ctx, p, move.Cell)
	}
	return firstAlone(append(does, promise(p, move)...))
}

// whyThisDraw gives, after a space, the reason for a quiet move that draws: the moves that would lose in its place,
// or else the ways that it leaves the opponent to go wrong.
func (c *Coach) whyThisDraw(ctx context.Context, p game.Position, cell game.Cell) string {
	losing := func(p game.Position) (cells []game.Cell) {
		for _, m := range c.engine.Analyze(ctx, p).Moves {
			if m.Result.Winner() == p.Turn().Other() {
				cells = append(cells, m.Cell)
			}
		}
		return cells
	}
	if cells := losing(p); len(cells) > 0 && !slices.Contains(cells, cell) {
		return fmt.Sprintf(" Playing %s would lose.", some(cells, c.Labels(p)))
	}
	next := play(p, cell)
	if traps := losing(next); len(traps) > 0 {
		them := words.Mark(next.Turn())
		replies := len(next.LegalMoves())
		return fmt.Sprintf(" It sets a trap: %d of %s's %d replies would lose.", len(traps), them, replies)
	}
	return ""
}
