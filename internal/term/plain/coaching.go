package plain

import (
	"cmp"
	"context"
	"fmt"
	"strings"

	"tictactoe.example/ttt.git/game"
	"tictactoe.example/ttt.git/internal/learn/coach"
	"tictactoe.example/ttt.git/internal/show/scene"
	"tictactoe.example/ttt.git/internal/show/words"
	"tictactoe.example/ttt.git/internal/term/draw"
	"tictactoe.example/ttt.git/internal/text"
)

// This file prints what the coach finds, for the dialogue and for the commands.

// Analysis gives a position, and what each of its moves leads to.
func (s Style) Analysis(r coach.Results, keypad bool) string {
	if s == Spoken {
		return scene.BoardOf(game.NewGame(r.Position), keypad).Spoken() + "\n" + s.results(r, keypad)
	}
	return r.Position.String() + "\n\n" + s.results(r, keypad)
}

// results draws the board with the result of each move, and says how the game stands.
func (s Style) results(r coach.Results, keypad bool) string {
	p := r.Position
	b := scene.BoardOf(game.NewGame(p), keypad)
	switch {
	case p.Winner() != game.None:
		return strings.TrimPrefix(s.Diagram(b), "\n") + "The game is over: " + words.Mark(p.Winner()) + " has won."
	case p.Over():
		return strings.TrimPrefix(s.Diagram(b), "\n") + "The game is over: it is a draw."
	case s == Spoken:
		return s.paragraph("", r.Spoken(), 0)
	}
	label := func(c scene.Cell) string {
		result, _ := r.Label(c.Tile)
		switch _, piece := draw.Covered(b, c); {
		case c.Fading:
			return draw.Framed(c, c.Mark.String())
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
	board := draw.Grid(b, width, func(c scene.Cell) string { return fmt.Sprintf("%*s", width, label(c)) })
	if b.Digits {
		dashes := strings.Repeat("-", width+2)
		board = draw.Tiles(b, dashes+"+"+dashes+"+"+dashes, func(c scene.Cell) string {
			return fmt.Sprintf(" %-*s ", width, strings.Repeat(" ", (width-len(label(c)))/2)+label(c))
		})
	}
	return fmt.Sprintf("%s\n\n%s %s\n%s", board, cmp.Or(b.Guide, words.Mark(p.Turn())+" is to move."), r.Verdict(), r.Legend(false))
}

// Review prints the review of a game: its turning point, then a move to a line, and the sum. It
// wraps to a width, unless that is 0.
func (s Style) Review(ctx context.Context, out *text.Writer, c *coach.Coach, record game.Record, width int) {
	l, mistakes, costly, estimated := c.Labels(record.Game.Start()), 0, 0, false
	paragraph := func(head, text string) { out.Println(s.paragraph(head, text, width)) }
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
		if s == Spoken {
			head = fmt.Sprintf("Move %d, %s %s. ", note.Ply, words.Mark(note.From.Turn()), l.Name(note.Cell))
		} else if estimated {
			head += fmt.Sprintf("%4s  ", note.Chances())
		}
		if s == Spoken && note.TurningPoint { // a listener cannot skip what they have heard
			note.Text = "This is where the game turned."
		}
		paragraph(head, note.Verdict()+" "+note.Text)
	}
	switch {
	case ctx.Err() != nil:
	case record.Game.LastMove() == 0:
		out.Println("There are no moves to review.")
	case estimated:
		legend := map[bool]string{false: "A figure with ~ is an estimate of X's share of the points."}[s == Spoken]
		paragraph("", fmt.Sprintf("%s, and %s. %s", words.Count(mistakes, "proven mistake"), words.Count(costly, "other costly move"), legend))
	default:
		out.Println(words.Count(mistakes, "mistake") + ".")
	}
}
