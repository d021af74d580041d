package tutor

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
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

const firstStrength = 1.7

func keyOf(p game.Position) string {
	return fmt.Sprintf("%x", sha256.Sum256([]byte(p.Rules().String()+p.String())))[:10]
}

func parseProgress(data []byte) (p progress, err error) {
	if json.Unmarshal(bytes.TrimPrefix(data, []byte("\uFEFF")), &p) != nil || p.Format < 1 {
		return progress{}, errors.New("its file is damaged")
	}
	if p.Format > progressFormat {
		return progress{}, fmt.Errorf("its file has format %d, and this program reads up to %d", p.Format, progressFormat)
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
		t.warned, t.notice = true, "Your progress is not being saved: "+text.Clean(err.Error())+"."
	}
}

func (p *progress) finish(lesson string) {
	if !slices.Contains(p.Lessons, lesson) {
		p.Lessons = append(p.Lessons, lesson)
	}
}

func (p progress) strength(r game.Rules) float64 {
	if s, ok := p.Strength[r.String()]; ok {
		return max(1, min(s, 6))
	}
	return firstStrength
}

// rate moves the strength so that about two puzzles in three are solved.
func (p *progress) rate(r game.Rules, solved bool) {
	strength := p.strength(r) + map[bool]float64{true: 0.3, false: -0.6}[solved]
	if p.Strength == nil {
		p.Strength = map[string]float64{}
	}
	p.Strength[r.String()] = float64(int(10*max(1, min(strength, 6))+0.5)) / 10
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
