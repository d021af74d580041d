package cli

import (
	"github.com/spf13/cobra"
)

// Commands returns the tree of commands, from which the man pages and completions are made.
func Commands() *cobra.Command { return new(app).rootCommand() }

func (a *app) rootCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "tictactoe",
		Short: "Play tic-tac-toe",
		Long: `Play tic-tac-toe. Take turns choosing tiles until one of you has three in a
row, or the board is full.

Exit status: 0 done or quit, 1 failed, 2 wrong usage, 130 interrupted. Games are
saved in the usual data folder, or in $TICTACTOE_HOME. NO_COLOR is honoured.`,
		Example: `  tictactoe                          two people at one keyboard
  tictactoe -x Ann -o Bob            the same, with no names to type
  tictactoe -o computer:hard         against the computer
  tictactoe --board 15x15            five in a row
  tictactoe --variant ultimate       nine boards in one
  tictactoe learn                    lessons that you play
  tictactoe host                     invite a friend by link
  tictactoe --misere                 whoever makes the line loses
  tictactoe --from x../.o./..x       start from a position
  tictactoe --style spoken           for a screen reader`,
		Version:       programVersion(),
		Args:          quoting(noCommand),
		SilenceErrors: true,
		SilenceUsage:  true,
		RunE: func(cmd *cobra.Command, _ []string) error {
			return a.play(cmd.Context(), !a.flags.choosesGame(cmd))
		},
	}
	cmd.SetFlagErrorFunc(flagError)
	cmd.Flags().SortFlags = false
	a.flags.addPlayers(cmd)
	a.flags.addRules(cmd)
	cmd.Flags().StringVar(&a.flags.from, "from", "", "start from a `POSITION`, such as x.o/.x./..o")
	a.flags.addMoves(cmd)
	a.flags.addFrontEnd(cmd)
	a.flags.addComputer(cmd, everyCore)
	a.flags.addSave(cmd, isTerminal(a.stdin))
	cmd.AddCommand(a.learnCommand(), a.puzzleCommand(), a.analyzeCommand(), a.solveCommand(), a.reviewCommand(), a.resumeCommand(), a.gamesCommand(), a.scoresCommand(),
		a.hostCommand(), a.joinCommand(), a.serveCommand(), a.auditCommand(), a.arenaCommand(), a.engineCommand())
	refuseUnknownTopics(cmd)
	return cmd
}
