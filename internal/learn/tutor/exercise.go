package tutor

import (
	"fmt"
	"slices"

	"tictactoe.example/ttt.git/engine"
	"tictactoe.example/ttt.git/game"
	"tictactoe.example/ttt.git/internal/learn/coach"
	"tictactoe.example/ttt.git/internal/play/setup"
)

// An exercise is a position with a question. Its answers are worked out, never listed.
type exercise struct {
	record, text string
	right        test // nil for a picture, which is only to be looked at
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
	return func(_ *tutor, p game.Position, c game.Cell) bool { return coach.Does(tactic, p, c) }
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
	l, e, g, err := t.exercise()
	if err != nil {
		return err
	}
	t.meter = meterAt(t.place.Exercise, len(l.exercises))
	switch {
	case e.right == nil:
		t.place.Exercise++
		t.tell(g, Card{Text: e.text, Wait: ForReader, Picture: true})
	case t.place.Wrong >= patience:
		answers := t.answers(g.Position(), e.right)
		t.ask(g, fmt.Sprintf("%s Play %s.", e.text, t.labels(g).List(answers, "or")), answers...)
	case t.place.Wrong > 0:
		t.ask(g, "Try again. "+e.text)
	default:
		t.ask(g, e.text)
	}
	return nil
}

// meterAt counts the present step as half done, so that a meter is never empty.
func meterAt(done, all int) float64 { return (float64(done) + 0.5) / float64(all) }

func (exercising) answer(t *tutor, reply Reply) error {
	l, e, g, err := t.exercise()
	switch {
	case err != nil || e.right == nil:
		return ErrPlace
	case !t.accepts(g, reply):
		return nil
	case reply.Cell == 0:
		t.place.Wrong = patience
		return nil
	}
	t.meter = meterAt(t.place.Exercise, len(l.exercises))
	if !e.right(t, g.Position(), reply.Cell) {
		t.place.Wrong++
		return t.refute(g, reply.Cell, "Not that one.", tryAgain)
	}
	next, said := t.play(g, reply.Cell)
	card := Card{Text: "Right! " + said, Wait: ForReader}
	t.place.Wrong = 0
	t.place.Exercise++
	if t.place.Exercise == len(l.exercises) {
		t.record(func(p *progress) { p.finish(l.name) })
		t.leaveLesson()
		t.meter = 1
		card.Text += "\n\nRemember: " + l.rule
		card.Challenge = l.challenge()
	}
	t.tell(next, card)
	return nil
}

// challenge returns the game that a lesson leads to, or nil.
func (l lesson) challenge() *Challenge {
	if l.leadsTo == nil {
		return nil
	}
	return &Challenge{Label: "Play " + l.title, Level: "auto", Parts: setup.PartsOf(*l.leadsTo)}
}
