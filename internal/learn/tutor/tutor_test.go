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
	"tictactoe.example/ttt.git/internal/play/match"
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
		transcript = append(transcript, strings.TrimSpace(card.Title+": "+card.Text+" "+card.Share))
		if place.Lesson != "" {
			checkSentences(t, card.Text)
		}
		reply = Reply{}
		if card.Wait == ForMove {
			reply.Cell = answer(card.Position)
		}
	}
	t.Fatalf("it does not end:\n%s", strings.Join(transcript[:20], "\n"))
	return ""
}

func checkSentences(t *testing.T, text string) {
	t.Helper()
	for _, sentence := range strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune(".!?", r) }) {
		if len(strings.Fields(sentence)) > 15 {
			t.Errorf("too long for a child: %s", sentence)
		}
	}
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
				t.Fatalf("%s: %v", e.text, err)
			}
			p := r.Game.Position()
			if e.right == nil {
				continue
			}
			answers := teacher.answers(p, e.right)
			t.Log(l.name, p.Rules(), answers)
			if len(answers) == 0 || len(answers) > 4 || len(answers) == len(p.LegalMoves()) {
				t.Errorf("%s: the answers are %v", e.text, answers)
			}
			if !strings.Contains(e.text, "ou are "+strings.ToUpper(p.Turn().String())) {
				t.Errorf("%s: it does not say who is to move", e.text)
			}
			for _, c := range answers {
				if !holds(teacher, p, c) {
					t.Errorf("%s: %d loses", e.text, c)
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

// Each wrong answer to each exercise is played out, and sit counts the words of all that is said.
func TestNoSentenceOfALessonIsLong(t *testing.T) {
	t.Parallel()
	teacher := &tutor{ctx: t.Context()}
	for _, l := range lessons {
		checkSentences(t, l.rule)
		for i, e := range l.exercises {
			checkSentences(t, e.text)
			if e.right == nil {
				continue
			}
			p := ownGame(e.record).Record.Game.Position()
			legal := p.LegalMoves()
			for _, c := range append(legal[:min(9, len(legal))], teacher.answers(p, e.right)...) {
				place := Place{Lesson: l.name, Exercise: i, Asked: true}
				deal, err := Step(t.Context(), newPupil(1), place, Reply{Cell: c})
				if err != nil {
					t.Fatal(err)
				}
				for _, card := range deal.Cards {
					checkSentences(t, card.Text)
				}
			}
		}
	}
}

func TestPicturesDrawTheThreatsThatTheyName(t *testing.T) {
	for name, want := range map[string]string{
		"block": "X threatens 3.", "fork": "X threatens 2 and 4.", "defend": "X threatens 3 and 7.",
	} {
		card, err := Start(newPupil(1), course(t, name)).Next(t.Context(), Reply{})
		if err != nil || card.Board.ThreatGaps() != want {
			t.Errorf("%s: %q, %v", name, card.Board.ThreatGaps(), err)
		}
	}
}

func TestALessonOnAVariantLeadsToThatGame(t *testing.T) {
	for _, l := range lessons[slices.Index(Lessons(), examName)+1:] {
		taught := ownGame(l.exercises[0].record).Record.Game.Start().Rules()
		led := l.challenge().Sitting(match.Player{}).Rules()
		if led.Variant() != taught.Variant() || led.Line() != taught.Line() {
			t.Errorf("%s leads to %s", l.name, led)
		}
	}
}

func TestAMissedPuzzleIsExplainedAndPlayedOut(t *testing.T) {
	const record = "X: Ann\nO: computer:hard\nDate: 2026-12-24T23:30:00Z\nMoves: 5 2 1 9 6 4 3 7 8"
	pupil := newPupil(1, ownGame(record, game.X))
	pupil.Today = christmas.In(time.FixedZone("", 3600))
	transcript := sit(t, pupil, Puzzles(Order{Count: 1}), func(game.Position) game.Cell { return 6 })
	for _, want := range []string{
		"Ann v Computer (hard), 25 December. You played 6 here.", "So 6 was not the move.", "The moves were 4 or 7.",
		"That makes a fork", "That wins with",
	} {
		if !strings.Contains(transcript, want) {
			t.Errorf("no %q in:\n%s", want, transcript)
		}
	}
}

func TestADailyIsRememberedAndMakesAStreak(t *testing.T) {
	pupil := newPupil(1)
	e := engine.New(engine.Options{})
	best := func(p game.Position) game.Cell { return e.Solve(t.Context(), p).Best }
	giveUp := func(game.Position) game.Cell { return 0 }
	missed := false
	missOnce := func(p game.Position) game.Cell {
		if missed {
			return best(p)
		}
		missed = true
		moves := e.Analyze(t.Context(), p)
		isWrong := func(m engine.Move) bool { return m.Result != moves.Result }
		return moves.Moves[slices.IndexFunc(moves.Moves, isWrong)].Cell
	}
	for _, visit := range []struct {
		day    int
		answer func(game.Position) game.Cell
		ends   string
	}{
		{0, best, "daily 2026-12-25 (3x3, 3 in a row): solved first time. Streak: 1 day."},
		{0, nil, "solved first time. Streak: 1 day."},
		{1, missOnce, "solved in 2 tries. Streak: 2 days."},
		{2, giveUp, "Come back tomorrow for another."},
		{2, nil, "You have done this one. Come back tomorrow for another."},
		{3, best, "solved first time. Streak: 1 day."},
	} {
		pupil.Today = christmas.AddDate(0, 0, visit.day)
		transcript := sit(t, pupil, Puzzles(Order{Daily: true}), visit.answer)
		if !strings.HasSuffix(transcript, visit.ends) {
			t.Errorf("day %d:\n%s", visit.day, transcript)
		}
	}
	if p, _ := pupil.progress(); p.Strength != nil || p.Solved != 3 {
		t.Errorf("%+v", p)
	}
}

func ownGame(record string, marks ...game.Mark) puzzle.Played {
	r, _ := game.ParseRecord([]byte(record), game.Rules{})
	return puzzle.Played{Record: r, Marks: marks}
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
	place.Puzzles.Current = new(tutor).attemptAt(quickWin)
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
	mistake := ownGame("1 5 9").Record.Game.Position()
	if p.due(mistake, christmas) || !p.due(mistake, christmas.AddDate(0, 0, 3)) {
		t.Errorf("the mistakes are %+v", p.Mistakes)
	}
	kept := &Memory{Text: string(data)}
	upgraded := strings.Replace(strings.TrimSpace(kept.Text), `"format":1`, `"format":2`, 1)
	if err := update(kept, func(*progress) {}); err != nil || kept.Text != upgraded {
		t.Errorf("it is saved again as %s, %v", kept.Text, err)
	}
}

// Every release must open this file. Never change it.
func TestProgressFormat2(t *testing.T) {
	data, err := os.ReadFile("testdata/progress2.json")
	if err != nil {
		t.Fatal(err)
	}
	pupil := newPupil(1)
	pupil.Diary = new(Memory)
	for range 2 {
		if err := Import(pupil.Diary, string(data)); err != nil {
			t.Fatal(err)
		}
	}
	if kept, _ := pupil.Diary.Read(); string(kept) != string(data) {
		t.Errorf("it is imported as %s", kept)
	}
	want := []Fact{
		{"Lessons", "2 of 9"}, {"Puzzles solved", "7"}, {"Daily streak", "2 days"}, {"Best streak", "3 days"},
	}
	if facts := pupil.Overview(match.Careers{}).Facts; !slices.Equal(facts, want) {
		t.Error(facts)
	}
}

func TestProgressThatCannotBeReadIsLeftAlone(t *testing.T) {
	for text, want := range map[string]string{`{"format":3}`: "format 3", `{"lessons":`: "damaged", "": "damaged"} {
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
		both = `{"format":2,"lessons":["win","exam"],"strength":{"a":3,"b":4,"c":1},` +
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
