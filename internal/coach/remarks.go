package coach

import (
	"context"
	"strings"

	"tictactoe.example/ttt.git/engine"
	"tictactoe.example/ttt.git/game"
	"tictactoe.example/ttt.git/internal/words"
)

// remark describes a move that is not a proven mistake. It is "" if there is
// nothing true to say.
func (c *Coach) remark(ctx context.Context, s step) string {
	l, me := c.Labels(s.from), s.from.Turn()
	does := deeds(s.from, s.cell, l)
	switch {
	case s.ending != "" && s.ending != "line":
		return sentence(append(does, ending(s)))
	case s.to.Winner() == me.Other():
		return sentence(append(does, "loses")) + " No safe move was left."
	case s.before.Result.Winner() == me.Other() && len(does) > 0:
		return words.Capital(join(does)) + ", but the game is already lost against best play."
	case s.before.Result.Winner() == me.Other():
		return "The game is already lost against best play."
	case s.after.Result.Winner() == me.Other():
		// Perhaps the mistake, but no other move is proven to do better.
		return "After this, " + c.punishment(ctx, s)
	case s.before.Plies == 1 && !s.to.Over(), s.before.Result.Winner() == me && s.after.Result == engine.Unknown && s.cell != s.before.Best:
		best := engine.Move{Cell: s.before.Best, Value: s.before.Value}
		return "Passes over " + l.Name(best.Cell) + ", which " + join(append(deeds(s.from, best.Cell, l), promise(s.from, best)...)) + "."
	}
	move := engine.Move{Cell: s.cell, Value: s.after.Value}
	if move.Plies > 0 {
		move.Plies++
	}
	return sentence(append(does, promise(s.from, move)...))
}

// rebuke says what a mistake gave up, what it allowed, and what was better.
func (c *Coach) rebuke(ctx context.Context, s step, better []game.Cell) string {
	l, me := c.Labels(s.from), s.from.Turn()
	text := "It gives up the draw: "
	if s.before.Result.Winner() == me {
		text = "It gives up the win: "
	}
	switch {
	case s.ending != "" && s.ending != "line":
		text += "it " + ending(s) + "."
	case s.to.Winner() != game.None:
		text += "it " + join(deeds(s.from, s.cell, l)) + ", which loses."
	case s.after.Result == engine.Draw:
		text += words.Mark(me.Other()) + " can now hold the draw" + with(s.after.Best, l) + "."
	default:
		text += c.punishment(ctx, s)
	}
	best := engine.Move{Cell: s.before.Best, Value: s.before.Value}
	does := deeds(s.from, best.Cell, l)
	if best.Result != engine.Draw {
		does = append(does, promise(s.from, best)...)
	}
	if len(better) == 0 {
		return text
	}
	text += " Better was " + some(better, l)
	switch {
	case len(does) == 0 || best.Cell == s.cell:
		return text + "."
	case len(better) == 1:
		return text + ", which " + join(does) + "."
	}
	return text + ": " + l.Name(best.Cell) + " " + join(does) + "."
}

// punishment says how the opponent wins after a losing move.
func (c *Coach) punishment(ctx context.Context, s step) string {
	l, winner := c.Labels(s.from), s.to.Turn()
	text := words.Mark(winner) + " can now play " + l.Name(s.after.Best)
	if decides(s.to, s.after.Best) {
		return text + ", which " + join(deeds(s.to, s.after.Best, l)) + "."
	}
	text += " and force a win" + within(s.after.Plies)

	// Follow best play for a few moves, to where the win can be seen.
	const longestExample = 6
	var line []string
	for p, next := s.to, s.after; next.Best != 0 && len(line) <= longestExample; next = c.solve(ctx, p) {
		if decides(p, next.Best) {
			end := "then " + words.Mark(winner) + " " + l.Name(next.Best) + " " + join(deeds(p, next.Best, l))
			if p.Turn() != winner {
				end = "and any move of " + words.Mark(p.Turn()) + "'s makes a line"
			}
			return text + ": for example " + strings.Join(line, ", ") + ", " + end + "."
		}
		line = append(line, words.Mark(p.Turn())+" "+l.Name(next.Best))
		p = play(p, next.Best)
	}
	return text + "."
}

// ending is the phrase for a move that ends the game without a line.
func ending(s step) string {
	switch {
	case s.ending == "repetition":
		return "brings the same position for the third time, which is a draw"
	case s.ending == "majority":
		return "closes the last board, and " + words.Mark(s.to.Winner()) + " has won more"
	case s.to.Groups() != nil:
		return "closes the last board for a draw"
	}
	return "fills the board for a draw"
}

func sentence(phrases []string) string {
	if len(phrases) == 0 {
		return ""
	}
	return words.Capital(join(phrases)) + "."
}

func with(c game.Cell, l words.Labels) string {
	if c == 0 {
		return ""
	}
	return " with " + l.Name(c)
}
