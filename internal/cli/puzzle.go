package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"tictactoe.example/ttt.git/internal/learn/puzzle"
	"tictactoe.example/ttt.git/internal/learn/tutor"
	"tictactoe.example/ttt.git/internal/play/setup"
	"tictactoe.example/ttt.git/internal/show/svg"
	"tictactoe.example/ttt.git/internal/show/words"
)

func (a *app) puzzleCommand() *cobra.Command {
	var order tutor.Order
	cmd := &cobra.Command{
		Use:     "puzzle",
		Aliases: []string{"puzzles"},
		Short:   "Solve puzzles: your own mistakes first, then fresh ones",
		Long: `Find the move that wins, or that holds the draw. The positions that you got wrong
in your saved games come first, and come back until you know them. Fresh ones
follow your strength, in the game that the flags give.`,
		Example: `  tictactoe puzzle --variant ultimate
  tictactoe puzzle --daily
  tictactoe puzzle --count 12 --svg sheet.svg`,
		Args: usage(cobra.NoArgs),
		RunE: func(cmd *cobra.Command, _ []string) (err error) {
			order.Rules, err = a.flags.rules()
			switch {
			case err != nil:
				return err
			case order.Count < 1 && cmd.Flags().Changed("count"):
				return usageError{errors.New("--count is at least 1")}
			case order.Daily && order.Count > 1:
				return usageError{errors.New("there is one puzzle a day, so --daily takes no --count")}
			}
			order.Only = a.flags.choosesGame(cmd)
			return a.puzzles(cmd.Context(), order)
		},
	}
	cmd.Flags().SortFlags = false
	a.flags.addRules(cmd)
	const countUsage = "stop after `N` puzzles (default: no end; 1 with --json, 12 with --svg)"
	cmd.Flags().IntVar(&order.Count, "count", 0, countUsage)
	const dailyUsage = "today's puzzle, the same for everyone and harder towards the weekend"
	cmd.Flags().BoolVar(&order.Daily, "daily", false, dailyUsage)
	a.flags.addSVG(cmd, "write a sheet to print to `FILE`, with the answers apart")
	a.flags.addSeed(cmd)
	a.flags.addJSON(cmd)
	a.flags.addFrontEnd(cmd)
	return cmd
}

type puzzleJSON struct {
	setup.Fields
	Result  string        `json:"result"`
	Plies   int           `json:"plies,omitempty"`
	Answers []string      `json:"answers"`
	Source  puzzle.Source `json:"source"`
}

func (a *app) printPuzzle(p puzzle.Puzzle) {
	a.printJSON(puzzleJSON{
		Fields:  setup.FieldsOf(p.Position),
		Result:  p.Result.String(),
		Plies:   p.Plies,
		Answers: words.CellNames(p.Position.Rules(), p.Answers),
		Source:  p.Source,
	})
}

func (a *app) puzzles(ctx context.Context, order tutor.Order) error {
	switch {
	case a.flags.svg != "":
		return a.sheet(ctx, order)
	case !a.flags.json:
		return a.learn(ctx, tutor.Puzzles(order))
	}
	order.Count = max(order.Count, 1)
	for p, err := range a.pupil().Puzzles(ctx, order) {
		if err = cmp.Or(err, a.out.Err()); err != nil {
			return err
		}
		a.printPuzzle(p)
	}
	return nil
}

// sheet is for a class, so its puzzles are fresh, and go from easy to hard.
func (a *app) sheet(ctx context.Context, order tutor.Order) (err error) {
	count := cmp.Or(order.Count, 12)
	if order.Daily {
		count = 1
	} else if count > svg.MostOnASheet {
		return usageError{fmt.Errorf("a sheet holds at most %d puzzles", svg.MostOnASheet)}
	}
	pupil := a.pupil()
	maker := puzzle.NewMaker(pupil.Seed)
	puzzles := make([]puzzle.Puzzle, count)
	for i := 0; i < count && err == nil; i++ {
		if order.Daily {
			puzzles[i], err = maker.OfTheDay(ctx, order.Rules, pupil.Today)
		} else {
			puzzles[i], err = maker.Fresh(ctx, order.Rules, 1+4*i/count)
		}
	}
	if err != nil {
		return err
	}
	slices.SortStableFunc(puzzles, func(p, q puzzle.Puzzle) int { return p.Level() - q.Level() })
	if a.flags.json {
		for _, p := range puzzles {
			a.printPuzzle(p)
		}
	}
	return a.writeSVG(svg.Sheet(puzzles))
}
