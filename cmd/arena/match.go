package main

import (
	"context"
	"fmt"
	"os"
	"time"

	"golang.org/x/sync/errgroup"

	"tictactoe.example/ttt.git/game"
)

type match struct {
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

func (m match) play(ctx context.Context, openings []game.Game) (score, error) {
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
func (m match) playGame(ctx context.Context, g game.Game, x int) (o outcome, err error) {
	var players [2]*program
	for i, path := range m.programs {
		if players[i], err = launch(ctx, path, g.Position().Rules().Width(), m.time); err != nil {
			return o, err
		}
		defer players[i].end()
	}
	for !g.Position().Over() {
		mover, began := (x+g.Position().Ply())%2, time.Now()
		cell, err := players[mover].move(ctx, g, m.time+m.grace)
		o.longest[mover] = max(o.longest[mover], time.Since(began))
		if err == nil {
			g, err = g.Play(cell)
		}
		if err != nil {
			fmt.Fprintf(os.Stderr, "%s forfeits: %v\n", m.programs[mover], err)
			o.points, o.forfeits[mover] = float64(mover), 1
			return o, ctx.Err()
		}
	}
	switch g.Position().Winner() {
	case game.None:
		o.points = 0.5
	case game.X + game.Mark(x):
		o.points = 1
	}
	return o, nil
}
