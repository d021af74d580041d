package audit

import (
	"cmp"
	"context"
	"fmt"
	"strings"

	"tictactoe.example/ttt.git/game"
	"tictactoe.example/ttt.git/internal/bots"
	"tictactoe.example/ttt.git/internal/learn/coach"
	"tictactoe.example/ttt.git/internal/show/scene"
	"tictactoe.example/ttt.git/internal/show/words"
	"tictactoe.example/ttt.git/internal/term/draw"
)

// noBot is for the author of a program that made no move.
const noBot = `A bot reads a line of JSON each turn, and answers with a cell.
If this is a whole game that asks a person for moves, use: tictactoe check COMMAND
If it is just a function, docs/bots.md has a few lines that make a bot of it.`

// Describe gives the report in words, with the coach's note on the move that lost.
func (r Report) Describe(ctx context.Context, name string, c *coach.Coach) string {
	var parts []string
	switch {
	case r.NeverMoved:
		return r.Forfeit + "\n\n" + noBot
	case r.Forfeit != "":
		return r.Forfeit + "\nThe moves so far: " + cmp.Or(moves(*r.Lost), "none") + "."
	case r.Lost != nil:
		verdict := fmt.Sprintf("%s can be beaten. A shortest game that it loses, as %s: %s",
			name, words.Mark(r.Mark), moves(*r.Lost))
		board := draw.Plain(scene.BoardOf(*r.Lost, false))
		parts = append(parts, verdict, board, r.wrongMove(ctx, c))
		if r.Notes != nil {
			parts = append(parts, "Its own notes in that game:"+bots.Quoted(r.Notes))
		}
	case r.Wavers != nil:
		parts = append(parts, name+" lost none of the games that were walked.")
	case r.As != game.None:
		parts = append(parts, name+" is unbeatable as "+words.Mark(r.As)+".")
	default:
		parts = append(parts, name+" is unbeatable, as X and as O.")
	}
	sum := fmt.Sprintf("It was asked in %s, and let %s go.",
		words.Count(r.Positions, "position"), words.Count(r.MissedWins, "forced win"))
	if r.Missed != nil {
		sum += " The first was with the last move of: " + moves(*r.Missed)
	}
	if r.As == game.None && r.Flawed[game.X] != r.Flawed[game.O] {
		sound := game.X
		if r.Flawed[game.X] {
			sound = game.O
		}
		const oneSided = "\nAs %s it made no mistake. If it plays only that side, give --as %s."
		sum += fmt.Sprintf(oneSided, words.Mark(sound), sound)
	}
	if r.Wavers != nil {
		sum += "\n" + r.Caveat(name)
	}
	return strings.Join(append(parts, sum), "\n\n")
}

// Caveat says why the audit is no proof, for a mover that wavers.
func (r Report) Caveat(name string) string {
	const caveat = "%s answers one position in two ways, on the way to %s or there. " +
		"So this is no proof: it may have answers that were not seen."
	return fmt.Sprintf(caveat, name, r.Wavers.Position())
}

// wrongMove returns the note on the move after which the game was lost for good.
func (r Report) wrongMove(ctx context.Context, c *coach.Coach) string {
	said := "It made no mistake there: against best play that game is lost from the start."
	for note := range coach.InOrder(c.Review(ctx, game.Record{Game: *r.Lost})) {
		if note.Mistake && note.From.Turn() == r.Mark && note.Result.Winner() == r.Mark.Other() {
			cell := c.Labels(note.From).Name(note.Cell)
			said = fmt.Sprintf("Its mistake was move %d, in %s: %s %s. %s",
				note.Ply, note.From, words.Mark(r.Mark), cell, note.Text)
		}
	}
	return said
}

func moves(g game.Game) string {
	labels, names := words.Labels{Rules: g.Start().Rules()}, []string{}
	for _, c := range g.Moves() {
		names = append(names, labels.Name(c))
	}
	return strings.Join(names, " ")
}
