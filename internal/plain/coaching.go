package plain

import (
	"cmp"
	"context"
	"fmt"
	"strings"

	"github.com/charmbracelet/x/ansi"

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
		result, _ := r.Label(c.Tile)
		switch _, piece := sketch.Covered(b, c); {
		case c.Fading:
			return sketch.Framed(c, c.Mark.String())
		case result == "":
			return cmp.Or(piece, c.Mark.String())
		case b.Digits:
			return c.Digit + ":" + result
		}
		return result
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
	return fmt.Sprintf("%s\n\n%s %s\n%s", board, cmp.Or(b.Guide, words.Mark(p.Turn())+" is to move."), r.Verdict(), r.Legend(false))
}

// Review prints the review of a game: its turning point, then a move to a line, and the sum. It
// wraps to a width, unless that is 0.
func Review(ctx context.Context, out *text.Writer, c *coach.Coach, record game.Record, width int) {
	l, mistakes, costly, estimated := c.Labels(record.Game.Start()), 0, 0, false
	paragraph := func(head, text string) { out.Println(hang(head, text, width)) }
	// The turning point is printed as it passes, on its way to its place in the order.
	notes := func(yield func(coach.Note) bool) {
		for note := range c.Review(ctx, record) {
			if note.TurningPoint {
				paragraph("", note.Headline(l)+" "+note.Text+" "+note.Sequel(l))
				out.Println()
			}
			if !yield(note) {
				return
			}
		}
	}
	for note := range coach.InOrder(notes) {
		if estimated = estimated || note.Chances() != ""; note.Mistake {
			mistakes++
		} else if note.Costly {
			costly++
		}
		head := fmt.Sprintf("%2d. %s %-*s  ", note.Ply, words.Mark(note.From.Turn()), len(l.Name(game.Cell(l.Rules.Cells()))), l.Name(note.Cell))
		if estimated {
			head += fmt.Sprintf("%4s  ", note.Chances())
		}
		paragraph(head, note.Verdict()+" "+note.Text)
	}
	switch {
	case ctx.Err() != nil:
	case record.Game.LastMove() == 0:
		out.Println("There are no moves to review.")
	case estimated:
		paragraph("", fmt.Sprintf("%s, and %s. A figure with ~ is an estimate of X's share of the points.",
			words.Count(mistakes, "proven mistake"), words.Count(costly, "other costly move")))
	default:
		out.Println(words.Count(mistakes, "mistake") + ".")
	}
}

// hang puts a head before a text, and wraps the text under itself.
func hang(head, text string, width int) string {
	if text = strings.TrimSpace(text); width > len(head)+10 {
		text = strings.ReplaceAll(ansi.Wrap(text, width-len(head)-1, ""), "\n", "\n"+strings.Repeat(" ", len(head)))
	}
	return strings.TrimRight(head+text, " ")
}
