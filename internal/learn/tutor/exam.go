package tutor

import (
	"fmt"
	"slices"

	"tictactoe.example/ttt.git/engine"
	"tictactoe.example/ttt.git/game"
	"tictactoe.example/ttt.git/internal/show/words"
)

// examining is a proof. It follows the pupil's own answers against every reply, as X and as O, so whoever passes has
// shown a way of playing that cannot lose. Three things keep it short, and are the terms of that proof:
//
//   - Positions that are the same but for a turn or a reflection are asked once.
//   - Where every move is safe it asks nothing, and follows them all.
//   - It asks one plain win and one plain block, and takes the rest as made.
type examining struct{}

// An exam is how far the proof has got.
type exam struct {
	Open    []branch `json:"open,omitempty"`    // still to follow, the last first
	Seen    []int    `json:"seen,omitempty"`    // the [branch.key] of those that have been followed
	Sampled []string `json:"sampled,omitempty"` // the tactics of the plain questions that have been asked
	Asked   int      `json:"asked,omitempty"`
	Current *branch  `json:"current,omitempty"` // the question that waits for its answer
}

// A branch is a 3x3 game, and the mark that the pupil has in it.
type branch struct {
	Pupil game.Mark   `json:"pupil"`
	Moves []game.Cell `json:"moves"`
}

const (
	examTerms = "I will follow your answers through every position in which you could go wrong: " +
		"some 30 to 40, each with the board turned another way. Play any safe move."
	examPassed = "You passed, with all %d right. Play as you did here, take every win and every block, " +
		"and you can no longer be beaten at 3x3: not by anyone."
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
	solver := t.judge()
	for e.Current == nil && len(e.Open) > 0 {
		if err := t.followNext(solver); err != nil {
			return err
		}
	}
	if e.Current == nil {
		passed := fmt.Sprintf(examPassed, e.Asked)
		t.record(func(p *progress) { p.finish(examName) })
		t.leaveLesson()
		t.show(Card{Wait: ForReader, Text: passed})
		return nil
	}
	g, err := replay(game.Position{}, e.Current.Moves)
	if err != nil {
		return err
	}
	t.ask(g, fmt.Sprintf("Question %d. You are %s.", e.Asked, words.Mark(g.Position().Turn())))
	return nil
}

// followNext takes the next open branch, and either makes it the question or opens those that follow from it.
func (t *tutor) followNext(solver *engine.Engine) error {
	e := &t.place.Exam
	b := e.Open[len(e.Open)-1]
	e.Open = slices.Clip(e.Open[:len(e.Open)-1])
	if _, err := replay(game.Position{}, b.Moves); err != nil {
		return err
	}
	if slices.Contains(e.Seen, b.key()) {
		return nil
	}
	e.Seen = append(slices.Clip(e.Seen), b.key())
	b = b.turned(t.chance.IntN(symmetries))
	g, _ := replay(game.Position{}, b.Moves)
	moves := g.Position().LegalMoves()
	if g.Position().Turn() == b.Pupil {
		moves = t.takenAsMade(solver, g.Position())
	}
	if moves == nil {
		e.Current = &b
		e.Asked++
	}
	t.open(b.Pupil, g, moves)
	return nil
}

// open adds the branches that some moves lead to, in any order. One that ends the game needs no following.
func (t *tutor) open(pupil game.Mark, g game.Game, moves []game.Cell) {
	e := &t.place.Exam
	for _, i := range t.chance.Perm(len(moves)) {
		if next, _ := g.Play(moves[i]); next.Status() == game.Ongoing {
			e.Open = append(slices.Clip(e.Open), branch{Pupil: pupil, Moves: next.Moves()})
		}
	}
}

// takenAsMade returns the pupil's moves to follow without asking, or nil if they must be asked.
func (t *tutor) takenAsMade(solver *engine.Engine, p game.Position) []game.Cell {
	e := &t.place.Exam
	safe := t.safeMoves(solver, p)
	allSafe := len(safe) == len(p.LegalMoves())
	for _, tactic := range [...]engine.Tactic{engine.MakesLine, engine.Blocks} {
		plain := t.answers(p, does(tactic))
		if len(plain) == 0 {
			continue
		}
		if allSafe || slices.Contains(e.Sampled, tactic.String()) || t.chance.IntN(4) > 0 {
			return plain
		}
		e.Sampled = append(slices.Clip(e.Sampled), tactic.String())
		return nil
	}
	if allSafe {
		return safe
	}
	return nil
}

func (t *tutor) safeMoves(solver *engine.Engine, p game.Position) (safe []game.Cell) {
	for _, m := range solver.Analyze(t.ctx, p).Moves {
		if m.Result != engine.Unknown && m.Result.Winner() != p.Turn().Other() {
			safe = append(safe, m.Cell)
		}
	}
	return safe
}

func (examining) answer(t *tutor, reply Reply) error {
	question := t.place.Exam.Current
	if _, err := t.lesson(); err != nil || question == nil {
		return ErrPlace
	}
	g, err := replay(game.Position{}, question.Moves)
	if err != nil || !t.accepts(g, reply) {
		return err
	}
	safe := t.safeMoves(t.judge(), g.Position())
	if slices.Contains(safe, reply.Cell) {
		t.place.Exam.Current = nil
		t.open(question.Pupil, g, []game.Cell{reply.Cell})
		t.note("Safe.")
		return nil
	}
	if reply.Cell != 0 {
		if err := t.refute(g, reply.Cell, "That one loses."); err != nil {
			return err
		}
	}
	t.leaveLesson()
	const failed = "Here you could be beaten. %s Take the exam again when you like."
	t.tell(g, ForReader, fmt.Sprintf(failed, t.reveal(g, safe)), safe...)
	return nil
}
