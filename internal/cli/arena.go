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
	results := arena.NewResults(len(args))
	played := 0
	show, erase := a.progress()
	config.Played = func(g arena.Game) error {
		results.Add(g)
		played++
		if isEarlyForfeit(g, results) {
			erase()
			_, _ = fmt.Fprintf(a.stderr, "Game %d: %s\n", g.Number, g.Forfeit)
		}
		show(func() string { return progressBar(played, config.Total()) })
		return keep(g.Record)
	}
	err = arena.Play(ctx, config)
	erase()
	if played > 0 {
		a.printArena(config.Players, results)
	}
	return err
}

// isEarlyForfeit reports whether a game is one of its loser's first few forfeits, which are worth telling.
func isEarlyForfeit(g arena.Game, results arena.Results) bool {
	const few = 3
	if g.Forfeit == "" {
		return false
	}
	loser := g.Players[g.Record.Status().Winner().Other()]
	return results[loser].Forfeits <= few
}

func progressBar(played, total int) string {
	const width = 30
	filled := strings.Repeat("#", width*played/total)
	return fmt.Sprintf("[%-*s] %d of %d games", width, filled, played, total)
}

func (a *app) arenaConfig(args []string, f arenaFlags) (c arena.Config, err error) {
	if f.games < 1 || f.parallel < 1 || f.parallel > mostParallel {
		return c, usageError{fmt.Errorf("--games is at least 1, and --parallel is from 1 to %d", mostParallel)}
	}
	options := a.engineOptions()
	roster := &a.flags.roster
	c = arena.Config{
		Players:  make([]match.Player, len(args)),
		Games:    f.games,
		Parallel: f.parallel,
		Seed:     options.Seed,
	}
	for i, typed := range args {
		c.Players[i], err = a.flags.mover(typed)
		if err != nil {
			return c, err
		}
	}
	if f.openings && roster.OneWay(c.Players...) {
		const note = "CodinGame's protocol cannot start from a position, so its games have no random openings."
		_, _ = fmt.Fprintln(a.stderr, note)
	}
	c.Opens = func(x, o match.Player) bool { return f.openings && !roster.OneWay(x, o) }
	c.Seat = func(p match.Player, seat int) (match.Mover, func()) {
		own := engine.Options{
			Seed:    options.Seed + uint64(seat),
			Threads: options.Threads,
			Memory:  2 * options.Memory / len(args) / f.parallel, // all share the one limit
		}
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
			path := filepath.Join(folder, fmt.Sprintf("%04d.txt", number))
			err := writeNewFile(path, r.String())
			if !errors.Is(err, fs.ErrExist) {
				return err
			}
		}
	}, os.MkdirAll(folder, 0o755)
}

// writeNewFile fails with [fs.ErrExist] if the file is there.
func writeNewFile(path, content string) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o644)
	if err != nil {
		return err
	}
	_, err = file.WriteString(content)
	return cmp.Or(err, file.Close())
}
