package coach

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"tictactoe.example/ttt.git/engine"
	"tictactoe.example/ttt.git/game"
	"tictactoe.example/ttt.git/internal/show/words"
)

// A Line is one of the best moves of a position, with the play that is expected from it on.
type Line struct {
	Cells  []game.Cell `json:"cells"`
	Label  string      `json:"label"` // as in [Results.Label]
	Proven bool        `json:"proven"`
	Value  string      `json:"value"` // in a few words, such as "X wins in 3" or "X ~62%"
	Moves  string      `json:"moves"` // by their labels
	Spoken string      `json:"spoken"`
}

// shownLines is how many a study board has.
const shownLines = 3

// lookTimes are those of each look at a position, for as long as somebody stays with it.
var lookTimes = [...]time.Duration{80 * time.Millisecond, 400 * time.Millisecond, 2 * time.Second, 4 * time.Second}

// Look returns the lines of p after one of ever longer looks, counted from 0, and whether another is worth taking.
func (c *Coach) Look(ctx context.Context, p game.Position, look int) (lines []Line, deeper bool) {
	look = max(0, min(look, len(lookTimes)-1))
	lines = c.linesWithin(ctx, p, lookTimes[look])
	estimated := slices.ContainsFunc(lines, func(l Line) bool { return !l.Proven })
	// The first look may prove a result, and have no time to find the shortest way to it.
	return lines, len(lines) > 0 && look+1 < len(lookTimes) && (estimated || look == 0)
}

// Lines is for a front end that looks only once.
func (c *Coach) Lines(ctx context.Context, p game.Position) []Line {
	return c.linesWithin(ctx, p, c.perPosition())
}

func (c *Coach) linesWithin(ctx context.Context, p game.Position, limit time.Duration) (lines []Line) {
	c.think(ctx, limit, func(ctx context.Context) {
		if ctx.Err() == nil { // or it was called off while it waited for the engine
			lines = LinesOf(p, c.engine.Lines(ctx, p, shownLines), c.Labels(p))
		}
	})
	return lines
}

// LinesOf puts the engine's lines in p into words.
func LinesOf(p game.Position, opinions []engine.Opinion, l words.Labels) []Line {
	lines := make([]Line, len(opinions))
	mover := p.Turn()
	for i, o := range opinions {
		names := make([]string, len(o.Continuation))
		for j, c := range o.Continuation {
			names[j] = l.Name(c)
		}
		value, spoken := worthOf(o, mover)
		lines[i] = Line{
			Cells:  o.Continuation,
			Label:  labelOf(mover, o.Value, o.Estimate),
			Proven: o.Result != engine.Unknown,
			Value:  value,
			Moves:  strings.Join(names, " "),
			Spoken: fmt.Sprintf("Line %d: %s. %s", i+1, sequence(p, o.Continuation, l), spoken),
		}
	}
	return lines
}

// worthOf says what a line is worth, in a few words and in a sentence.
func worthOf(o engine.Opinion, mover game.Mark) (value, sentence string) {
	winner := words.Mark(o.Result.Winner())
	switch {
	case o.Result == engine.Unknown:
		share := percent(shareOf(mover, o.Estimate))
		return words.Mark(mover) + " ~" + share, fmt.Sprintf("Estimate: %s.", standing(o.Estimate))
	case o.Result == engine.Draw:
		return "Draw", Outlook(o.Value)
	case o.Plies == 0:
		return winner + " wins", Outlook(o.Value)
	}
	return fmt.Sprintf("%s wins in %d", winner, o.Plies), Outlook(o.Value)
}
