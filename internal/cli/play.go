package cli

import (
	"context"

	"tictactoe.example/ttt.git/game"
	"tictactoe.example/ttt.git/internal/match"
	"tictactoe.example/ttt.git/internal/tui"
)

// play begins a new sitting. remember lets the start screen open on the last board.
func (a *app) play(ctx context.Context, remember bool) error {
	start, err := a.flags.start(a.flags.from)
	if err != nil {
		return err
	}
	given := a.flags.players
	if a.fullScreen() && (given[0] == nil || given[1] == nil) {
		return tui.Run(ctx, a.startScreen(start, remember))
	}
	if a.fullScreen() {
		return a.sit(ctx, a.newTable(match.New(*given[0], *given[1], start)))
	}
	dialogue := a.dialogue()
	dialogue.Greet()
	players, err := dialogue.Meet(ctx, given)
	if err != nil {
		return err
	}
	return dialogue.Play(ctx, a.newTable(match.New(players[0], players[1], start)))
}

// startScreen fills in what the flags give, and for the rest the last game's choices.
func (a *app) startScreen(start game.Position, remember bool) tui.Config {
	config := a.screenConfig()
	config.Start = start
	if last := a.store().Last(); last != nil {
		config.Players = [2]match.Player{match.Recorded(last.Record.X), match.Recorded(last.Record.O)}
		if remember {
			config.Start = last.Record.Game.Start().Rules().Start()
		}
	}
	for i, player := range a.flags.players {
		if player != nil {
			config.Players[i] = *player
		}
	}
	return config
}

func (a *app) newTable(s match.State) match.Table { return match.NewLocal(s, a.computer(), a.saver()) }

// saver returns where new games are saved, or nil if they are not.
func (a *app) saver() match.Saver {
	if !a.flags.save {
		return nil
	}
	return a.store().Saver(nil)
}
