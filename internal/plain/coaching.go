package plain

import (
	"cmp"
	"context"
	"fmt"
	"strings"

	"tictactoe.example/ttt.git/engine"
	"tictactoe.example/ttt.git/game"
	"tictactoe.example/ttt.git/internal/coach"
	"tictactoe.example/ttt.git/internal/scene"
	"tictactoe.example/ttt.git/internal/sketch"
	"tictactoe.example/ttt.git/internal/text"
	"tictactoe.example/ttt.git/internal/words"
)

// This file prints what the coach finds, for the dialogue and for the commands.

// Results draws the board with the result of each move, and says how the game stands.
func Results(r coach.Results, keypad bool) string {
	p := r.Position
	b := scene.BoardOf(game.NewGame(p), keypad)
	switch {
	case p.Winner() != game.None:
		return sketch.Plain(b) + "\n\nThe game is over: " + words.Mark(p.Winner()) + " has won."
	case p.Over():
		return sketch.Plain(b) + "\n\nThe game is over: it is a draw."
	}
	label := func(c scene.Cell) string {
		switch result := r.Label(c.Tile); {
		case c.Fading:
			return sketch.Framed(c, c.Mark.String())
		case result == "":
			return c.Mark.String()
		case b.Digits:
			return c.Digit + ":" + result
		default:
			return result
		}
	}
	width := 1
	for _, c := range b.Cells {
		width = max(width, len(label(c)))
	}
	board := sketch.Grid(b, width, func(c scene.Cell) string { return fmt.Sprintf("%*s", width, label(c)) })
	if b.Digits {
		dashes := strings.Repeat("-", width+2)
		board = sketch.Tiles(b, dashes+"+"+dashes+"+"+dashes, func(c scene.Cell) string {
			return fmt.Sprintf(" %-*s ", width, strings.Repeat(" ", (width-len(label(c)))/2)+label(c))
		})
	}
	return fmt.Sprintf("%s\n\n%s %s\n%s", board, cmp.Or(b.Guide, words.Mark(p.Turn())+" is to move."), coach.Outlook(r.Value), r.Legend())
}

// Review prints the review of a game, a move to a line, and sums it up.
func Review(ctx context.Context, out *text.Writer, c *coach.Coach, g game.Game) {
	l, mistakes, unknown := c.Labels(g.Start()), 0, false
	for note := range c.Review(ctx, g) {
		verdict := ""
		if note.Mistake {
			verdict = "Mistake. "
			mistakes++
		}
		unknown = unknown || note.Result == engine.Unknown
		out.Println(strings.TrimRight(fmt.Sprintf("%2d. %s %-*s  %s%s",
			note.Ply, words.Mark(note.From.Turn()), len(l.Name(game.Cell(l.Rules.Cells()))), l.Name(note.Cell), verdict, note.Text), " "))
	}
	switch {
	case ctx.Err() != nil:
	case g.LastMove() == 0:
		out.Println("There are no moves to review.")
	case unknown:
		out.Println(words.Count(mistakes, "mistake") + " proven. Some positions were not solved in time, so there may be more.")
	default:
		out.Println(words.Count(mistakes, "mistake") + ".")
	}
}
