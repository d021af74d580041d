// Package tutor runs lessons and puzzles, as cards that every front end shows.
//
// It remembers nothing. A [Place] holds all that there is to know of where a pupil is, and [Step] leads from one
// place to the next. So a step can be taken again, or on another server, and gives the same cards.
package tutor

import (
	"context"
	"math/rand/v2"
	"time"

	"tictactoe.example/ttt.git/internal/learn/puzzle"
	"tictactoe.example/ttt.git/internal/show/words"
)

// A Pupil is whom the cards are for.
type Pupil struct {
	Diary    Diary
	Games    func() []puzzle.Played // their own, the latest first
	Today    time.Time
	Seed     uint64
	Naming   words.Naming
	Progress func(nodes int64) // as in [engine.Options]
}

// A Place is where a pupil is. The zero Place is the list of lessons. Browsers store it as JSON, so a field must
// keep its name and its meaning.
type Place struct {
	Steps  int  `json:"steps,omitempty"`  // that have led here
	Asked  bool `json:"asked,omitempty"`  // the last card was a question, which the next reply answers
	Warned bool `json:"warned,omitempty"` // that progress is not being saved
	Rescue bool `json:"rescue,omitempty"` // the question is what to do with damaged progress

	Lesson   string `json:"lesson,omitempty"`
	Exercise int    `json:"exercise,omitempty"` // from 0
	Wrong    int    `json:"wrong,omitempty"`    // answers to that exercise
	Exam     exam   `json:"exam,omitzero"`

	Puzzles puzzles `json:"puzzles,omitzero"`
}

// A Deal is the cards of one step. Only the last can be a question. After the end there are none.
type Deal struct {
	Cards []Card
	Place Place // from which the next step goes on
}

// Step takes the pupil's reply to the last card, and returns the next cards. It fails if ctx ends, if no puzzle can be
// found, or with [ErrPlace].
func Step(ctx context.Context, pupil Pupil, place Place, reply Reply) (Deal, error) {
	t := &tutor{
		Pupil:  pupil,
		ctx:    ctx,
		place:  place,
		chance: rand.New(rand.NewPCG(pupil.Seed, uint64(place.Steps))),
	}
	if err := t.step(reply); err != nil {
		return Deal{}, err
	}
	t.place.Steps++
	return Deal{Cards: t.cards, Place: t.place}, ctx.Err()
}

// An activity is a kind of thing to do. Each method moves the tutor's place on, and may show cards.
type activity interface {
	// pose asks the question that is due, unless the activity has ended.
	pose(t *tutor) error
	// answer takes the reply to that question.
	answer(t *tutor, reply Reply) error
}

func (p Place) activity() activity {
	switch {
	case p.Rescue:
		return rescuing{}
	case p.Puzzles.Order != nil:
		return puzzling{}
	case p.Lesson == "":
		return choosing{}
	case p.Lesson == examName:
		return examining{}
	}
	return exercising{}
}

func (t *tutor) step(reply Reply) error {
	if t.place.Asked {
		t.place.Asked = false
		if err := t.place.activity().answer(t, reply); err != nil {
			return err
		}
	}
	if t.waitsForReader() {
		return nil
	}
	t.checkProgress()
	return t.place.activity().pose(t)
}

func (t *tutor) waitsForReader() bool {
	return len(t.cards) > 0 && t.cards[len(t.cards)-1].Wait == ForReader
}
