package main

import (
	"context"
	"fmt"
	"os"
	"time"

	"golang.org/x/sync/errgroup"

	"tictactoe.example/ttt.git/game"
	"tictactoe.example/ttt.git/internal/bots/gomocup"
	"tictactoe.example/ttt.git/internal/match"
)

type series struct {
	programs    [2]string
	time, grace time.Duration
	parallel    int
}

// An outcome is one game. Its arrays go by program.
type outcome struct {
	points   float64 // the first program's
	forfeits [2]int  // by time, a crash or an illegal move
	longest  [2]time.Duration
}

func (m series) play(ctx context.Context, openings []game.Game) (score, error) {
	s := make(score, len(openings))
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(m.parallel)
	for i, opening := range openings {
		for x := range 2 {
			group.Go(func() (err error) {
				s[i][x], err = m.playGame(ctx, opening, x)
				return err
			})
		}
	}
	return s, group.Wait()
}

// playGame plays on from an opening, with the program of index x as X.
func (m series) playGame(ctx context.Context, g game.Game, x int) (o outcome, err error) {
	var programs [2]*gomocup.Program
	for i, path := range m.programs {
		if programs[i], err = gomocup.Launch(ctx, path, g.Position().Rules().Width(), m.time); err != nil {
			return o, err
		}
		defer programs[i].End()
	}
	var mover int
	timed := match.MoverFunc(func(ctx context.Context, g game.Game) (match.Answer, error) {
		ctx, cancel := context.WithTimeout(ctx, m.time+m.grace)
		defer cancel()
		mover = (x + g.Position().Ply()) % 2
		defer func(began time.Time) { o.longest[mover] = max(o.longest[mover], time.Since(began)) }(time.Now())
		return programs[mover].Move(ctx, g)
	})
	loop := match.NewLoop(match.View{State: match.Resume(game.Record{Game: g})}, func(match.Player) match.Mover { return timed }, nil)
	for !loop.View().Over() {
		if err := loop.Advance(ctx, loop.View().State); err != nil {
			fmt.Fprintf(os.Stderr, "%s forfeits: %v\n", m.programs[mover], err)
			o.points, o.forfeits[mover] = float64(mover), 1
			return o, ctx.Err()
		}
	}
	o.points = map[game.Mark]float64{game.None: 0.5, game.X + game.Mark(x): 1}[loop.View().Position().Winner()]
	return o, nil
}
