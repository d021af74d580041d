package tutor

import (
	"context"
	"crypto/sha256"
	"fmt"
	"iter"
	"slices"
	"sync"
	"time"

	"tictactoe.example/ttt.git/game"
	"tictactoe.example/ttt.git/internal/learn/puzzle"
)

// This file decides which puzzle comes next.

// An Order says which puzzles are wanted.
type Order struct {
	Rules game.Rules `json:"rules"`
	Only  bool       `json:"only,omitempty"` // mistakes too must be from games under those rules
	Daily bool       `json:"daily,omitempty"`
	Count int        `json:"count,omitempty"` // 0 for no end; with Daily, one
}

// A supply is how far an order has been filled.
type supply struct {
	Order *Order       `json:"order,omitempty"`
	Dealt int          `json:"dealt,omitempty"`
	Given []puzzle.Key `json:"given,omitempty"` // the latest, which are not to come again

	// The search for mistakes goes on where it stopped, for as long as the games and the day are the same.
	Searched string `json:"searched,omitempty"`     // their hash
	Passed   int    `json:"games_passed,omitempty"` // how many games it has finished with
}

const (
	// searchEffort is after how many cells, of all their positions, the search of the pupil's games gives way to a
	// fresh puzzle. It goes on before the next.
	searchEffort = 80_000
	mostGiven    = 200
)

// levelSteps vary the level of fresh puzzles around the pupil's strength, in turn.
var levelSteps = [...]float64{0.3, 0.9, 0, 0.6}

// Puzzles yields the pupil's mistakes that are due, and then fresh puzzles that follow their strength. It stops after
// an error.
func (pupil Pupil) Puzzles(ctx context.Context, order Order) iter.Seq2[puzzle.Puzzle, error] {
	return func(yield func(puzzle.Puzzle, error) bool) {
		s := supply{Order: &order}
		maker := puzzle.NewMaker(pupil.Seed)
		pupil.Games = sync.OnceValue(pupil.Games)
		for !s.filled() {
			p, err := s.next(ctx, pupil, maker)
			if !yield(p, err) || err != nil {
				return
			}
		}
	}
}

func (s *supply) filled() bool {
	if s.Order.Daily {
		return s.Dealt > 0
	}
	return s.Order.Count > 0 && s.Dealt >= s.Order.Count
}

func (s *supply) next(ctx context.Context, pupil Pupil, maker *puzzle.Maker) (puzzle.Puzzle, error) {
	maker.Progress = pupil.Progress
	p, err := s.find(ctx, pupil, maker)
	s.Dealt++
	s.Given = slices.Concat(s.Given[max(0, len(s.Given)+1-mostGiven):], []puzzle.Key{puzzle.KeyOf(p.Position)})
	return p, err
}

func (s *supply) find(ctx context.Context, pupil Pupil, maker *puzzle.Maker) (puzzle.Puzzle, error) {
	if s.Order.Daily {
		return maker.OfTheDay(ctx, s.Order.Rules, pupil.Today)
	}
	known, _ := pupil.progress() // if it cannot be read, it is a beginner's
	if mistake, ok := s.nextMistake(ctx, pupil, known, maker); ok {
		return mistake, ctx.Err()
	}
	for _, key := range s.Given {
		maker.Avoid(key)
	}
	step := levelSteps[uint(s.Dealt)%uint(len(levelSteps))]
	return maker.Fresh(ctx, s.Order.Rules, int(known.strength(s.Order.Rules)+step))
}

func (s *supply) nextMistake(
	ctx context.Context, pupil Pupil, known progress, maker *puzzle.Maker,
) (puzzle.Puzzle, bool) {
	games := pupil.Games()
	if now := hashOf(games, pupil.Today); now != s.Searched {
		s.Searched = now
		s.Passed = 0
	}
	wanted := func(p game.Position) bool {
		return known.due(p, pupil.Today) && !slices.Contains(s.Given, puzzle.KeyOf(p))
	}
	for effort := 0; s.Passed >= 0 && s.Passed < len(games) && effort < searchEffort; s.Passed++ {
		played := games[s.Passed]
		rules := played.Record.Game.Start().Rules()
		if s.Order.Only && rules != s.Order.Rules {
			continue
		}
		for p := range maker.Mistakes(ctx, played, wanted) {
			return p, true
		}
		effort += rules.Cells() * len(played.Record.Game.Moves())
	}
	return puzzle.Puzzle{}, false
}

func hashOf(games []puzzle.Played, today time.Time) string {
	hash := sha256.New()
	_, _ = fmt.Fprint(hash, today.Format(time.DateOnly))
	for _, played := range games {
		_, _ = fmt.Fprintf(hash, "%v %v %v", played.Record.Game.Start(), played.Record.Game.Moves(), played.Marks)
	}
	return fmt.Sprintf("%.5x", hash.Sum(nil))
}
