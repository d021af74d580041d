package tutor

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"slices"
	"time"

	"tictactoe.example/ttt.git/game"
	"tictactoe.example/ttt.git/internal/learn/puzzle"
)

const progressFormat = 2

// progress is what a pupil has done. Its JSON is a stored format: one of an older number is read as it is and saved
// as the present one, and one of a newer is left alone.
type progress struct {
	Format   int                   `json:"format"`
	Lessons  []string              `json:"lessons,omitempty"`  // the names of those that are done
	Strength map[string]float64    `json:"strength,omitempty"` // by the rules: the level of puzzle to give
	Mistakes map[puzzle.Key]repeat `json:"mistakes,omitempty"` // those that have been asked

	// Since format 2:
	Solved  int                    `json:"solved,omitempty"`  // puzzles of any kind
	Days    []string               `json:"days,omitempty"`    // the dates whose daily was solved in some game, in order
	Dailies map[string]dailyResult `json:"dailies,omitempty"` // by the rules: the latest that was tried
}

// A repeat is when a mistake comes back.
type repeat struct {
	Solved int    `json:"solved"` // times in a row
	Due    string `json:"due"`    // a date
}

// pauses are the days until a mistake comes back, by how often in a row it was solved. After the
// last it has been learned.
var pauses = [...]int{1, 3, 10}

// A pupil's strength is the level of puzzle to give. A failure takes off twice what a success adds,
// so that about two puzzles in three are solved.
const (
	firstStrength = 1.7
	leastStrength = 1
	mostStrength  = 6
	successStep   = 0.3
	failureStep   = -0.6
)

var errDamaged = errors.New("its file is damaged")

func parseProgress(data []byte) (p progress, err error) {
	data = bytes.TrimPrefix(data, []byte("\uFEFF"))
	if json.Unmarshal(data, &p) != nil || p.Format < 1 {
		return progress{}, errDamaged
	}
	if p.Format > progressFormat {
		const tooNew = "its file has format %d, and this program reads up to %d"
		return progress{}, fmt.Errorf(tooNew, p.Format, progressFormat)
	}
	p.Format = progressFormat // format 1 only lacks fields
	return p, nil
}

func (p progress) finished(lesson string) bool { return slices.Contains(p.Lessons, lesson) }

func (p *progress) finish(lesson string) {
	if !p.finished(lesson) {
		p.Lessons = append(p.Lessons, lesson)
	}
}

func (p progress) strength(r game.Rules) float64 {
	if s, ok := p.Strength[r.String()]; ok {
		return clampStrength(s)
	}
	return firstStrength
}

func clampStrength(s float64) float64 { return max(leastStrength, min(s, mostStrength)) }

// rate moves the strength after a puzzle, and keeps it to one decimal place.
func (p *progress) rate(r game.Rules, solved bool) {
	step := failureStep
	if solved {
		step = successStep
	}
	strength := clampStrength(p.strength(r) + step)
	if p.Strength == nil {
		p.Strength = map[string]float64{}
	}
	p.Strength[r.String()] = math.Round(10*strength) / 10
}

func (p progress) due(position game.Position, today time.Time) bool {
	r := p.Mistakes[puzzle.KeyOf(position)]
	return r.Solved < len(pauses) && r.Due <= today.Format(time.DateOnly)
}

func (p *progress) repeat(position game.Position, today time.Time, solved bool) {
	var r repeat
	if solved {
		r.Solved = max(0, p.Mistakes[puzzle.KeyOf(position)].Solved) + 1
	}
	r.Due = today.AddDate(0, 0, pauses[min(r.Solved, len(pauses)-1)]).Format(time.DateOnly)
	if p.Mistakes == nil {
		p.Mistakes = map[puzzle.Key]repeat{}
	}
	p.Mistakes[puzzle.KeyOf(position)] = r
}
