package coach

import (
	"context"
	"iter"

	"tictactoe.example/ttt.git/engine"
	"tictactoe.example/ttt.git/game"
)

// A step is a move of a game, with the positions around it solved.
type step struct {
	from, to      game.Position
	cell          game.Cell
	ply           int
	ending        string // what ended the game with this move, as a record names it; or ""
	before, after engine.Solution
}

// Review yields a note on each move of g, as soon as it has one. It stops early if
// ctx ends.
func (c *Coach) Review(ctx context.Context, g game.Game) iter.Seq[Note] {
	return func(yield func(Note) bool) {
		s := step{to: g.Start(), after: c.solve(ctx, g.Start())}
		sofar := game.NewGame(g.Start())
		for _, cell := range g.Moves() {
			sofar, _ = sofar.Play(cell)
			s = step{from: s.to, to: sofar.Position(), cell: cell, ply: sofar.Ply(), ending: game.Record{Game: sofar}.EndedBy(), before: s.after}
			if s.after = c.solve(ctx, s.to); sofar.Status() == game.Draw {
				s.after = engine.Solution{Value: engine.Value{Result: engine.Draw}} // by repetition, whatever the position holds
			}
			if note := c.note(ctx, s); ctx.Err() != nil || !yield(note) {
				return
			}
		}
	}
}

func (c *Coach) solve(ctx context.Context, p game.Position) (s engine.Solution) {
	c.think(ctx, func(ctx context.Context) { s = c.engine.Solve(ctx, p) })
	return s
}

func (c *Coach) note(ctx context.Context, s step) Note {
	had, has := s.before.Result, s.after.Result
	note := Note{Ply: s.ply, From: s.from, Cell: s.cell, Result: has, Mistake: had != engine.Unknown && has != engine.Unknown && had != has && had.Winner() != s.from.Turn().Other()}
	if note.Mistake {
		note.Better = c.betterMoves(ctx, s)
		note.Text = c.rebuke(ctx, s, note.Better)
	} else {
		note.Text = c.remark(ctx, s)
	}
	return note
}

// betterMoves returns the cells that are proven to keep the mover's result.
func (c *Coach) betterMoves(ctx context.Context, s step) []game.Cell {
	var cells []game.Cell
	for _, m := range c.Results(ctx, s.from).Moves {
		if m.Cell != s.cell && (m.Result == s.before.Result || m.Cell == s.before.Best) {
			cells = append(cells, m.Cell)
		}
	}
	return cells
}

// play makes a move that is known to be legal.
func play(p game.Position, c game.Cell) game.Position {
	next, _ := p.Play(c)
	return next
}
