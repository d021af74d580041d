package tutor

import (
	"context"
	"encoding/json"
	"io/fs"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"tictactoe.example/ttt.git/engine"
	"tictactoe.example/ttt.git/game"
	"tictactoe.example/ttt.git/internal/learn/puzzle"
)

type diary struct{ data, aside []byte }

func (*diary) Lock() func() { return func() {} }

func (d *diary) SetAside() error {
	d.aside, d.data = d.data, nil
	return nil
}

func (d *diary) Write(data []byte) error {
	d.data = data
	return nil
}

func (d *diary) Read() ([]byte, error) {
	if d.data == nil {
		return nil, fs.ErrNotExist
	}
	return d.data, nil
}

var christmas = time.Date(2026, 12, 25, 12, 0, 0, 0, time.UTC)

func newPupil(seed uint64, games ...puzzle.Played) Pupil {
	return Pupil{Diary: new(diary), Games: func() []puzzle.Played { return games }, Today: christmas, Seed: seed}
}

// sit answers each question from a place, until it ends or comes to a menu. It returns the cards' texts.
func sit(t *testing.T, pupil Pupil, place Place, answer func(game.Position) game.Cell) string {
	t.Helper()
	session := Start(pupil, place)
	var transcript []string
	for reply := (Reply{}); len(transcript) < 500; {
		card, err := session.Next(t.Context(), reply)
		if err != nil {
			t.Fatal(err)
		}
		if card == nil || card.Wait == ForChoice && card.Title == "Learn" {
			return strings.Join(transcript, "\n")
		}
		transcript = append(transcript, card.Title+": "+card.Text)
		reply = Reply{}
		if card.Wait == ForMove {
			reply.Cell = answer(card.Position)
		}
	}
	t.Fatalf("it does not end:\n%s", strings.Join(transcript[:20], "\n"))
	return ""
}

func course(t *testing.T, name string) Place {
	t.Helper()
	place, err := Course(name)
	if err != nil {
		t.Fatal(err)
	}
	return place
}

func TestEachExerciseHasRightAndWrongAnswers(t *testing.T) {
	t.Parallel()
	teacher := &tutor{ctx: t.Context()}
	for _, l := range lessons {
		for _, e := range l.exercises {
			r, err := game.ParseRecord([]byte(e.record), game.Rules{})
			if err != nil {
				t.Fatalf("%s: %v", e.question, err)
			}
			p := r.Game.Position()
			answers := teacher.answers(p, e.right)
			t.Log(l.name, p.Rules(), answers)
			if len(answers) == 0 || len(answers) > 4 || len(answers) == len(p.LegalMoves()) {
				t.Errorf("%s: the answers are %v", e.question, answers)
			}
			if !strings.Contains(e.question, "ou are "+strings.ToUpper(p.Turn().String())) {
				t.Errorf("%s: it does not say who is to move", e.question)
			}
			for _, c := range answers {
				if !holds(teacher, p, c) {
					t.Errorf("%s: %d loses", e.question, c)
				}
			}
		}
	}
}

func TestAWrongAnswerIsPlayedOutAndAskedAgain(t *testing.T) {
	pupil := newPupil(1)
	tries := 0
	e := engine.New(engine.Options{})
	transcript := sit(t, pupil, course(t, "Openings"), func(p game.Position) game.Cell {
		tries++
		if tries <= 2 {
			return 2
		}
		return e.Solve(t.Context(), p).Best
	})
	wanted := []string{"O has lost.", "Try again.", "Play 5.", "Remember: Take the centre", "can no longer be beaten"}
	for _, want := range wanted {
		if !strings.Contains(transcript, want) {
			t.Errorf("no %q in:\n%s", want, transcript)
		}
	}
	if p, _ := pupil.progress(); !slices.Equal(p.Lessons, []string{"openings", "exam"}) {
		t.Errorf("%+v", p)
	}
}

func ownGame(record string, marks ...game.Mark) puzzle.Played {
	r, _ := game.ParseRecord([]byte(record), game.Rules{})
	return puzzle.Played{Game: r.Game, Marks: marks}
}

func TestAMistakeComesBackAtGrowingIntervals(t *testing.T) {
	pupil := newPupil(1, ownGame("1 5 9 3 7 4 8", game.O))
	e := engine.New(engine.Options{})
	var days []int
	for day := range 40 {
		pupil.Today = christmas.AddDate(0, 0, day)
		transcript := sit(t, pupil, Puzzles(Order{Count: 1}), func(p game.Position) game.Cell {
			if day == 0 {
				return 3
			}
			return e.Solve(t.Context(), p).Best
		})
		if strings.Contains(transcript, "your games") {
			days = append(days, day)
		}
	}
	if p, _ := pupil.progress(); !slices.Equal(days, []int{0, 1, 4, 14}) || p.strength(game.Rules{}) <= firstStrength {
		t.Errorf("it came on the days %v, and the progress is %+v", days, p)
	}
}

func TestASlowerWinIsAccepted(t *testing.T) {
	p, _ := game.ParsePosition("xo./.xo/...", 0, false)
	place := Puzzles(Order{Count: 1})
	place.Puzzles.Dealt = 1
	quickWin := puzzle.Puzzle{Position: p, Result: engine.XWins, Plies: 1, Answers: []game.Cell{9}}
	place.Puzzles.Current = attemptAt(quickWin, christmas)
	moves := []game.Cell{7, 0} // 0 stands for the best
	transcript := sit(t, newPupil(1), place, func(p game.Position) game.Cell {
		c := moves[0]
		moves = moves[1:]
		if c == 0 {
			return engine.New(engine.Options{}).Solve(t.Context(), p).Best
		}
		return c
	})
	if !strings.Contains(transcript, "wins too") || !strings.HasSuffix(transcript, "Solved! You have solved 1 of 1.") {
		t.Error(transcript)
	}
}

