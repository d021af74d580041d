package coach

import (
	"slices"
	"strings"

	"tictactoe.example/ttt.git/engine"
	"tictactoe.example/ttt.git/game"
	"tictactoe.example/ttt.git/internal/show/words"
)

// A step is a move of a game, with opinions of the positions around it.
type step struct {
	from, to      game.Position
	cell          game.Cell
	ending        string // what ended the game with this move, as a record names it; or ""
	before, after engine.Opinion
	labels        words.Labels
}

// cost is the share of the points that the move gave away.
func (s step) cost() float64 {
	return shareOf(s.from.Turn(), s.before.Estimate) - shareOf(s.from.Turn(), s.after.Estimate)
}

// remark describes a move that is not costly. It is "" if there is nothing true to say.
func (s step) remark() string {
	me, does := s.from.Turn(), deeds(s.from, s.cell, s.labels)
	switch {
	case s.ending != "" && s.ending != "line":
		return sentence(append(does, s.end()))
	case s.to.Winner() == me.Other():
		text := sentence(append(does, "loses"))
		if !slices.ContainsFunc(s.from.LegalMoves(), func(c game.Cell) bool { return play(s.from, c).Winner() != me.Other() }) {
			return text + " No safe move was left."
		}
		return text + " The game was already lost against best play."
	case s.before.Result.Winner() == me.Other() && len(does) > 0:
		return words.Capital(join(does)) + ", but the game is already lost against best play."
	case s.before.Result.Winner() == me.Other():
		return "The game is already lost against best play."
	case s.after.Result.Winner() == me.Other():
		// Perhaps the mistake, but no other move is proven to do better.
		return strings.TrimSpace(sentence(does) + " " + s.punishment())
	case s.before.Plies == 1 && !s.to.Over(), s.before.Result.Winner() == me && s.after.Result == engine.Unknown && s.cell != best(s.before):
		return s.passesOver()
	}
	move := engine.Move{Cell: s.cell, Value: s.after.Value}
	if move.Plies > 0 {
		move.Plies++
	}
	return sentence(append(does, promise(s.from, move)...))
}

func (s step) passesOver() string {
	better := engine.Move{Cell: best(s.before), Value: s.before.Value}
	return "Passes over " + s.labels.Name(better.Cell) + ", which " + join(append(merits(s.from, better.Cell, s.labels), promise(s.from, better)...)) + "."
}

// rebuke says what a mistake gave up, what it allowed, and what was better.
func (s step) rebuke(better []game.Cell) string {
	l, me := s.labels, s.from.Turn()
	text := "It gives up the draw: "
	if s.before.Result.Winner() == me {
		text = "It gives up the win: "
	}
	switch {
	case s.ending != "" && s.ending != "line":
		text += "it " + s.end() + "."
	case s.to.Winner() != game.None:
		text += "it " + join(deeds(s.from, s.cell, l)) + ", which loses."
	case s.after.Result == engine.Draw:
		text += s.drawback() + words.Mark(me.Other()) + " can now hold the draw with " + l.Name(best(s.after)) + "."
	default:
		text += s.drawback() + s.punishment()
	}
	if len(better) == 0 {
		return text
	}
	move := engine.Move{Cell: best(s.before), Value: s.before.Value}
	does := merits(s.from, move.Cell, l)
	if move.Result != engine.Draw {
		does = append(does, promise(s.from, move)...)
	}
	text += " Better was " + some(better, l)
	switch {
	case len(does) == 0 || move.Cell == s.cell:
		return text + "."
	case len(better) == 1:
		return text + ", which " + join(does) + "."
	}
	return text + ": playing " + l.Name(move.Cell) + " " + join(does) + "."
}

// regret is for a costly move that is not a proven mistake.
func (s step) regret() string {
	l, me := s.labels, s.from.Turn()
	if s.before.Result.Winner() == me {
		return s.passesOver()
	}
	text := "Estimate: " + words.Mark(me) + " had about " + percent(shareOf(me, s.before.Estimate)) + " of the points"
	if s.after.Result == engine.Unknown {
		text += ", and now has " + percent(shareOf(me, s.after.Estimate))
	}
	text += ". "
	switch reply := best(s.after); {
	case reply == 0:
		text += "It " + join(append(deeds(s.from, s.cell, l), "ends the game")) + "."
	case s.after.Result.Winner() == me.Other():
		text += words.Capital(s.drawback()) + s.punishment()
	default:
		text += words.Capital(s.drawback()) + words.Mark(me.Other()) + " can now play " + l.Name(reply) + which(merits(s.to, reply, l)) + "."
	}
	return text + " Better looks " + l.Name(best(s.before)) + which(merits(s.from, best(s.before), l)) + "."
}

// drawback begins a sentence with what the move itself hands the opponent, if anything.
func (s step) drawback() string {
	if gifts := phrasesOf(s.from, s.cell, s.labels, isGift); len(gifts) > 0 {
		return "it " + join(gifts) + ", and "
	}
	return ""
}

// punishment says how the opponent wins after a losing move.
func (s step) punishment() string {
	l, winner, reply := s.labels, s.to.Turn(), best(s.after)
	text := words.Mark(winner) + " can now play " + l.Name(reply)
	if decides(s.to, reply) {
		return text + which(merits(s.to, reply, l)) + "."
	}
	text += " and force a win" + within(s.after.Plies)

	// Follow best play for a few moves, to where the win can be seen.
	const longestExample = 6
	p := s.to
	for i, c := range s.after.Continuation[:min(len(s.after.Continuation), longestExample+1)] {
		if p.Turn() == winner && decides(p, c) {
			return text + ": for example " + sequence(s.to, s.after.Continuation[:i+1], l) + which(merits(p, c, l)) + "."
		}
		p = play(p, c)
	}
	return text + "."
}

// end is the phrase for a move that ends the game without a line.
func (s step) end() string {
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

func which(phrases []string) string {
	if len(phrases) == 0 {
		return ""
	}
	return ", which " + join(phrases)
}
