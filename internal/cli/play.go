package cli

import (
	"context"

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
	return dialogue.Play(ctx, match.NewLocal(match.New(players[0], players[1], start)))
}

func (a *app) dialogue() *plain.Dialogue {
	out, painted := a.painter()
	return &plain.Dialogue{
		In:      text.NewLines(a.stdin),
		Out:     out,
		Style:   a.flags.style,
		Keypad:  a.flags.keypad,
		Live:    isTerminal(a.stdin),
		Painted: painted,
	}
}
