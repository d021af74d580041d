package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"tictactoe.example/ttt.git/engine"
	"tictactoe.example/ttt.git/internal/bots/arena"
	"tictactoe.example/ttt.git/internal/play/match"
	"tictactoe.example/ttt.git/internal/show/words"
	"tictactoe.example/ttt.git/internal/text"
)

type arenaFlags struct {
	games, parallel int
	openings        bool
	records         string
	untilSure       bool
	seeded          bool
}

const mostParallel, mostUntilSure = 64, 5000

func (a *app) arenaCommand() *cobra.Command {
	var f arenaFlags
	cmd := &cobra.Command{
		Use:   "arena [NAME=]PLAYER [NAME=]PLAYER...",
		Short: "Play bots against each other, and rate them",
		Long: `Play a round robin among programs and the computer's levels. Each opening is
played twice, with the marks swapped. Ctrl-C shows the results so far.`,
		Example: `  tictactoe arena "program:python3 bot.py" computer:medium computer:hard
  tictactoe arena codingame:./bot computer:perfect --variant ultimate-majority --time 100ms`,
		Args:      usage(cobra.MinimumNArgs(2)),
		ValidArgs: moverNames(),
		RunE: func(cmd *cobra.Command, args []string) error {
			f.seeded = cmd.Flags().Changed("seed")
			if f.untilSure && !cmd.Flags().Changed("games") {
				f.games = mostUntilSure
			}
			return a.arena(cmd.Context(), args, f)
		},
	}
	cmd.Flags().SortFlags = false
	cmd.Flags().IntVar(&f.games, "games", 100, "play `N` games for each pair")
	cmd.Flags().IntVar(&f.parallel, "parallel", 1, "play `N` games at once")
	cmd.Flags().BoolVar(&f.openings, "openings", true, "begin with a few random moves, where both protocols allow")
	cmd.Flags().StringVar(&f.records, "records", "", "keep each game in a `FOLDER`, from which a stopped run goes on")
	cmd.Flags().BoolVar(&f.untilSure, "until-sure", false, "stop once the stronger of two players is clear")
	cmd.Flags().BoolVar(&a.flags.roster.Strict, "strict", false, "allow a program no more than --time, as contests do")
	a.flags.addRules(cmd)
	a.flags.addComputer(cmd, oneThread)
	a.flags.addJSON(cmd)
	return cmd
}

// errSure ends a run that a sequential test has decided.
var errSure = errors.New("the test has decided")

func (a *app) arena(ctx context.Context, args []string, f arenaFlags) error {
	config, names, err := a.arenaConfig(args, f)
	if err != nil {
		return err
	}
	records, err := a.arenaRecords(args, f, &config)
	if err != nil {
		return err
	}
	results, test := arena.NewResults(len(args)), arena.NewTest()
	played := 0
	show, erase := a.progress()
	config.Played = func(g arena.Game) (err error) {
		if records != nil && g.File == "" {
			g.File, err = records.Keep(g)
		}
		results.Add(g)
		played++
		if isEarlyForfeit(g, results) {
			erase()
			_, _ = fmt.Fprintf(a.stderr, "Game %d: %s\n", g.Number, g.Forfeit)
		}
		show(func() string { return progressBar(played, config.Total()) })
		if f.untilSure {
			test.Add(g)
		}
		if err == nil && test.Verdict() != arena.Undecided && !results[0].TooFew() {
			return errSure
		}
		return err
	}
	err = arena.Play(ctx, config)
	erase()
	if played > 0 {
		a.printArena(names, results)
	}
	switch {
	case errors.Is(err, errSure):
		a.printArenaNote(verdictText(test.Verdict(), names, played))
		return nil
	case f.untilSure && err == nil:
		a.printArenaNote(verdictText(arena.Undecided, names, played))
	case err != nil && played > 0 && records != nil:
		a.printArenaNote(fmt.Sprintf("Stopped after %d of %d games. The same command goes on.", played, config.Total()))
	case err != nil && played > 0:
		a.printArenaNote(fmt.Sprintf("Stopped after %d of %d games.", played, config.Total()))
	}
	return err
}

// arenaRecords opens the folder of --records, or returns nil.
func (a *app) arenaRecords(args []string, f arenaFlags, c *arena.Config) (records *arena.Records, err error) {
	if f.records != "" {
		terms := fmt.Sprintf("%q", args)
		terms += fmt.Sprint(c.Rules, a.flags.perMove(), f.games, f.openings, a.flags.roster.Strict)
		if f.seeded {
			terms += fmt.Sprint(" ", c.Seed)
		}
		records, err = arena.OpenRecords(f.records, terms, c)
	}
	if c.Earlier != nil {
		_, _ = fmt.Fprintf(a.stderr, "Going on from %s in %s.\n", words.Count(len(c.Earlier), "game"), f.records)
	}
	return records, err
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

func (a *app) arenaConfig(args []string, f arenaFlags) (c arena.Config, names []string, err error) {
	if f.games < 1 || f.parallel < 1 || f.parallel > mostParallel {
		return c, nil, usageError{fmt.Errorf("--games is at least 1, and --parallel is from 1 to %d", mostParallel)}
	}
	if f.untilSure && len(args) != 2 {
		return c, nil, usageError{errors.New("--until-sure decides between two players")}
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
		name, typed := cutName(typed)
		c.Players[i], err = a.flags.moverAs(name, typed)
		if err != nil {
			return c, nil, err
		}
		names = append(names, arenaName(name, c.Players[i], names))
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
	return c, names, err
}

// cutName parts NAME=PLAYER. A command may have an equals sign too, but only after its colon.
func cutName(typed string) (name, player string) {
	name, player, named := strings.Cut(typed, "=")
	if !named || strings.Contains(name, ":") {
		return "", typed
	}
	return text.Shorten(text.Clean(name), match.MaxName), player
}

// arenaName returns what to call a player, beside some others.
func arenaName(given string, p match.Player, others []string) string {
	base := cmp.Or(given, p.String())
	if p.IsProgram() {
		base = p.Name()
	}
	name := base
	for n := 2; slices.Contains(others, name); n++ {
		name = fmt.Sprintf("%s (%d)", base, n)
	}
	return name
}
