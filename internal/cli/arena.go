package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"tictactoe.example/ttt.git/engine"
	"tictactoe.example/ttt.git/game"
	"tictactoe.example/ttt.git/internal/bots/arena"
	"tictactoe.example/ttt.git/internal/play/match"
)

type arenaFlags struct {
	games, parallel int
	openings        bool
	records         string
}

const mostParallel = 64

func (a *app) arenaCommand() *cobra.Command {
	var f arenaFlags
	cmd := &cobra.Command{
		Use:   "arena PLAYER PLAYER...",
		Short: "Play bots against each other, and rate them",
		Long: `Play a round robin among programs and the computer's levels. Each opening is
played twice, with the marks swapped. Ctrl-C shows the results so far.`,
		Example: `  tictactoe arena program:./bot.py computer:medium computer:hard
  tictactoe arena codingame:./bot computer:perfect --variant ultimate-majority --time 100ms`,
		Args:      usage(cobra.MinimumNArgs(2)),
		ValidArgs: moverNames(),
		RunE:      func(cmd *cobra.Command, args []string) error { return a.arena(cmd.Context(), args, f) },
	}
	cmd.Flags().SortFlags = false
	cmd.Flags().IntVar(&f.games, "games", 100, "play `N` games for each pair")
	cmd.Flags().IntVar(&f.parallel, "parallel", 1, "play `N` games at once")
	cmd.Flags().BoolVar(&f.openings, "openings", true, "begin with a few random moves, where both protocols allow")
	cmd.Flags().StringVar(&f.records, "records", "", "keep each game's record in a `FOLDER`")
	a.flags.addRules(cmd)
	a.flags.addComputer(cmd, oneThread)
	a.flags.addJSON(cmd)
	return cmd
}

func (a *app) arena(ctx context.Context, args []string, f arenaFlags) error {
	config, err := a.arenaConfig(args, f)
	if err != nil {
		return err
	}
	keep, err := recordKeeper(f.records)
	if err != nil {
		return err
	}
	results, played := arena.NewResults(len(args)), 0
	show, erase := a.progress()
	config.Played = func(g arena.Game) error {
		const forfeitsTold, barWidth = 3, 30
		results.Add(g)
		if played++; g.Forfeit != "" && results[g.Players[g.Record.Status().Winner().Other()]].Forfeits <= forfeitsTold {
			erase()
			_, _ = fmt.Fprintf(a.stderr, "Game %d: %s\n", g.Number, g.Forfeit)
		}
		show(func() string {
			return fmt.Sprintf("[%-*s] %d of %d games", barWidth, strings.Repeat("#", barWidth*played/config.Total()), played, config.Total())
		})
		return keep(g.Record)
	}
	err = arena.Play(ctx, config)
	if erase(); played > 0 {
		a.printArena(config.Players, results)
	}
	return err
}

func (a *app) arenaConfig(args []string, f arenaFlags) (c arena.Config, err error) {
	if f.games < 1 || f.parallel < 1 || f.parallel > mostParallel {
		return c, usageError{fmt.Errorf("--games is at least 1, and --parallel is from 1 to %d", mostParallel)}
	}
	options, roster := a.engineOptions(), &a.flags.roster
	c = arena.Config{Players: make([]match.Player, len(args)), Games: f.games, Parallel: f.parallel, Seed: options.Seed}
	for i, typed := range args {
		if c.Players[i], err = a.flags.mover(typed); err != nil {
			return c, err
		}
	}
	if f.openings && roster.OneWay(c.Players...) {
		_, _ = fmt.Fprintln(a.stderr, "CodinGame's protocol cannot start from a position, so its games have no random openings.")
	}
	c.Opens = func(x, o match.Player) bool { return f.openings && !roster.OneWay(x, o) }
	c.Seat = func(p match.Player, seat int) (match.Mover, func()) {
		own := engine.Options{Seed: options.Seed + uint64(seat), Threads: options.Threads, Memory: 2 * options.Memory / len(args) / f.parallel} // all share the one limit
		movers, stop := a.programs(a.flags.perMove(), match.Computer(own, a.flags.perMove()))
		return movers(p), stop
	}
	c.Rules, err = a.flags.rules()
	return c, err
}

// recordKeeper returns what writes each record to a file of its own in a folder, unless that is "".
// It numbers them, and passes over any that are there.
func recordKeeper(folder string) (keep func(game.Record) error, err error) {
	if folder == "" {
		return func(game.Record) error { return nil }, nil
	}
	number := 0
	return func(r game.Record) error {
		for {
			number++
			file, err := os.OpenFile(filepath.Join(folder, fmt.Sprintf("%04d.txt", number)), os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o644)
			if err == nil {
				_, err = file.WriteString(r.String())
				err = cmp.Or(err, file.Close())
			}
			if !errors.Is(err, fs.ErrExist) {
				return err
			}
		}
	}, os.MkdirAll(folder, 0o755)
}
