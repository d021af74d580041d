package tutor

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"

	"tictactoe.example/ttt.git/internal/text"
)

// A Diary is where a pupil's progress is kept.
type Diary interface {
	// Read fails with [fs.ErrNotExist] before the first Write.
	Read() ([]byte, error)
	Write([]byte) error
	// Lock keeps every other program from changing the progress, until unlock is called.
	Lock() (unlock func())
	// SetAside keeps what is written apart, and leaves the diary as it was before the first Write.
	SetAside() error
}

func readProgress(diary Diary) (progress, error) {
	data, err := diary.Read()
	if errors.Is(err, fs.ErrNotExist) {
		return progress{Format: progressFormat}, nil
	}
	if err != nil {
		return progress{}, err
	}
	return parseProgress(data)
}

func (pupil Pupil) progress() (progress, error) { return readProgress(pupil.Diary) }

// update changes the progress as it is now, since another program may have too. What cannot be read is left as it is.
func update(diary Diary, change func(*progress)) error {
	unlock := diary.Lock()
	defer unlock()
	p, err := readProgress(diary)
	if err != nil {
		return err
	}
	change(&p)
	data, _ := json.Marshal(p) // nothing in it can fail
	return diary.Write(data)
}

// record notes what the pupil has done, unless the step has been cut short.
func (t *tutor) record(change func(*progress)) {
	if t.ctx.Err() == nil {
		t.warn(update(t.Diary, change))
	}
}

// warn tells the pupil, once, of a fault with their progress.
func (t *tutor) warn(err error) {
	if err != nil && !t.place.Warned {
		t.place.Warned = true
		t.note(notSaved(err))
	}
}

func notSaved(err error) string {
	return fmt.Sprintf("Your progress is not being saved: %s.", text.Clean(err.Error()))
}

// checkProgress comes before each question. Progress that is damaged makes a question of its own.
func (t *tutor) checkProgress() {
	_, err := t.progress()
	if errors.Is(err, errDamaged) && !t.place.Warned {
		t.place.Rescue = true
		return
	}
	t.warn(err)
}

// rescuing asks what to do with damaged progress.
type rescuing struct{}

const setAsideChoice = 2

func (rescuing) pose(t *tutor) error {
	t.title = "Your progress"
	t.show(Card{
		Text:    notSaved(errDamaged),
		Wait:    ForChoice,
		Choices: []Choice{{Label: "Leave it as it is", Next: true}, {Label: "Set it aside, and begin again"}},
	})
	return nil
}

func (rescuing) answer(t *tutor, reply Reply) error {
	t.place.Rescue = false
	if reply.Choice != setAsideChoice {
		t.place.Warned = true
		return nil
	}
	unlock := t.Diary.Lock()
	defer unlock()
	if _, err := t.progress(); errors.Is(err, errDamaged) { // another program may have begun again meanwhile
		t.warn(t.Diary.SetAside())
	}
	return nil
}
