package cli

import (
	"slices"

	"github.com/spf13/cobra"
)

func (a *app) rootCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "tictactoe",
		Short: "Play tic-tac-toe",
		Long: `Play tic-tac-toe. Take turns choosing tiles until one of you has three in a
row, or the board is full.`,
		Example: `  tictactoe                          two people at one keyboard
  tictactoe -x Ann -o Bob            the same, with no names to type
  tictactoe -o computer:hard         against the computer
  tictactoe --board 15x15            five in a row
  tictactoe --misere                 whoever makes the line loses
  tictactoe --from x../.o./..x       start from a position`,
		Version:       programVersion(),
		Args:          usage(cobra.NoArgs),
		SilenceErrors: true,
		SilenceUsage:  true,
		RunE: func(cmd *cobra.Command, _ []string) error {
			return a.play(cmd.Context(), !slices.ContainsFunc([]string{"board", "line", "misere", "from"}, cmd.Flags().Changed))
		},
	}
	cmd.SetOut(a.out)
	cmd.SetErr(a.stderr)
	cmd.SetFlagErrorFunc(flagError)
	cmd.Flags().SortFlags = false
	a.flags.addPlayers(cmd)
	a.flags.addRules(cmd)
	cmd.Flags().StringVar(&a.flags.from, "from", "", "start from a `POSITION`, such as x.o/.x./..o")
	a.flags.addFrontEnd(cmd)
	a.flags.addComputer(cmd)
	a.flags.addSave(cmd, isTerminal(a.stdin))
	cmd.AddCommand(a.analyzeCommand(), a.solveCommand(), a.reviewCommand(), a.resumeCommand(), a.gamesCommand(), a.scoresCommand(),
		a.hostCommand(), a.joinCommand(), a.serveCommand(), a.engineCommand())
	return cmd
}
