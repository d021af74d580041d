package cli

import (
	"context"
	"errors"
	"slices"

	"github.com/spf13/cobra"

	"tictactoe.example/ttt.git/game"
	"tictactoe.example/ttt.git/internal/learn/coach"
	"tictactoe.example/ttt.git/internal/play/match"
	"tictactoe.example/ttt.git/internal/show/scene"
	"tictactoe.example/ttt.git/internal/show/svg"
	"tictactoe.example/ttt.git/internal/term/plain"
)

func (a *app) reviewCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "review [ID|FILE|-]",
		Short: "Go through a game, with its mistakes explained",
		Long: `Go through a game move by move, by default the last one. Begin with the move that
decided it. For each costly move, say what it allowed and what was better. A bare
list of moves is played under the rules that the flags give. SGF and .psq files
are read too. To step through the game and try other moves, see study.`,
		Example:           `  echo 1 5 9 3 7 4 8 | tictactoe review -`,
		Args:              usage(cobra.MaximumNArgs(1)),
		ValidArgsFunction: a.completeIDs(cobra.ShellCompDirectiveDefault),
		RunE: func(cmd *cobra.Command, args []string) error {
			return a.review(cmd.Context(), optional(args))
		},
	}
	a.flags.addRules(cmd)
	a.flags.addGame(cmd)
	a.flags.addTime(cmd, "the most time for a position, a `DURATION` such as 500ms (default: a share of 3s)", everyCore)
	a.flags.addSVG(cmd, "also write the numbered board and the graph to `FILE`, as a picture to share")
	a.flags.addStyle(cmd)
	a.flags.addKeypad(cmd)
	a.flags.addJSON(cmd)
	return cmd
}

func (a *app) review(ctx context.Context, source string) error {
	record, err := a.gameToReview(ctx, source)
	if err != nil {
		return err
	}
	a.noteOverruled(record)
	adviser, s := a.coach(true), match.Resume(record)
	if a.flags.json {
		for note := range coach.InOrder(adviser.Review(ctx, record)) {
			a.printJSON(note.JSON())
		}
	} else {
		a.out.Printf("%s (X) against %s (O). %s.\n%s%s\n\n", s.Name(game.X), s.Name(game.O), s.Rules(),
			a.flags.style.Diagram(scene.BoardOf(record.Game, a.flags.keypad)), scene.Summary(s))
		plain.Review(ctx, a.flags.style, a.out, adviser, record, a.width())
	}
	if a.flags.svg == "" || ctx.Err() != nil {
		return ctx.Err()
	}
	return a.writeSVG(svg.Review(s, slices.Collect(coach.InOrder(adviser.Review(ctx, record))), a.flags.keypad))
}

func (a *app) gameToReview(ctx context.Context, source string) (game.Record, error) {
	rules, err := a.flags.rules()
	if err != nil {
		return game.Record{}, err
	}
	if source != "" {
		record, _, err := a.findGame(ctx, source, rules)
		return record, err
	}
	games := a.savedGames()
	if len(games) == 0 {
		return game.Record{}, errors.New("there is no saved game to review: name a file, or - for standard input")
	}
	return games[0].Record, nil
}
