// Package arena plays a round robin among movers, and rates them.
package arena

import (
	"context"
	"iter"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"tictactoe.example/ttt.git/game"
	"tictactoe.example/ttt.git/internal/bots"
	"tictactoe.example/ttt.git/internal/play/match"
)

// A Config describes a round robin.
type Config struct {
	Players  []match.Player
	Rules    game.Rules
	Games    int // for each pair
	Parallel int
	Seed     uint64
	// Opens reports whether two players can begin from a random opening.
	Opens func(a, b match.Player) bool
	// Seat returns a mover for a player, and what ends it. Each of the games that run at once has its
	// own movers, in seats that are numbered apart.
	Seat func(p match.Player, seat int) (mover match.Mover, stop func())
	// Earlier are the games of a stopped run, by their numbers. They are not played again.
	Earlier map[int]Game
	// Played is told of each game, one at a time. Its error ends the round robin.
	Played func(Game) error
}

// A Game is one that has been played. Its arrays go by mark.
type Game struct {
	Number  int // from 1
	Pair    int // the same for the two games of one opening
	Players [game.O + 1]int
	Record  game.Record
	Forfeit string // why the loser forfeited, or ""
	Longest [game.O + 1]time.Duration
	Notes   [game.O + 1][]string // what each program wrote
	File    string               // that keeps it, or ""
}

// Total returns how many games there are to play.
func (c Config) Total() int { return len(c.Players) * (len(c.Players) - 1) / 2 * c.Games }

// Play plays all the games.
func Play(ctx context.Context, c Config) error {
	var mu sync.Mutex
	due := make(chan Game)
	tables, ctx := errgroup.WithContext(ctx)
	for table := range min(c.Parallel, c.Total()) {
		tables.Go(func() (err error) {
			movers := make([]match.Mover, len(c.Players))
			for i, p := range c.Players {
				var stop func()
				movers[i], stop = c.Seat(p, table*len(c.Players)+i)
				defer stop()
			}
			for g := range due {
				if earlier, ok := c.Earlier[g.Number]; ok {
					g.Record = earlier.Record
					g.Forfeit = earlier.Forfeit
					g.File = earlier.File
				} else {
					err = g.play(ctx, movers)
				}
				if err == nil {
					mu.Lock()
					err = c.Played(g)
					mu.Unlock()
				}
				if err != nil {
					break
				}
			}
			return err
		})
	}
	tables.Go(func() error {
		defer close(due)
		for g := range c.schedule(ctx) {
			select {
			case due <- g:
			case <-ctx.Done():
				return ctx.Err()
			}
		}
		return nil
	})
	return tables.Wait()
}

// schedule yields the games by rounds, so that whatever has been played is a fair sample. In a round
// every pair plays the same opening twice, with the marks swapped.
func (c Config) schedule(ctx context.Context) iter.Seq[Game] {
	return func(yield func(Game) bool) {
		openings, number, pair := newOpenings(c.Rules, c.Seed), 0, 0
		for round := 0; 2*round < c.Games; round++ {
			opening := openings.next(ctx)
			for a := range c.Players {
				for b := a + 1; b < len(c.Players); b++ {
					pair++
					for _, seats := range [][game.O + 1]int{{0, a, b}, {0, b, a}}[:min(2, c.Games-2*round)] {
						number++
						r := match.New(c.Players[seats[game.X]], c.Players[seats[game.O]], c.Rules.Start()).Record
						if c.Opens(c.Players[a], c.Players[b]) {
							r.Game = opening
						}
						if !yield(Game{Number: number, Pair: pair, Players: seats, Record: r}) {
							return
						}
					}
				}
			}
		}
	}
}

func (g *Game) play(ctx context.Context, movers []match.Mover) error {
	timed := match.MoverFunc(func(ctx context.Context, played game.Game) (match.Answer, error) {
		mark := played.Position().Turn()
		began := time.Now()
		answer, err := movers[g.Players[mark]].Move(ctx, played)
		g.Longest[mark] = max(g.Longest[mark], time.Since(began))
		g.Forfeit = answer.Forfeit
		return answer, err
	})
	forBothSeats := func(match.Player) match.Mover { return timed }
	loop := match.NewLoop(match.View{State: match.Resume(g.Record)}, forBothSeats, nil)
	for v := loop.View(); !v.Over(); v = loop.View() {
		if err := loop.Advance(ctx, v.State); err != nil {
			return err
		}
	}
	g.Record = loop.View().Record
	for _, m := range [...]game.Mark{game.X, game.O} {
		g.Notes[m] = bots.NotesOf(movers[g.Players[m]])
	}
	return nil
}
