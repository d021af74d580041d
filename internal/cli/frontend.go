package cli

import (
	"cmp"
	"context"
	"math/rand/v2"
	"os"
	"os/signal"
	"runtime"
	"syscall"
	"time"

	"github.com/charmbracelet/colorprofile"

	"tictactoe.example/ttt.git/engine"
	"tictactoe.example/ttt.git/internal/learn/coach"
	"tictactoe.example/ttt.git/internal/play/match"
	"tictactoe.example/ttt.git/internal/term/plain"
	"tictactoe.example/ttt.git/internal/term/tui"
	"tictactoe.example/ttt.git/internal/text"
)

// fullScreen chooses the front end. It must come before any use of Bubble Tea, which
// would open the terminal even when input is piped.
func (a *app) fullScreen() bool {
	wantsLines := a.flags.plain || a.flags.styled
	atTerminal := isTerminal(a.stdin) && isTerminal(a.stdout)
	return !wantsLines && atTerminal && a.getenv("TERM") != "dumb"
}

// sit plays at a table whose players are known.
func (a *app) sit(ctx context.Context, table match.Table) error {
	if a.fullScreen() {
		config := a.screenConfig()
		config.Table = table
		return tui.Run(ctx, config)
	}
	dialogue := a.dialogue()
	dialogue.Greet()
	return dialogue.Play(ctx, table)
}

func (a *app) screenConfig() tui.Config {
	return tui.Config{
		In:        a.stdin,
		Out:       a.stdout,
		Environ:   a.environ,
		Colours:   max(a.colours(), colorprofile.ASCII),
		ASCII:     !a.unicode(),
		Naming:    a.flags.naming(),
		Coach:     a.coach(a.flags.save),
		Open:      a.newTable,
		Library:   a.library,
		Pupil:     a.pupil,
		KeptBoard: a.keptBoard,
		Note:      a.flags.mistakenPlayers(),
	}
}

func (a *app) library() ([]tui.Saved, []error) {
	games, faults := a.store().List()
	saved := make([]tui.Saved, len(games))
	for i, g := range games {
		saved[i] = tui.Saved{
			Record: g.Record,
			Open:   func() match.Table { return a.resumeTable(g.Record, g) },
			Delete: func() error {
				_, err := a.store().Delete(g.ID)
				return err
			},
		}
	}
	return saved, faults
}

func (a *app) dialogue() *plain.Dialogue {
	out, painted := a.painter()
	return &plain.Dialogue{
		In:       text.NewLines(a.stdin),
		Out:      out,
		Err:      a.stderr,
		Coach:    a.coach(a.flags.save),
		Style:    a.flags.style,
		Naming:   a.flags.naming(),
		Width:    a.width(),
		Live:     isTerminal(a.stdin),
		Painted:  painted,
		Pictures: painted && a.unicode(),
	}
}

// engineOptions are for the computer and for the coach, who have half of the search
// memory each.
func (a *app) engineOptions() engine.Options {
	options := engine.Options{
		Seed:    rand.Uint64(),
		Memory:  128 << 20,
		Threads: cmp.Or(a.flags.threads, min(mostThreads, runtime.GOMAXPROCS(0))),
	}
	if a.flags.seed != nil {
		options.Seed = *a.flags.seed
		options.Threads = a.flags.threads // several would not repeat
	}
	return options
}

// movers returns the one computer of this run, and the programs that its command line names.
func (a *app) movers() match.Movers {
	if a.opponents == nil {
		a.opponents, a.dismiss = a.programs(a.flags.perMove(), match.Computer(a.engineOptions(), a.flags.perMove()))
	}
	return a.opponents
}

// programs is [bots.Roster.Movers] for the command line's programs.
func (a *app) programs(limit time.Duration, others match.Movers) (movers match.Movers, stop func()) {
	if a.flags.roster.Any() {
		// A closed pipe would otherwise kill us where we stand, and leave them running.
		signal.Notify(make(chan os.Signal, 1), syscall.SIGPIPE)
	}
	return a.flags.roster.Movers(limit, others)
}

// coach returns a coach, who may keep reviews on disk.
func (a *app) coach(keep bool) *coach.Coach {
	config := coach.Config{Engine: a.engineOptions(), Time: a.flags.time, Naming: a.flags.naming()}
	if keep {
		config.Notebook = a.store().Reviews()
	}
	return coach.New(config)
}
