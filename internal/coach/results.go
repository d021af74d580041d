package coach

import (
	"context"
	"fmt"
	"strconv"

	"tictactoe.example/ttt.git/engine"
	"tictactoe.example/ttt.git/game"
	"tictactoe.example/ttt.git/internal/words"
)

// Results are what each move of a position leads to.
type Results struct {
	engine.Analysis
	Position game.Position
}

// Results analyses p.
func (c *Coach) Results(ctx context.Context, p game.Position) Results {
	r := Results{Position: p}
	c.think(ctx, func(ctx context.Context) { r.Analysis = c.engine.Analyze(ctx, p) })
	return r
}

// Label returns the result of playing c for the side to move: "W3" for a win in
// three moves, "D", "L4", or "?" if it is unknown. It is "" for no legal move.
func (r Results) Label(c game.Cell) string {
	for _, m := range r.Moves {
		if m.Cell != c {
			continue
		}
		distance := ""
		if m.Plies > 0 {
			distance = strconv.Itoa(m.Plies)
		}
		switch {
		case m.Result == engine.Unknown:
			return "?"
		case m.Result == engine.Draw:
			return "D"
		case m.Result.Winner() == r.Position.Turn():
			return "W" + distance
		}
		return "L" + distance
	}
	return ""
}

// Legend explains the labels.
func (r Results) Legend() string {
	return fmt.Sprintf("For %s: W wins, D draws, L loses, ? is unknown. A number counts the moves of both sides.",
		words.Mark(r.Position.Turn()))
}
