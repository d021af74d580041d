package tutor

import (
	"fmt"
	"slices"

	"tictactoe.example/ttt.git/engine"
	"tictactoe.example/ttt.git/game"
)

// An exercise is a position with a question. Its answers are worked out, never listed.
type exercise struct {
	record, question string
	right            test
}

// A test says whether a move is right.
type test func(t *tutor, p game.Position, c game.Cell) bool

// winsWithin is for a win in at most that many plies.
func winsWithin(plies int) test {
	return func(t *tutor, p game.Position, c game.Cell) bool {
		next, _ := p.Play(c)
		v := t.glance(next)
		soon := next.Over() || v.Plies > 0 && v.Plies < plies
		return v.Result.Winner() == p.Turn() && soon
	}
}

// holds is for a move that is not proven to lose.
func holds(t *tutor, p game.Position, c game.Cell) bool {
	next, _ := p.Play(c)
	return t.glance(next).Result.Winner() != p.Turn().Other()
}

// does is for a move with a tactic.
func does(tactic engine.Tactic) test {
	return func(_ *tutor, p game.Position, c game.Cell) bool {
		return slices.ContainsFunc(engine.Explain(p, c), func(r engine.Reason) bool { return r.Tactic == tactic })
	}
}

// sendsTo is for a move that confines the opponent to the small board in a place.
func sendsTo(place string) test {
	return func(_ *tutor, p game.Position, c game.Cell) bool {
		next, _ := p.Play(c)
		return !slices.ContainsFunc(next.Groups(), func(g game.Group) bool { return g.Active != (g.Place == place) })
	}
}

// answers returns the moves that pass a test.
func (t *tutor) answers(p game.Position, right test) []game.Cell {
	return slices.DeleteFunc(p.LegalMoves(), func(c game.Cell) bool { return !right(t, p, c) })
}

// exercising asks until the pupil has made a right move, and shows it to them after [patience] wrong ones.
type exercising struct{}

const patience = 2

// exercise returns the lesson and the exercise that the pupil is at, with its game.
func (t *tutor) exercise() (lesson, exercise, game.Game, error) {
	l, err := t.lesson()
	if err != nil || t.place.Exercise < 0 || t.place.Exercise >= len(l.exercises) {
		return lesson{}, exercise{}, game.Game{}, ErrPlace
	}
	e := l.exercises[t.place.Exercise]
	record, err := game.ParseRecord([]byte(e.record), game.Rules{})
	return l, e, record.Game, err
}

func (exercising) pose(t *tutor) error {
	_, e, g, err := t.exercise()
	switch {
	case err != nil:
		return err
	case t.place.Wrong >= patience:
		answers := t.answers(g.Position(), e.right)
		t.ask(g, fmt.Sprintf("%s Play %s.", e.question, t.labels(g).List(answers, "or")))
	case t.place.Wrong > 0:
		t.ask(g, "Try again. "+e.question)
	default:
		t.ask(g, e.question)
	}
	return nil
}

func (exercising) answer(t *tutor, reply Reply) error {
	l, e, g, err := t.exercise()
	switch {
	case err != nil || !t.accepts(g, reply):
		return err
	case reply.Cell == 0:
		t.place.Wrong = patience
		return nil
	case !e.right(t, g.Position(), reply.Cell):
		t.place.Wrong++
		return t.refute(g, reply.Cell, "Not that one.")
	}
	next, said := t.play(g, reply.Cell)
	t.place.Wrong = 0
	t.place.Exercise++
	if t.place.Exercise == len(l.exercises) {
		t.record(func(p *progress) { p.finish(l.name) })
		t.leaveLesson()
		said += "\n\nRemember: " + l.rule
	}
	t.tell(next, ForReader, "Right! "+said)
	return nil
}
