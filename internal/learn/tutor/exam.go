package tutor

import (
	"fmt"
	"slices"

	"tictactoe.example/ttt.git/engine"
	"tictactoe.example/ttt.git/game"
	"tictactoe.example/ttt.git/internal/show/words"
)

// examining puts the questions of a [proof] to the pupil. A slip is taught, and asked again later with the board turned
// another way. Only a safe answer takes the proof past a position, so a pass proves as much with slips as without.
type examining struct{}

// An exam is how far that has got.
type exam struct {
	proof
	Asked    int        `json:"asked,omitempty"`
	Current  *question  `json:"current,omitempty"`  // which waits for its answer
	Later    []question `json:"later,omitempty"`    // to ask again, the first first
	Side     game.Mark  `json:"side,omitempty"`     // that the pupil had last
	Expected int        `json:"expected,omitempty"` // questions in all
	Meter    float64    `json:"meter,omitempty"`    // the most that it has shown
}

// A question is a branch in which the pupil could go wrong.
type question struct {
	branch
	Slips int `json:"slips,omitempty"` // that they have made in it
	Due   int `json:"due,omitempty"`   // how many questions must have been asked before it comes back
}

const (
	// mostSlips in one position fail the exam.
	mostSlips = 3
	// between is how many questions come between a slip and its return, if there are that many.
	between = 3
	// recount is after how many questions the rest are estimated again. The last few are estimated each time.
	recount = 6
)

const (
	examTerms = "I will show you every position where you could go wrong. Play any safe move. " +
		"If you slip, or ask for the answer, I will ask again later."
	examPassed = "You passed! Play as you did here, and take every win and every block. " +
		"Then you can no longer be beaten at 3x3. Not even by Perfect!"
)

func (examining) pose(t *tutor) error {
	if _, err := t.lesson(); err != nil {
		return err
	}
	e := &t.place.Exam
	if e.Seen == nil {
		e.Open = []branch{{Pupil: game.X}, {Pupil: game.O}}
		t.note(examTerms)
	}
	prover := t.newProver()
	if err := t.nextQuestion(prover); err != nil {
		return err
	}
	if e.Current == nil {
		t.pass()
		return nil
	}
	g, err := replay(game.Position{}, e.Current.Moves)
	if err != nil {
		return err
	}
	if e.Asked%recount == 0 || e.Expected < e.Asked+recount {
		known := append([]question{*e.Current}, e.Later...)
		e.Expected = e.Asked + len(e.Later) + prover.questionsAfter(e.proof, known)
	}
	e.Meter = max(e.Meter, meterAt(e.Asked-1, e.Expected))
	t.meter = e.Meter
	side := words.Mark(g.Position().Turn())
	if e.Side != g.Position().Turn() {
		t.announce(g, side)
	}
	t.ask(g, fmt.Sprintf("Question %d. You are %s. %s", e.Asked, side, toGo(e.Expected-e.Asked)))
	return nil
}

func toGo(questions int) string {
	if questions == 0 {
		return "You are nearly there."
	}
	return fmt.Sprintf("About %d more to go.", questions)
}

// announce says which side the pupil has from now on.
func (t *tutor) announce(g game.Game, side string) {
	e := &t.place.Exam
	text := fmt.Sprintf("Change sides! Now you play %s.", side)
	if e.Side == game.None {
		text = fmt.Sprintf("First you play %s.", side)
	}
	e.Side = g.Position().Turn()
	t.tell(game.NewGame(game.Position{}), Card{Text: text, Wait: ForReader})
}

// nextQuestion finds the one to ask, unless there is one already or the proof is complete.
func (t *tutor) nextQuestion(prover prover) error {
	e := &t.place.Exam
	for e.Current == nil && len(e.Open)+len(e.Later) > 0 {
		if len(e.Later) > 0 && (e.Later[0].Due <= e.Asked || len(e.Open) == 0) {
			e.Current = new(e.Later[0])
			e.Later = e.Later[1:]
		} else {
			b, err := prover.follow(&e.proof)
			if err != nil {
				return err
			}
			if b == nil {
				continue
			}
			e.Current = &question{branch: *b}
		}
		e.Asked++
	}
	return nil
}

func (t *tutor) pass() {
	t.record(func(p *progress) { p.finish(examName) })
	t.leaveLesson()
	t.meter = 1
	challenge := &Challenge{Label: "Play Perfect", Level: engine.Perfect.String()}
	t.show(Card{Wait: ForReader, Text: examPassed, Cheer: true, Challenge: challenge})
}

func (examining) answer(t *tutor, reply Reply) error {
	e := &t.place.Exam
	if _, err := t.lesson(); err != nil || e.Current == nil {
		return ErrPlace
	}
	q := *e.Current
	g, err := replay(game.Position{}, q.Moves)
	if err != nil || !t.accepts(g, reply) {
		return err
	}
	e.Current = nil
	t.meter = e.Meter
	prover := t.newProver()
	safe := prover.safeMoves(g.Position())
	if slices.Contains(safe, reply.Cell) {
		prover.open(&e.proof, q.Pupil, g, []game.Cell{reply.Cell})
		next, _ := g.Play(reply.Cell)
		t.tell(next, Card{Text: "Safe.", Wait: ForMoment})
		return nil
	}
	if reply.Cell != 0 {
		if err := t.refute(g, reply.Cell, "That one loses.", "See the answer"); err != nil {
			return err
		}
	}
	t.tell(g, Card{Text: t.reveal(g, safe) + " " + t.slip(q), Wait: ForReader, Answers: safe})
	return nil
}

// slip has a question come back, or ends the exam. It says which.
func (t *tutor) slip(q question) string {
	e := &t.place.Exam
	q.Slips++
	if q.Slips >= mostSlips {
		t.leaveLesson()
		return "Here you could still be beaten. Do the lessons again, and then come back."
	}
	q.branch = q.turnedAnotherWay(t.chance.Perm(symmetries))
	q.Due = e.Asked + between
	e.Later = append(slices.Clip(e.Later), q)
	if q.Slips == mostSlips-1 {
		return "I will ask it once more. You must get it right then, to pass."
	}
	return "Look well. I will ask it again later."
}
