package tutor

import (
	"fmt"

	"tictactoe.example/ttt.git/engine"
	"tictactoe.example/ttt.git/game"
	"tictactoe.example/ttt.git/internal/learn/coach"
	"tictactoe.example/ttt.git/internal/show/words"
)

// This file shows where a move leads.

// longestLine is the most moves that are played out.
const longestLine = 12

const tryAgain = "Try again"

// playOut has the computer make some moves for both sides, and shows the game before each for a moment. It returns the
// game after the last, with what to say of that.
func (t *tutor) playOut(g game.Game, said string, moves int) (_ game.Game, _ string, err error) {
	for ; moves > 0 && g.Status() == game.Ongoing && err == nil; moves-- {
		t.tell(g, Card{Text: said, Wait: ForMoment})
		g, said, err = t.respond(g)
	}
	return g, said, err
}

// refute gives a verdict on a wrong move. Once that is read, it shows where the move leads under best play: to its end
// if that is proven and near, and otherwise as far as the reply. onward is for the last card.
func (t *tutor) refute(before game.Game, cell game.Cell, verdict, onward string) (err error) {
	me := before.Position().Turn()
	g, said := t.play(before, cell)
	said = verdict + " " + said
	value := t.solve(g.Position())
	if g.Status() == game.Ongoing {
		t.tell(g, Card{Text: verdict, Wait: ForReader, Onward: "See why"})
		g, said, err = t.respond(g)
	}
	if err == nil && value.Result.Winner() == me.Other() {
		g, said, err = t.playOut(g, said, longestLine)
	}
	switch {
	case err != nil:
		return err
	case g.Status().Winner() == me.Other():
		said += fmt.Sprintf(" %s has lost.", words.Mark(me))
	case value.Result != engine.Unknown:
		said += " " + coach.Outlook(engine.Value{Result: value.Result})
	}
	said += fmt.Sprintf(" So %s was not the move.", t.labels(g).Name(cell))
	t.tell(g, Card{Text: said, Wait: ForReader, Onward: onward})
	return nil
}

// reveal names the answers.
func (t *tutor) reveal(g game.Game, answers []game.Cell) string {
	if len(answers) == 1 {
		return fmt.Sprintf("The move was %s.", t.labels(g).Name(answers[0]))
	}
	return fmt.Sprintf("The moves were %s.", t.labels(g).List(answers, "or"))
}
