package tutor

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"tictactoe.example/ttt.git/internal/show/words"
)

// This file remembers the daily puzzles.

// A dailyResult is how far the pupil got with one.
type dailyResult struct {
	Date   string   `json:"date"`
	Misses int      `json:"misses,omitempty"`
	End    dailyEnd `json:"end,omitempty"`
}

// A dailyEnd is how a daily was finished, or "" while it can be tried. The better is the later in the alphabet.
type dailyEnd string

const (
	shownDaily  dailyEnd = "shown"
	solvedDaily dailyEnd = "solved"
)

func (p progress) daily(a attempt) dailyResult {
	if r := p.Dailies[a.Start.Rules().String()]; r.Date == a.Date {
		return r
	}
	return dailyResult{Date: a.Date}
}

// noteDaily keeps a result, unless the one that it has is later or has got further.
func (p *progress) noteDaily(rules string, r dailyResult) {
	had := p.Dailies[rules]
	if cmp.Or(cmp.Compare(r.Date, had.Date), cmp.Compare(r.End, had.End), r.Misses-had.Misses) <= 0 {
		return
	}
	if p.Dailies == nil {
		p.Dailies = map[string]dailyResult{}
	}
	p.Dailies[rules] = r
}

func (p *progress) missDaily(a attempt) {
	if r := p.daily(a); r.End == "" {
		r.Misses++
		p.noteDaily(a.Start.Rules().String(), r)
	}
}

// endDaily notes the first ending: another tab may have shown the answer.
func (p *progress) endDaily(a attempt, solved bool) {
	r := p.daily(a)
	if r.End != "" {
		return
	}
	r.End = shownDaily
	if solved {
		r.End = solvedDaily
		p.addDays(a.Date)
	}
	p.noteDaily(a.Start.Rules().String(), r)
}

func (p *progress) addDays(dates ...string) {
	p.Days = slices.Compact(slices.Sorted(slices.Values(append(p.Days, dates...))))
}

// streaks returns how many days in a row a daily was solved: up to today or yesterday, and at the most.
func (p progress) streaks(today time.Time) (now, best int) {
	dateOf := func(day time.Time, later int) string { return day.AddDate(0, 0, later).Format(time.DateOnly) }
	run, next := 0, ""
	for _, date := range p.Days {
		if date != next {
			run = 0
		}
		run++
		best = max(best, run)
		if date == dateOf(today, 0) || date == dateOf(today, -1) {
			now = run
		}
		day, _ := time.Parse(time.DateOnly, date)
		next = dateOf(day, 1)
	}
	return now, best
}

func (t *tutor) dailyResult(a attempt) dailyResult {
	p, _ := t.progress() // if it cannot be read, it is a beginner's
	return p.daily(a)
}

// dailyCard is the last of a daily. Its line to share names no cell.
func (t *tutor) dailyCard(a attempt, text string) Card {
	const tomorrow = "Come back tomorrow for another."
	p, _ := t.progress()
	r := p.daily(a)
	if r.End != solvedDaily {
		return Card{Text: text + " " + tomorrow, Wait: ForReader, Last: true}
	}
	streak, _ := p.streaks(t.Today)
	days := fmt.Sprintf("Streak: %s.", words.Count(streak, "day"))
	tries := "solved first time"
	if r.Misses > 0 {
		tries = fmt.Sprintf("solved in %d tries", r.Misses+1)
	}
	return Card{
		Text:  fmt.Sprintf("%s %s %s", text, days, tomorrow),
		Wait:  ForReader,
		Last:  true,
		Share: fmt.Sprintf("Tic Tac Toe daily %s (%s): %s. %s", a.Date, a.Start.Rules(), tries, days),
	}
}
