package tutor

import (
	"fmt"
	"time"

	"tictactoe.example/ttt.git/internal/learn/puzzle"
)

// Import adds progress from elsewhere to a diary. Nothing in either is undone, and to add the same again changes
// nothing. With "" there is nothing to add.
func Import(diary Diary, written string) error {
	if written == "" {
		return nil
	}
	other, err := parseProgress([]byte(written))
	if err != nil {
		return fmt.Errorf("the progress in the export: %w", err)
	}
	if err := update(diary, func(p *progress) { p.merge(other) }); err != nil {
		return fmt.Errorf("the progress, for a fault with what is here: %w", err)
	}
	return nil
}

// merge keeps every lesson, every day, the greater strength and count, and for each mistake what was noted last.
func (p *progress) merge(other progress) {
	for _, lesson := range other.Lessons {
		p.finish(lesson)
	}
	p.Solved = max(p.Solved, other.Solved)
	p.addDays(other.Days...)
	for rules, theirs := range other.Dailies {
		p.noteDaily(rules, theirs)
	}
	if p.Strength == nil {
		p.Strength = map[string]float64{}
	}
	for rules, strength := range other.Strength {
		p.Strength[rules] = max(p.Strength[rules], strength)
	}
	if p.Mistakes == nil {
		p.Mistakes = map[puzzle.Key]repeat{}
	}
	for key, theirs := range other.Mistakes {
		ours, known := p.Mistakes[key]
		if !known || theirs.isAfter(ours) {
			p.Mistakes[key] = theirs
		}
	}
}

// isAfter reports whether r was noted on a later day than another, or on the same with more success.
func (r repeat) isAfter(other repeat) bool {
	if order := r.noted().Compare(other.noted()); order != 0 {
		return order > 0
	}
	return r.Solved > other.Solved
}

func (r repeat) noted() time.Time {
	due, _ := time.Parse(time.DateOnly, r.Due)
	return due.AddDate(0, 0, -pauses[max(0, min(r.Solved, len(pauses)-1))])
}
