package coach

import (
	"context"
	"fmt"
	"strconv"
	"strings"

	"tictactoe.example/ttt.git/engine"
	"tictactoe.example/ttt.git/game"
	"tictactoe.example/ttt.git/internal/words"
)

// Results are what each move of a position leads to.
type Results struct {
	engine.Analysis
	Position game.Position
	labels   words.Labels
}

// Results analyses p.
func (c *Coach) Results(ctx context.Context, p game.Position) Results {
	r := Results{Position: p, labels: c.labels(p)}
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

// String draws the board with the label of each free cell, and says how the game
// stands.
func (r Results) String() string {
	p, width := r.Position, 1
	if p.Over() {
		board := r.labels.Plain(p)
		if p.Winner() == game.None {
			return board + "\n\nThe game is over: it is a draw."
		}
		return board + "\n\nThe game is over: " + words.Mark(p.Winner()) + " has won."
	}
	label := func(c game.Cell) string {
		switch {
		case !p.Free(c):
			return p.At(c).String()
		case r.labels.Digits():
			return r.labels.Name(c) + ":" + r.Label(c)
		}
		return r.Label(c)
	}
	for _, m := range r.Moves {
		width = max(width, len(label(m.Cell)))
	}
	board := words.Grid(p.Rules(), width, func(c game.Cell) string { return fmt.Sprintf("%*s", width, label(c)) })
	if r.labels.Digits() {
		dashes := strings.Repeat("-", width+2)
		board = words.Tiles(dashes+"+"+dashes+"+"+dashes, func(c game.Cell) string {
			return fmt.Sprintf(" %-*s ", width, strings.Repeat(" ", (width-len(label(c)))/2)+label(c))
		})
	}
	return fmt.Sprintf("%s\n\n%s is to move. %s\n%s", board, words.Mark(p.Turn()), Outlook(r.Value), r.Legend())
}
