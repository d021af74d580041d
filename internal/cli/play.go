package cli

import (
	"context"
	"math/rand/v2"

	"tictactoe.example/ttt.git/engine"
	"tictactoe.example/ttt.git/internal/coach"
	"tictactoe.example/ttt.git/internal/match"
	"tictactoe.example/ttt.git/internal/plain"
	"tictactoe.example/ttt.git/internal/text"
)

func (a *app) play(ctx context.Context) error {
	start, err := a.flags.start(a.flags.from)
	if err != nil {
		return err
	}
	dialogue := a.dialogue()
	players, err := dialogue.Meet(ctx, a.flags.players)
	if err != nil {
		return err
	}
	return dialogue.Play(ctx, match.NewLocal(match.New(players[0], players[1], start), a.computer()))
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
