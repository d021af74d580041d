package tutor

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"tictactoe.example/ttt.git/engine"
	"tictactoe.example/ttt.git/game"
	"tictactoe.example/ttt.git/internal/show/words"
	"tictactoe.example/ttt.git/internal/text"
)

// A lesson is a few exercises that end in a rule to remember.
type lesson struct {
	name, title string // the name is for the command line and the progress file
	exercises   []exercise
	rule        string
}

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
		return v.Result.Winner() == p.Turn() && (next.Over() || v.Plies > 0 && v.Plies < plies)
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

// glance solves what is quickly solved, since each move of an exercise gets one.
func (t *tutor) glance(p game.Position) engine.Value {
	if t.glancer == nil {
		t.glancer = engine.New(engine.Options{Nodes: 2000, Memory: 1 << 20})
	}
	return t.glancer.Solve(t.ctx, p).Value
}

func (t *tutor) answers(p game.Position, right test) []game.Cell {
	defer func() { t.glancer = nil }()
	return slices.DeleteFunc(p.LegalMoves(), func(c game.Cell) bool { return !right(t, p, c) })
}

// Lessons returns the names of the lessons, in order.
func Lessons() (names []string) {
	for _, l := range lessons {
		names = append(names, l.name)
	}
	return names
}

// Course is the script of all the lessons. It begins at the one with a name or, for "", with a
// menu. It fails for a name that is not one of the [Lessons].
func Course(name string) (Script, error) {
	first := slices.Index(Lessons(), strings.ToLower(strings.TrimSpace(name)))
	if n, _ := strconv.Atoi(strings.TrimSpace(name)); n >= 1 && n <= len(lessons) {
		first = n - 1
	}
	if first < 0 && name != "" {
		err := fmt.Errorf("there is no lesson %.24q: the lessons are %s", name, words.List(Lessons(), "and"))
		return nil, text.Suggest(err, name, Lessons())
	}
	return func(t *tutor) error {
		for i := first; !t.gone; i = lessonAfter(i) {
			if i < 0 {
				i = t.menu()
			}
			t.title = fmt.Sprintf("Lesson %d of %d: %s", i+1, len(lessons), lessons[i].title)
			t.teach(lessons[i])
		}
		return nil
	}, nil
}

// lessonAfter returns the index of the lesson that follows another, or -1 for the menu. The 3x3
// course runs on to its exam; the rest are taken one at a time.
func lessonAfter(i int) int {
	if i < slices.Index(Lessons(), examName) {
		return i + 1
	}
	return -1
}

// menu returns the index of the lesson that the pupil chooses.
func (t *tutor) menu() int {
	p, err := t.progress()
	t.warn(err)
	next := max(0, slices.IndexFunc(lessons, func(l lesson) bool { return !p.finished(l.name) }))
	card := Card{
		Text: "Each lesson is played, not read. The first six are on 3x3, and the last of those is an exam.",
		Wait: ForChoice,
	}
	for i, l := range lessons {
		card.Choices = append(card.Choices, Choice{Label: l.title, Done: p.finished(l.name), Next: i == next})
	}
	t.title = "Learn"
	if choice := t.show(card).Choice; choice >= 1 && choice <= len(lessons) {
		return choice - 1
	}
	return next
}

func (t *tutor) teach(l lesson) {
	if l.name == examName {
		t.exam()
		return
	}
	for i, e := range l.exercises {
		g, said := t.exercise(e)
		if i == len(l.exercises)-1 {
			t.record(func(p *progress) { p.finish(l.name) })
			said += "\n\nRemember: " + l.rule
		}
		t.tell(g, ForReader, said)
	}
}

// exercise asks until the pupil has made a right move, and shows it to them after two wrong ones.
func (t *tutor) exercise(e exercise) (game.Game, string) {
	record, _ := game.ParseRecord([]byte(e.record), game.Rules{}) // a test reads each
	g := record.Game
	question := e.question
	answers := t.answers(g.Position(), e.right)
	for wrong := 1; !t.gone; wrong++ {
		cell := t.ask(g, question)
		if slices.Contains(answers, cell) {
			next, said := t.play(g, cell)
			return next, "Right! " + said
		}
		if cell != 0 {
			t.refute(g, cell, "Not that one.")
		}
		if cell == 0 || wrong >= 2 {
			question = fmt.Sprintf("%s Play %s.", e.question, t.labels(g).List(answers, "or"))
		} else {
			question = "Try again. " + e.question
		}
	}
	return g, ""
}
