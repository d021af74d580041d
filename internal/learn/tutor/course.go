package tutor

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"tictactoe.example/ttt.git/game"
	"tictactoe.example/ttt.git/internal/show/words"
	"tictactoe.example/ttt.git/internal/text"
)

// A lesson is a few exercises that end in a rule to remember.
type lesson struct {
	name, title string // the name is for the command line and the progress file
	exercises   []exercise
	rule        string
	leadsTo     *game.Rules // a game to play next, if any
}

// Lessons returns the names of the lessons, in order.
func Lessons() (names []string) {
	for _, l := range lessons {
		names = append(names, l.name)
	}
	return names
}

// Course returns the start of the lesson with a name or a number or, for "", the list of them. It fails for a name
// that is not one of the [Lessons].
func Course(name string) (Place, error) {
	names := Lessons()
	wanted := strings.ToLower(strings.TrimSpace(name))
	if n, _ := strconv.Atoi(wanted); n >= 1 && n <= len(names) {
		wanted = names[n-1]
	}
	if name != "" && !slices.Contains(names, wanted) {
		err := fmt.Errorf("there is no lesson %.24q: the lessons are %s", name, words.List(names, "and"))
		return Place{}, text.Suggest(err, name, names)
	}
	return Place{Lesson: wanted}, nil
}

// lesson returns the lesson that the pupil is at, and gives the cards its title.
func (t *tutor) lesson() (lesson, error) {
	i := slices.Index(Lessons(), t.place.Lesson)
	if i < 0 {
		return lesson{}, ErrPlace
	}
	t.title = fmt.Sprintf("Lesson %d of %d: %s", i+1, len(lessons), lessons[i].title)
	return lessons[i], nil
}

// leaveLesson goes on from a lesson. The 3x3 course runs on to its exam; the rest lead back to the list.
func (t *tutor) leaveLesson() {
	names := Lessons()
	next := ""
	if i := slices.Index(names, t.place.Lesson); i < slices.Index(names, examName) {
		next = names[i+1]
	}
	t.place = Place{Steps: t.place.Steps, Warned: t.place.Warned, Lesson: next}
}

// choosing is the list of lessons.
type choosing struct{}

// nextLesson returns the index of the first lesson that is not done, or 0.
func nextLesson(p progress) int {
	return max(0, slices.IndexFunc(lessons, func(l lesson) bool { return !p.finished(l.name) }))
}

func (choosing) pose(t *tutor) error {
	p, _ := t.progress() // if it cannot be read, it is a beginner's
	card := Card{
		Text: "Pick a lesson, and play it. The first five get you ready for the exam.",
		Wait: ForChoice,
	}
	for i, l := range lessons {
		choice := Choice{Label: l.title, Lesson: l.name, Done: p.finished(l.name), Next: i == nextLesson(p)}
		card.Choices = append(card.Choices, choice)
	}
	t.title = "Learn"
	t.show(card)
	return nil
}

func (choosing) answer(t *tutor, reply Reply) error {
	chosen := reply.Choice - 1
	if chosen < 0 || chosen >= len(lessons) {
		p, _ := t.progress()
		chosen = nextLesson(p)
	}
	t.place.Lesson = lessons[chosen].name
	return nil
}
