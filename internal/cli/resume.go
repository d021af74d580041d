package cli

import (
	"context"
	"errors"
	"slices"

	"github.com/spf13/cobra"

	"tictactoe.example/ttt.git/game"
	"tictactoe.example/ttt.git/internal/match"
	"tictactoe.example/ttt.git/internal/store"
)

func (a *app) resumeCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "resume [ID|FILE]",
		Short: "Go on with a game",
		Long: `Go on with a game, by default the last unfinished one. A FILE is left as it is:
the game goes on among your saved games.`,
		Args:              usage(cobra.MaximumNArgs(1)),
		ValidArgsFunction: a.completeIDs(cobra.ShellCompDirectiveDefault),
		RunE:              func(cmd *cobra.Command, args []string) error { return a.resume(cmd.Context(), optional(args)) },
	}
	a.flags.addFrontEnd(cmd)
	a.flags.addComputer(cmd)
	return cmd
}

func (a *app) resume(ctx context.Context, source string) (err error) {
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
		if record, saved, err = a.findGame(ctx, source, game.Rules{}); err != nil {
			return err
		}
	}
	return a.sit(ctx, match.NewLocal(match.Resume(record), a.computer(), a.store().Saver(saved)))
}
