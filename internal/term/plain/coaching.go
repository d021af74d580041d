package plain

import (
	"context"
	"fmt"
	"strings"

	"tictactoe.example/ttt.git/game"
	"tictactoe.example/ttt.git/internal/learn/coach"
	"tictactoe.example/ttt.git/internal/show/scene"
	"tictactoe.example/ttt.git/internal/show/words"
	"tictactoe.example/ttt.git/internal/text"
)

// This file prints what the coach finds, for the dialogue and for the commands.

// Analysis gives a position, and what each of its moves leads to.
func Analysis(style Style, r coach.Results, naming words.Naming) string {
	b := scene.BoardOf(game.NewGame(r.Position), naming.Keypad)
	paragraphs := []string{style.position(r.Position, b) + results(style, r, b)}
	for _, line := range coach.LinesOf(r.Position, r.Lines, naming.Labels(r.Position.Rules())) {
		paragraphs = append(paragraphs, style.paragraph("", line.Spoken, 0))
	}
	return strings.Join(paragraphs, "\n")
}

// results says how the game stands on the board b and, unless it is over, what each move leads to.
func results(style Style, r coach.Results, b scene.Board) string {
	if !r.Position.Over() {
		return style.moveResults(r, b)
	}
	diagram := strings.TrimPrefix(style.Diagram(b), "\n")
	if winner := r.Position.Winner(); winner != game.None {
		return diagram + fmt.Sprintf("The game is over: %s has won.", words.Mark(winner))
	}
	return diagram + "The game is over: it is a draw."
}

// Review prints the review of a game: its turning point, then a move to a line, and the sum. It
// wraps to a width, unless that is 0.
func Review(ctx context.Context, style Style, out *text.Writer, c *coach.Coach, record game.Record, width int) {
	l := c.Labels(record.Game.Start())
	// The turning point is printed as it passes, on its way to its place in the order.
	notes := func(yield func(coach.Note) bool) {
		for note := range c.Review(ctx, record) {
			if note.TurningPoint {
				story := note.Headline(l) + " " + note.Text + " " + note.Sequel(l)
				out.Printf("%s\n\n", style.paragraph("", story, width))
			}
			if !yield(note) {
				return
			}
		}
	}
	var mistakes, costly int
	estimated := false
	for note := range coach.InOrder(notes) {
		if note.Mistake {
			mistakes++
		} else if note.Costly {
			costly++
		}
		estimated = estimated || note.Chances() != ""
		head, body := style.noteLine(note, l, estimated)
		out.Println(style.paragraph(head, body, width))
	}
	switch {
	case ctx.Err() != nil:
	case record.Game.LastMove() == 0:
		out.Println("There are no moves to review.")
	case estimated:
		proven := words.Count(mistakes, "proven mistake")
		others := words.Count(costly, "other costly move")
		sum := fmt.Sprintf("%s, and %s. %s", proven, others, style.estimateLegend())
		out.Println(style.paragraph("", sum, width))
	default:
		out.Println(words.Count(mistakes, "mistake") + ".")
	}
}
