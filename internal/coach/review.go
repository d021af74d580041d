package coach

import (
	"context"
	"fmt"
	"iter"
	"strings"

	"tictactoe.example/ttt.git/engine"
	"tictactoe.example/ttt.git/game"
	"tictactoe.example/ttt.git/internal/words"
)

// A Note is the coach's word on one move. Its JSON is that of review --json.
type Note struct {
	Ply     int       `json:"ply"` // the marks on the board after the move
	Mark    string    `json:"mark"`
	Tile    game.Cell `json:"tile"`
	Cell    string    `json:"cell"`
	Result  string    `json:"result"`  // after the move
	Mistake bool      `json:"mistake"` // it is proven to have made the mover's result worse
	Better  []string  `json:"better"`  // for a mistake, cells that keep the result
	Text    string    `json:"note"`
}

// A step is a move of a game, with the positions around it solved.
type step struct {
	from, to      game.Position
	cell          game.Cell
	before, after engine.Solution
}

// Review yields a note on each move of g, as soon as it has one. It stops early if
// ctx ends.
func (c *Coach) Review(ctx context.Context, g game.Game) iter.Seq[Note] {
	return func(yield func(Note) bool) {
		s := step{to: g.Start(), after: c.solve(ctx, g.Start())}
		for _, cell := range g.Moves() {
			s = step{from: s.to, to: play(s.to, cell), cell: cell, before: s.after}
			s.after = c.solve(ctx, s.to)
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
	me, rules := s.from.Turn(), s.from.Rules()
	note := Note{
		Ply: s.to.Ply(), Mark: me.String(), Tile: s.cell, Cell: rules.CellName(s.cell),
		Result: s.after.Result.String(), Better: []string{},
	}
	had, has := s.before.Result, s.after.Result
	note.Mistake = had != engine.Unknown && has != engine.Unknown && had != has
	if !note.Mistake {
		note.Text = c.remark(ctx, s)
		return note
	}
	better := c.betterMoves(ctx, s)
	for _, cell := range better {
		note.Better = append(note.Better, rules.CellName(cell))
	}
	note.Text = c.rebuke(ctx, s, better)
	return note
}

// betterMoves returns the cells that are proven to keep the mover's result.
func (c *Coach) betterMoves(ctx context.Context, s step) []game.Cell {
	var cells []game.Cell
	for _, m := range c.Results(ctx, s.from).Moves {
		if m.Result == s.before.Result || m.Cell == s.before.Best {
			cells = append(cells, m.Cell)
		}
	}
	return cells
}

// Tell prints the review of a game, a move to a line, and sums it up.
func (c *Coach) Tell(ctx context.Context, g game.Game, printLine func(...any)) {
	l, mistakes, unknown := c.labels(g.Start()), 0, false
	for note := range c.Review(ctx, g) {
		verdict := ""
		if note.Mistake {
			verdict = "Mistake. "
			mistakes++
		}
		unknown = unknown || note.Result == engine.Unknown.String()
		printLine(strings.TrimRight(fmt.Sprintf("%2d. %s %-*s  %s%s",
			note.Ply, strings.ToUpper(note.Mark), len(l.Name(game.Cell(l.Rules.Cells()))), l.Name(note.Tile), verdict, note.Text), " "))
	}
	switch {
	case ctx.Err() != nil:
	case len(g.Moves()) == 0:
		printLine("There are no moves to review.")
	case unknown:
		printLine(words.Count(mistakes, "mistake") + " proven. Some positions were not solved in time, so there may be more.")
	default:
		printLine(words.Count(mistakes, "mistake") + ".")
	}
}

// play makes a move that is known to be legal.
func play(p game.Position, c game.Cell) game.Position {
	next, _ := p.Play(c)
	return next
}
