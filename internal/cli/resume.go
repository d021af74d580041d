package cli

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"tictactoe.example/ttt.git/game"
	"tictactoe.example/ttt.git/internal/bots"
	"tictactoe.example/ttt.git/internal/play/match"
	"tictactoe.example/ttt.git/internal/play/store"
)

func (a *app) resumeCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "resume [ID|FILE]",
		Short: "Go on with a game",
		Long: `Go on with a game, by default the last unfinished one. A FILE is left as it is:
the game goes on among your saved games. A bare list of moves is played under
the rules that the flags give.`,
		Args:              usage(cobra.MaximumNArgs(1)),
		ValidArgsFunction: a.completeIDs(cobra.ShellCompDirectiveDefault),
		RunE: func(cmd *cobra.Command, args []string) error {
			return a.resume(cmd.Context(), optional(args))
		},
	}
	a.flags.addPlayer(cmd, game.X, "where a program had X, that `PLAYER` again: program:COMMAND")
	a.flags.addPlayer(cmd, game.O, "the `PLAYER` who had O, likewise")
	a.flags.addRules(cmd)
	a.flags.addGame(cmd)
	a.flags.addFrontEnd(cmd)
	a.flags.addComputer(cmd, everyCore)
	return cmd
}

func (a *app) resume(ctx context.Context, source string) error {
	rules, err := a.flags.rules()
	if err != nil {
		return err
	}
	var record game.Record
	var saved *store.Game
	switch source {
	case "-":
		return usageError{errors.New("resume reads the moves from standard input, so the record must be a file")}
	case "":
		games := a.savedGames()
		i := slices.IndexFunc(games, func(g *store.Game) bool { return g.Record.Status() == game.Ongoing })
		if i < 0 {
			return errors.New("there is no unfinished game to resume")
		}
		record, saved = games[i].Record, games[i]
	default:
		record, saved, err = a.findGame(ctx, source, rules)
		if err != nil {
			return err
		}
	}
	record, err = a.flags.reseat(record)
	if err != nil {
		return err
	}
	a.noteOverruled(record)
	return a.sit(ctx, a.resumeTable(record, saved))
}

// reseat gives each seat that a program had to the player whom -x or -o names.
func (f *flags) reseat(r game.Record) (game.Record, error) {
	for i, name := range [...]*string{&r.X, &r.O} {
		had := match.Recorded(*name)
		flag := "-" + (game.X + game.Mark(i)).String()
		switch given := f.players[i]; {
		case had.IsProgram() && given == nil:
			return r, usageError{bots.Missing(had, flag)}
		case given == nil:
		case !had.IsProgram():
			return r, usageError{fmt.Errorf("%s is for a seat that a program had, and this one had none", flag)}
		default:
			*name = given.String()
		}
	}
	if f.oneWay() && (r.Game.Ply() > 1 || r.Game.Start().Ply() > 0) {
		return r, bots.ErrOneWay
	}
	return r, nil
}

// resumeTable seats the players of a record, which is a saved game's unless that is nil.
func (a *app) resumeTable(record game.Record, saved *store.Game) match.Table {
	if saved == nil || !saved.ByLink() || record.Status() != game.Ongoing {
		return a.savingTable(match.Resume(record), saved)
	}
	record.Practice = true
	table := a.savingTable(match.Resume(record), nil)
	table.Notify("This game was played by link: to go on with your friend, run host or join again. " +
		"Here it is practice.")
	return table
}
