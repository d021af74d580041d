package tutor

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"math"
	"slices"
	"time"

	"tictactoe.example/ttt.git/game"
	"tictactoe.example/ttt.git/internal/text"
)

// A Diary is where a pupil's progress is kept. Read fails with [fs.ErrNotExist] before the first
// Write.
type Diary interface {
	Read() ([]byte, error)
	Write([]byte) error
}

const progressFormat = 1

// progress is what a pupil has done. docs/learning.md describes its JSON.
type progress struct {
	Format   int                `json:"format"`
	Lessons  []string           `json:"lessons,omitempty"`  // the names of those that are done
	Strength map[string]float64 `json:"strength,omitempty"` // by the rules: the level of puzzle to give
	Mistakes map[string]repeat  `json:"mistakes,omitempty"` // by [keyOf]: those that have been asked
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

func keyOf(p game.Position) string {
	return fmt.Sprintf("%x", sha256.Sum256([]byte(p.Rules().String()+p.String())))[:10]
}

func parseProgress(data []byte) (p progress, err error) {
	data = bytes.TrimPrefix(data, []byte("\uFEFF"))
	if json.Unmarshal(data, &p) != nil || p.Format < 1 {
		return progress{}, errors.New("its file is damaged")
	}
	if p.Format > progressFormat {
		const tooNew = "its file has format %d, and this program reads up to %d"
		return progress{}, fmt.Errorf(tooNew, p.Format, progressFormat)
	}
	return p, nil
}

func (pupil Pupil) progress() (progress, error) {
	data, err := pupil.Diary.Read()
	if errors.Is(err, fs.ErrNotExist) {
		return progress{Format: progressFormat}, nil
	} else if err != nil {
		return progress{}, err
	}
	return parseProgress(data)
}

// record changes the progress as it is now, since another program may have too. A file that cannot
// be read is left as it is.
func (t *tutor) record(change func(*progress)) {
	if t.gone {
		return
	}
	p, err := t.progress()
	if err == nil {
		change(&p)
		data, _ := json.Marshal(p) // nothing in it can fail
		err = t.Diary.Write(data)
	}
	t.warn(err)
}

// warn tells the pupil, once, of a fault with their progress.
func (t *tutor) warn(err error) {
	if err != nil && !t.warned {
		t.warned = true
		t.notice = fmt.Sprintf("Your progress is not being saved: %s.", text.Clean(err.Error()))
	}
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
	r := p.Mistakes[keyOf(position)]
	return r.Solved < len(pauses) && r.Due <= today.Format(time.DateOnly)
}

func (p *progress) repeat(position game.Position, today time.Time, solved bool) {
	var r repeat
	if solved {
		r.Solved = max(0, p.Mistakes[keyOf(position)].Solved) + 1
	}
	r.Due = today.AddDate(0, 0, pauses[min(r.Solved, len(pauses)-1)]).Format(time.DateOnly)
	if p.Mistakes == nil {
		p.Mistakes = map[string]repeat{}
	}
	p.Mistakes[keyOf(position)] = r
}
