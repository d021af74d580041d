package match

import (
	"context"
	"slices"
	"sync"
	"time"

	"tictactoe.example/ttt.git/engine"
	"tictactoe.example/ttt.git/game"
)

// A Mover plays for a seat that holds no person.
type Mover interface {
	// Move answers for the side to move in g. It stops when ctx ends. It is also how the computer
	// is asked about an offer, at either side's turn.
	Move(ctx context.Context, g game.Game) (Answer, error)
}

// MoverFunc makes a function a [Mover].
type MoverFunc func(ctx context.Context, g game.Game) (Answer, error)

// Move calls f.
func (f MoverFunc) Move(ctx context.Context, g game.Game) (Answer, error) { return f(ctx, g) }

// Movers returns the mover of a player who is no person.
type Movers func(Player) Mover

// An Answer is a mover's move.
type Answer struct {
	Cell    game.Cell
	Result  engine.Result // of the position, as far as the mover has proven it
	Notice  string        // to tell the players, once; or ""
	Forfeit string        // why the mover has lost the game, in place of a move; or ""
}

// play makes the move. If a draw is on offer it answers that instead, and agrees only where it is
// proven that the mover cannot win.
func (a Answer) play(v *View) error {
	switch me := v.due(); {
	case a.Forfeit != "":
		v.Notices = append(slices.Clip(v.Notices), Notice{Text: a.Forfeit, Fault: true})
		return v.Act(me, Action{Verb: Resign})
	case v.Offer.By != me.Other():
		v.Notify(Notice{Text: a.Notice})
		return v.Act(me, Action{Verb: Move, Cell: a.Cell})
	case a.Result == engine.Unknown || a.Result.Winner() == me:
		return v.Act(me, Action{Verb: Decline})
	default:
		return v.Act(me, Action{Verb: Draw})
	}
}

// ask asks the mover for whom s waits. No protocol can put an offer to another program, so that
// plays on.
func (movers Movers) ask(ctx context.Context, s State) (Answer, error) {
	player := s.Player(s.due())
	if player.program && s.Offer.By != game.None {
		return Answer{}, nil
	}
	return movers(player).Move(ctx, s.Record.Game)
}

// WithMargin returns how long to think under a referee's limit. It leaves room for the pipes and the
// scheduler.
func WithMargin(limit time.Duration) time.Duration {
	return limit - min(limit/10, 100*time.Millisecond)
}

const noticeUnsure = "This board is too big to solve in time, " +
	"so the computer plays its strongest, and may not be perfect."

// Computer returns the movers for the computer's levels, which take at most the given time for a
// move. They share an engine, and so think one at a time.
func Computer(options engine.Options, perMove time.Duration) Movers {
	var mu sync.Mutex
	e := engine.New(options)
	return func(p Player) Mover {
		return MoverFunc(func(ctx context.Context, g game.Game) (Answer, error) {
			mu.Lock()
			defer mu.Unlock()
			ctx, cancel := context.WithTimeout(ctx, perMove)
			defer cancel()
			move, err := p.choose(ctx, e, g.Position())
			answer := Answer{Cell: move.Cell}
			if g.Start().Rules().Endless() { // where a draw can be offered
				answer.Result = e.Solve(ctx, g.Position()).Result
			}
			if p.level == engine.Perfect && move.Result == engine.Unknown {
				answer.Notice = noticeUnsure
			}
			return answer, err
		})
	}
}
