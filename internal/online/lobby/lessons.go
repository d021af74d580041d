package lobby

import (
	"context"
	"encoding/json"
	"errors"
	"sync"
	"time"

	"tictactoe.example/ttt.git/engine"
	"tictactoe.example/ttt.git/game"
	"tictactoe.example/ttt.git/internal/learn/puzzle"
	"tictactoe.example/ttt.git/internal/learn/tutor"
	"tictactoe.example/ttt.git/internal/online/wire"
	"tictactoe.example/ttt.git/internal/play/archive"
	"tictactoe.example/ttt.git/internal/play/match"
	"tictactoe.example/ttt.git/internal/play/setup"
)

// The lobby keeps nothing of a pupil. The browser sends their place and their progress with each step, and keeps what
// comes back.

type stepRequest struct {
	// Without a place, these say where to begin.
	Activity string      `json:"activity"` // learn, puzzle or daily
	Lesson   string      `json:"lesson"`
	Parts    setup.Parts `json:"parts"`

	Place json.RawMessage `json:"place"`
	tutor.Reply

	pupilRequest
	Seed  uint64         `json:"seed"`
	Games []archive.Game `json:"games"` // the latest first
}

// A pupilRequest is what every question about a pupil brings.
type pupilRequest struct {
	Today    string `json:"today"`
	Zone     int    `json:"zone"` // minutes east of UTC
	Progress string `json:"progress"`
}

func (r pupilRequest) pupil() (tutor.Pupil, *tutor.Memory, error) {
	today, err := time.ParseInLocation(time.DateOnly, r.Today, time.FixedZone("", 60*r.Zone))
	diary := &tutor.Memory{Text: r.Progress}
	return tutor.Pupil{Diary: diary, Today: today}, diary, err
}

type stepJSON struct {
	Cards    []tutor.Card `json:"cards"`
	Place    tutor.Place  `json:"place"`
	Progress string       `json:"progress"`
	Aside    string       `json:"aside,omitempty"` // damaged progress, to be kept apart
}

func (r stepRequest) place() (place tutor.Place, err error) {
	switch {
	case r.Place != nil:
		if json.Unmarshal(r.Place, &place) != nil {
			return place, tutor.ErrPlace
		}
		return place, nil
	case r.Activity == "learn":
		return tutor.Course(r.Lesson)
	}
	rules, err := r.Parts.Rules()
	return tutor.Puzzles(tutor.Order{Rules: rules, Daily: r.Activity == "daily"}), err
}

func (r stepRequest) played() (games []puzzle.Played) {
	for _, own := range r.Games {
		record, err := game.ParseRecord([]byte(own.Record), game.Rules{})
		if err != nil {
			continue
		}
		played := puzzle.Played{Record: record}
		for _, mark := range own.Mine {
			played.Marks = append(played.Marks, game.Mark(mark))
		}
		games = append(games, played)
	}
	return games
}

// tutor takes one step in a lesson or a puzzle.
func (l *Lobby) tutor(ctx context.Context, q Question) (any, error) {
	request, err := read[stepRequest](q)
	if err != nil {
		return nil, err
	}
	pupil, diary, err := request.pupil()
	if err != nil {
		return nil, err
	}
	place, err := request.place()
	if err != nil {
		return nil, err
	}
	job := lessonJob
	if place.Puzzles.Order != nil {
		job = puzzleJob
	}
	pupil.Games = sync.OnceValue(request.played)
	pupil.Seed = request.Seed
	var deal tutor.Deal
	err = l.search(ctx, q.Visitor, job, func(ctx context.Context, options engine.Options) (err error) {
		pupil.Progress = options.Progress
		deal, err = tutor.Step(ctx, pupil, place, request.Reply)
		return err
	})
	if errors.Is(err, context.DeadlineExceeded) {
		return nil, wire.Refuse(wire.TooLong, "that took too long to work out: try again, or try a smaller game")
	}
	if err != nil {
		return nil, err
	}
	cards := append([]tutor.Card{}, deal.Cards...)
	return stepJSON{Cards: cards, Place: deal.Place, Progress: diary.Text, Aside: diary.Aside}, nil
}

type overviewRequest struct {
	pupilRequest
	Past outcomes `json:"past"`
}

// overview gives the pupil's progress, with the ratings that some games make.
func (*Lobby) overview(_ context.Context, q Question) (any, error) {
	request, err := read[overviewRequest](q)
	if err != nil {
		return nil, err
	}
	pupil, _, err := request.pupil()
	if err != nil {
		return nil, err
	}
	return pupil.Overview(match.CareersOf(request.Past.records)), nil
}