// Every release must open this file. Never change it.
func TestProgressFormat1(t *testing.T) {
	data, err := os.ReadFile("testdata/progress1.json")
	if err != nil {
		t.Fatal(err)
	}
	p, err := parseProgress(data)
	if err != nil {
		t.Fatal(err)
	}
	if !slices.Equal(p.Lessons, []string{"win", "exam"}) {
		t.Errorf("the lessons are %v", p.Lessons)
	}
	if p.strength(game.Rules{}) != 2.6 || p.strength(game.Variants()[0]) != 1.1 {
		t.Errorf("the strengths are %v", p.Strength)
	}
	mistake := ownGame("1 5 9").Game.Position()
	if p.due(mistake, christmas) || !p.due(mistake, christmas.AddDate(0, 0, 3)) {
		t.Errorf("the mistakes are %+v", p.Mistakes)
	}
}

func TestProgressThatCannotBeReadIsLeftAlone(t *testing.T) {
	for text, want := range map[string]string{`{"format":2}`: "format 2", `{"lessons":`: "damaged", "": "damaged"} {
		pupil := newPupil(1)
		pupil.Diary = &diary{data: []byte(text)}
		transcript := sit(t, pupil, Puzzles(Order{Count: 2}), func(game.Position) game.Cell { return 0 })
		if kept, _ := pupil.Diary.Read(); string(kept) != text || strings.Count(transcript, want) != 1 {
			t.Errorf("%q became %q:\n%s", text, kept, transcript)
		}
	}
}

func FuzzProgress(f *testing.F) {
	f.Add(`{"format":1,"strength":{"3x3, 3 in a row":-1e9},"mistakes":{"a":{"solved":-4}}}`)
	f.Fuzz(func(t *testing.T, text string) {
		p, _ := parseProgress([]byte(text))
		p.rate(game.Rules{}, true)
		p.repeat(game.Position{}, christmas, true)
		if p.strength(game.Rules{}) < 1 || p.due(game.Position{}, christmas) {
			t.Errorf("%+v", p)
		}
	})
}

func TestDamagedProgressIsSetAsideOnRequest(t *testing.T) {
	pupil := newPupil(1)
	kept := &diary{data: []byte("{")}
	pupil.Diary = kept
	session := Start(pupil, course(t, "win"))
	var card *Card
	for _, reply := range []Reply{{}, {Choice: setAsideChoice}, {Cell: 3}, {}, {Cell: 6}, {}, {Cell: 7}} {
		card, _ = session.Next(t.Context(), reply)
	}
	if p, err := pupil.progress(); err != nil || !p.finished("win") || string(kept.aside) != "{" {
		t.Errorf("%+v, %v, with %q aside, at %+v", p, err, kept.aside, card)
	}
}

func TestImportedProgressOnlyAdds(t *testing.T) {
	const (
		here = `{"format":1,"lessons":["win"],"strength":{"a":3,"b":2},` +
			`"mistakes":{"k":{"solved":2,"due":"2027-01-11"},"m":{"solved":0,"due":"2027-01-02"}}}`
		there = `{"format":1,"lessons":["exam","win"],"strength":{"b":4,"c":1},` +
			`"mistakes":{"k":{"solved":0,"due":"2027-01-06"},"m":{"solved":1,"due":"2027-01-03"}}}`
		// Each was missed last: k there, on the 5th, and m here, on the 1st.
		both = `{"format":1,"lessons":["win","exam"],"strength":{"a":3,"b":4,"c":1},` +
			`"mistakes":{"k":{"solved":0,"due":"2027-01-06"},"m":{"solved":0,"due":"2027-01-02"}}}`
	)
	kept := &Memory{Text: here}
	for range 2 {
		if err := Import(kept, there); err != nil || kept.Text != both {
			t.Errorf("%s, %v", kept.Text, err)
		}
	}
	if err := Import(kept, "{"); err == nil || kept.Text != both {
		t.Errorf("%s, %v", kept.Text, err)
	}
}

// A place comes back from a browser, and so may be anything.
func FuzzPlace(f *testing.F) {
	f.Add(`{"asked":true,"lesson":"exam","exam":{"seen":[],"open":[{"pupil":9}],"current":{"moves":[1]}}}`, 5)
	f.Add(`{"asked":true,"lesson":"win","exercise":7}`, 0)
	f.Add(`{"asked":true,"puzzles":{"order":{},"dealt":-3,"current":{"title":"a","answers":[77]}}}`, 0)
	f.Add(`{"asked":true,"puzzles":{"order":{},"dealt":-3,"current":{"title":"a","plies":-9}}}`, 5)
	f.Fuzz(func(t *testing.T, text string, cell int) {
		var place Place
		if json.Unmarshal([]byte(text), &place) != nil {
			return
		}
		ctx, cancel := context.WithTimeout(t.Context(), time.Second)
		defer cancel()
		deal, err := Step(ctx, newPupil(1), place, Reply{Cell: game.Cell(cell)})
		if err == nil && len(deal.Cards) > 0 && deal.Cards[len(deal.Cards)-1].Wait == ForMoment {
			t.Errorf("it ends on a card that waits for nothing: %+v", deal)
		}
	})
}
