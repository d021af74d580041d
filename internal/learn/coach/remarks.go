package coach

import (
	"cmp"
	"fmt"
	"slices"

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
	me := s.from.Turn()
	does := deeds(s.from, s.cell, s.labels)
	switch {
	case s.ending != "" && s.ending != game.ByLine:
		return sentence(append(does, s.end()))
	case s.to.Winner() == me.Other():
		text := sentence(append(does, "loses"))
		if !hasSafeMove(s.from) {
			return text + " No safe move was left."
		}
		return text + " The game was already lost against best play."
	case s.before.Result.Winner() == me.Other() && len(does) > 0:
		return sentence(does) + " But the game is already lost against best play."
	case s.before.Result.Winner() == me.Other():
		return "The game is already lost against best play."
	case s.after.Result.Winner() == me.Other():
		// Perhaps the mistake, but no other move is proven to do better.
		lead := cmp.Or(s.allows(), fmt.Sprintf("It lets %s force a win. ", words.Mark(me.Other())))
		return lead + s.punishment()
	case s.passesOverWin():
		return s.passesOver()
	}
	move := engine.Move{Cell: s.cell, Value: s.after.Value}
	if move.Plies > 0 {
		move.Plies++
	}
	return sentence(append(does, promise(s.from, move)...))
}

// hasSafeMove reports whether some move does not lose at once.
func hasSafeMove(p game.Position) bool {
	return slices.ContainsFunc(p.LegalMoves(), func(c game.Cell) bool {
		return play(p, c).Winner() != p.Turn().Other()
	})
}

// passesOverWin reports whether the mover left a win in one, or left a proven win for a move whose
// result is unknown.
func (s step) passesOverWin() bool {
	if s.before.Plies == 1 && !s.to.Over() {
		return true
	}
	hadWin := s.before.Result.Winner() == s.from.Turn()
	return hadWin && s.after.Result == engine.Unknown && s.cell != best(s.before)
}

func (s step) passesOver() string {
	better := engine.Move{Cell: best(s.before), Value: s.before.Value}
	does := append(merits(s.from, better.Cell, s.labels), promise(s.from, better)...)
	return fmt.Sprintf("Passes over %s. That %s.", s.labels.Name(better.Cell), join(does))
}

// rebuke says what a mistake gave up, what it allowed, and what was better.
func (s step) rebuke(better []game.Cell) string {
	l := s.labels
	me := s.from.Turn()
	var how string
	switch {
	case s.ending != "" && s.ending != game.ByLine:
		how = "it " + s.end() + "."
	case s.to.Winner() != game.None:
		how = fmt.Sprintf("it %s, which loses.", join(deeds(s.from, s.cell, l)))
	case s.after.Result == engine.Draw:
		how = s.drawback()
		how += fmt.Sprintf("%s can now hold the draw with %s.", words.Mark(me.Other()), l.Name(best(s.after)))
	default:
		how = s.drawback() + s.punishment()
	}
	had := "draw"
	if s.before.Result.Winner() == me {
		had = "win"
	}
	text := fmt.Sprintf("%sIt gives up the %s. %s", s.allows(), had, words.Capital(how))
	if len(better) == 0 {
		return text
	}
	return text + " " + s.advice(better)
}

// allows says, before a space, what a losing move lets the opponent do, if a beginner can see that.
func (s step) allows() string {
	them := s.from.Turn().Other()
	switch reply := best(s.after); {
	case s.after.Result.Winner() != them:
	case Does(engine.MakesLine, s.to, reply):
		return fmt.Sprintf("It lets %s win at once. ", words.Mark(them))
	case Does(engine.Forks, s.to, reply):
		return fmt.Sprintf("It lets %s make a fork. ", words.Mark(them))
	}
	return ""
}

// advice names the better moves, and says what the best of them does.
func (s step) advice(better []game.Cell) string {
	move := engine.Move{Cell: best(s.before), Value: s.before.Value}
	does := merits(s.from, move.Cell, s.labels)
	if move.Result != engine.Draw {
		does = append(does, promise(s.from, move)...)
	}
	choices := some(better, s.labels)
	switch {
	case len(does) == 0 || move.Cell == s.cell:
		return fmt.Sprintf("Better was %s.", choices)
	case len(better) == 1:
		return fmt.Sprintf("Better was %s, which %s.", choices, join(does))
	}
	return fmt.Sprintf("Better was %s: playing %s %s.", choices, s.labels.Name(move.Cell), join(does))
}

// regret is for a costly move that is not a proven mistake.
func (s step) regret() string {
	if s.before.Result.Winner() == s.from.Turn() {
		return s.passesOver()
	}
	better := s.recommend(s.from, best(s.before))
	lead := fmt.Sprintf("It looks weaker than %s.", s.labels.Name(best(s.before)))
	return fmt.Sprintf("%s %s %s Better looks %s.", lead, s.estimatedLoss(), s.consequence(), better)
}

// estimatedLoss gives the mover's share before the move, and after it unless that is proven.
func (s step) estimatedLoss() string {
	me := s.from.Turn()
	had := percent(shareOf(me, s.before.Estimate))
	if s.after.Result != engine.Unknown {
		return fmt.Sprintf("Estimate: %s had about %s of the points.", words.Mark(me), had)
	}
	has := percent(shareOf(me, s.after.Estimate))
	return fmt.Sprintf("Estimate: %s had about %s of the points, and now has %s.", words.Mark(me), had, has)
}

// consequence says what follows a costly move.
func (s step) consequence() string {
	them := s.from.Turn().Other()
	reply := best(s.after)
	if reply == 0 {
		does := append(deeds(s.from, s.cell, s.labels), "ends the game")
		return fmt.Sprintf("It %s.", join(does))
	}
	opening := words.Capital(s.drawback())
	if s.after.Result.Winner() == them {
		return opening + s.punishment()
	}
	return opening + fmt.Sprintf("%s can now play %s.", words.Mark(them), s.recommend(s.to, reply))
}

// recommend names a move in p with its merits, as in "7, which blocks the left column".
func (s step) recommend(p game.Position, c game.Cell) string {
	return s.labels.Name(c) + which(merits(p, c, s.labels))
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
	winner := words.Mark(s.to.Turn())
	reply := best(s.after)
	if decides(s.to, reply) {
		return fmt.Sprintf("%s can now play %s.", winner, s.recommend(s.to, reply))
	}
	text := fmt.Sprintf("%s can now play %s and force a win%s", winner, s.labels.Name(reply), within(s.after.Plies))
	if example := s.example(); example != "" {
		return fmt.Sprintf("%s: for example %s.", text, example)
	}
	return text + "."
}

// example follows best play after a losing move to where the win can be seen. It is "" if that takes
// more than a few moves.
func (s step) example() string {
	const longest = 7
	line := s.after.Continuation
	p := s.to
	for i, c := range line[:min(len(line), longest)] {
		if p.Turn() == s.to.Turn() && decides(p, c) {
			return sequence(s.to, line[:i+1], s.labels) + which(merits(p, c, s.labels))
		}
		p = play(p, c)
	}
	return ""
}

// end is the phrase for a move that ends the game without a line.
func (s step) end() string {
	switch {
	case s.ending == game.ByRepetition:
		return "brings the same position for the third time, which is a draw"
	case s.ending == game.ByMajority:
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
	return words.Capital(firstAlone(phrases))
}

func which(phrases []string) string {
	if len(phrases) == 0 {
		return ""
	}
	return ", which " + join(phrases)
}
