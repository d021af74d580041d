package cli

import (
	"context"
	"errors"

	"tictactoe.example/ttt.git/game"
	"tictactoe.example/ttt.git/internal/bots"
	"tictactoe.example/ttt.git/internal/play/match"
	"tictactoe.example/ttt.git/internal/play/store"
	"tictactoe.example/ttt.git/internal/term/tui"
)

// play begins a new sitting. remember lets the start screen open on the last board.
func (a *app) play(ctx context.Context, remember bool) error {
	start, err := a.flags.start(a.flags.from)
	if err != nil {
		return err
	}
	if start.Ply() > 0 && a.flags.oneWay() {
		return usageError{bots.ErrOneWay}
	}
	given := a.flags.players
	bothGiven := given[0] != nil && given[1] != nil
	if a.fullScreen() && !bothGiven {
		return tui.Run(ctx, a.startScreen(start, remember))
	}
	if a.fullScreen() {
		return a.sit(ctx, a.newTable(match.New(*given[0], *given[1], start)))
	}
	if note := a.flags.mistakenPlayers(); note != "" {
		a.warn(errors.New(note))
	}
	dialogue := a.dialogue()
	dialogue.Greet()
	if !bothGiven {
		dialogue.OfferComputer()
	}
	var players [2]match.Player
	for i := range players {
		players[i], err = dialogue.Meet(ctx, game.X+game.Mark(i), given[i], match.ParsePlayer)
		if err != nil {
			return err
		}
	}
	return dialogue.Play(ctx, a.newTable(match.New(players[0], players[1], start)))
}

// startScreen fills in what the flags give, and for the rest the last game's choices.
func (a *app) startScreen(start game.Position, remember bool) tui.Config {
	config := a.screenConfig()
	config.Start = start
	config.Players = a.lastPlayers()
	if last := a.store().Last(); last != nil && remember {
		config.Start = last.Record.Game.Start().Rules().Start()
	}
	for i, player := range a.flags.players {
		if player != nil {
			config.Players[i] = *player
		}
	}
	return config
}

// lastPlayers returns those of the last game, as far as they can be offered again.
func (a *app) lastPlayers() (players [2]match.Player) {
	last := a.store().Last()
	if last == nil {
		return players
	}
	for i, name := range [...]string{last.Record.X, last.Record.O} {
		if p := match.Recorded(name); !p.IsProgram() {
			players[i] = p.OnMenu()
		}
	}
	return players
}

func (a *app) newTable(s match.State) match.Table {
	if !a.flags.save {
		return match.NewLoop(a.recall(s), a.movers(), a.flags.roster.Guard(nil))
	}
	return a.savingTable(s, nil)
}

// savingTable goes on saving to a saved game, or with nil to a new one.
func (a *app) savingTable(s match.State, saved *store.Game) *match.Loop {
	return match.NewLoop(a.recall(s), a.movers(), a.flags.roster.Guard(match.Autosave(a.store().Saver(saved))))
}

// recall gives a sitting its person's history. That reads every saved game, which a script is spared unless its
// opponent needs it.
func (a *app) recall(s match.State) match.View {
	if isTerminal(a.stdin) || s.Opponent().IsAuto() {
		s = s.Recall(a.records)
	}
	return match.View{State: s}
}
