package cli

import (
	"context"
	"math/rand/v2"

	"github.com/charmbracelet/colorprofile"

	"tictactoe.example/ttt.git/engine"
	"tictactoe.example/ttt.git/internal/coach"
	"tictactoe.example/ttt.git/internal/match"
	"tictactoe.example/ttt.git/internal/plain"
	"tictactoe.example/ttt.git/internal/text"
	"tictactoe.example/ttt.git/internal/tui"
)

func (a *app) play(ctx context.Context) error {
	start, err := a.flags.start(a.flags.from)
	if err != nil {
		return err
	}
	given := a.flags.players
	if a.fullScreen() {
		config := a.screenConfig()
		config.Start = start
		for i, player := range given {
			if player != nil {
				config.Players[i] = *player
			}
		}
		if given[0] != nil && given[1] != nil {
			config.Table = config.Open(match.New(*given[0], *given[1], start))
		}
		return tui.Run(ctx, config)
	}
	dialogue := a.dialogue()
	players, err := dialogue.Meet(ctx, given)
	if err != nil {
		return err
	}
	return dialogue.Play(ctx, match.NewLocal(match.New(players[0], players[1], start), a.computer()))
}

// fullScreen chooses the front end. It must come before any use of Bubble Tea, which
// would open the terminal even when input is piped.
func (a *app) fullScreen() bool {
	return !a.flags.plain && a.flags.style == "" && a.getenv("TERM") != "dumb" && isTerminal(a.stdin) && isTerminal(a.stdout)
}

func (a *app) screenConfig() tui.Config {
	computer := a.computer()
	return tui.Config{
		In: a.stdin, Out: a.stdout, Environ: a.environ, Colours: max(a.colours(), colorprofile.ASCII), ASCII: !a.unicode(),
		Keypad: a.flags.keypad, Coach: a.coach(),
		Open: func(s match.State) match.Table { return match.NewLocal(s, computer) },
	}
}

func (a *app) dialogue() *plain.Dialogue {
	out, painted := a.painter()
	return &plain.Dialogue{
		In:      text.NewLines(a.stdin),
		Out:     out,
		Coach:   a.coach(),
		Style:   a.flags.style,
		Keypad:  a.flags.keypad,
		Live:    isTerminal(a.stdin),
		Painted: painted,
	}
}

// engineOptions are for the computer and for the coach, who have half of the
// search memory each.
func (a *app) engineOptions() engine.Options {
	options := engine.Options{Seed: rand.Uint64(), Memory: 128 << 20}
	if a.flags.seed != nil {
		options.Seed = *a.flags.seed
	}
	return options
}

func (a *app) computer() *match.Computer {
	return match.NewComputer(a.engineOptions(), a.flags.perMove())
}

func (a *app) coach() *coach.Coach {
	return coach.New(a.engineOptions(), a.flags.perMove(), a.flags.keypad)
}
