package lobby

import (
	"cmp"
	"context"
	"errors"
	"time"

	"tictactoe.example/ttt.git/engine"
	"tictactoe.example/ttt.git/game"
	"tictactoe.example/ttt.git/internal/learn/coach"
	"tictactoe.example/ttt.git/internal/online/pool"
	"tictactoe.example/ttt.git/internal/online/wire"
	"tictactoe.example/ttt.git/internal/play/match"
)

// All searching goes through the pool, as one of these kinds of job. A limit is far past what its kind needs, and
// ends only what has gone wrong or is crowded out.
var (
	moveJob   = pool.Job{Kind: "move", Limit: 5 * time.Second}
	hintJob   = pool.Job{Kind: "hint", Limit: 5 * time.Second}
	linesJob  = pool.Job{Kind: "lines", Limit: 15 * time.Second}
	lessonJob = pool.Job{Kind: "lesson", Limit: 15 * time.Second}
	puzzleJob = pool.Job{Kind: "puzzle", Limit: 15 * time.Second}
	reviewJob = pool.Job{Kind: "review", Limit: 2 * time.Minute}
)

// How long the computer thinks. It is time on the clock, so a busy lobby searches less and answers as soon.
const (
	moveTime = time.Second
	hintTime = 500 * time.Millisecond
)

// The bytes of a search's tables: with a processor to itself, and however crowded the pool is.
const (
	mostMemory  = 16 << 20
	leastMemory = 1 << 20
)

// search runs work in a visitor's turns. Its engines must be made with the options that it is given.
func (l *Lobby) search(
	ctx context.Context, visitor string, job pool.Job, work func(context.Context, engine.Options) error,
) error {
	job.Visitor = visitor
	job.Limit *= l.slowness
	var failure error
	refusal := l.searches.Do(ctx, job, func(ctx context.Context, turn *pool.Turn) {
		failure = work(ctx, engine.Options{
			Memory: max(leastMemory, int(mostMemory*turn.Share())),
			Progress: func(int64) {
				turn.Yield()
				l.pause()
			},
		})
	})
	if errors.Is(refusal, pool.ErrCrowded) {
		return errBusy
	}
	return cmp.Or(refusal, failure)
}

// computer returns the mover for a level of the computer.
func (l *Lobby) computer(visitor string, p match.Player, seed uint64) match.Mover {
	return match.MoverFunc(func(ctx context.Context, g game.Game) (answer match.Answer, err error) {
		err = l.search(ctx, visitor, moveJob, func(ctx context.Context, options engine.Options) (err error) {
			options.Seed = seed
			answer, err = match.Computer(options, moveTime)(p).Move(ctx, g)
			return err
		})
		return answer, err
	})
}

type hintJSON struct {
	Cell string `json:"cell"`
	Note string `json:"note"`
}

func (l *Lobby) hintInRoom(ctx context.Context, room *Room, q Question) (any, error) {
	v := room.loop.View()
	seat, err := seatOf(&v, q.Token)
	if err != nil {
		return nil, err
	}
	v.Seat = seat
	return l.hint(ctx, q.Visitor, v)
}

func (l *Lobby) hint(ctx context.Context, visitor string, v match.View) (hintJSON, error) {
	if v.Apart() {
		return hintJSON{}, wire.Refuse(wire.Forbidden, "there are no hints between two people apart")
	}
	if err := v.Advisable(); err != nil {
		return hintJSON{}, notAllowed(err)
	}
	var hint coach.Hint
	err := l.search(ctx, visitor, hintJob, func(ctx context.Context, options engine.Options) (err error) {
		hint, err = coach.New(coach.Config{Engine: options, Time: hintTime}).Hint(ctx, v.Position())
		return err
	})
	if err != nil {
		return hintJSON{}, errBusy
	}
	return hintJSON{Cell: v.Rules().CellName(hint.Cell), Note: hint.Text}, nil
}
