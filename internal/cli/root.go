package cli

import (
	"strings"

	"github.com/spf13/cobra"
)

// Commands returns the tree of commands, from which the man pages and completions are made.
func Commands() *cobra.Command {
	a := new(app)
	root := a.rootCommand()
	a.addCommands(root)
	return root
}

func (a *app) rootCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "tictactoe",
		Short: "Play tic-tac-toe",
		Long: `Play tic-tac-toe. Take turns choosing tiles until one of you has three in a
row, or the board is full.

Exit status: 0 done or quit, 1 failed, 2 wrong usage, 130 interrupted. Games are
saved in the usual data folder, or in $TICTACTOE_HOME. NO_COLOR is honoured.`,
		Example: `  tictactoe                          two people at one keyboard
  tictactoe -o computer:auto         against a computer that fits you
  tictactoe --variant ultimate       nine boards in one
  tictactoe --board 15x15            five in a row
  tictactoe --style spoken           for a screen reader`,
		Version:       programVersion(),
		Args:          quoting(aBot, noCommand),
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
	a.flags.addFrom(cmd)
	a.flags.addMoves(cmd)
	a.flags.addFrontEnd(cmd)
	a.flags.addComputer(cmd, everyCore)
	a.flags.addSave(cmd, isTerminal(a.stdin))
	return cmd
}

func (a *app) addCommands(root *cobra.Command) {
	addGroup(root, "To play a friend on another device:", a.hostCommand(), a.joinCommand(), a.serveCommand())
	addGroup(root, "To go back to your games:", a.resumeCommand(), a.gamesCommand(), a.scoresCommand())
	addGroup(root, "To get better:",
		a.learnCommand(), a.puzzleCommand(), a.reviewCommand(), a.studyCommand(), a.analyzeCommand(), a.solveCommand())
	addGroup(root, "To test your own program:", a.checkCommand(), a.auditCommand(), a.arenaCommand(), a.engineCommand())
	refuseUnknownTopics(root)
	shortenHelp(root, "from", "moves", "keypad", "threads", "seed", "save")
}

// shortenHelp has the root's help only name some flags that few need. The man page and the completions keep them.
func shortenHelp(root *cobra.Command, rare ...string) {
	help := root.HelpFunc()
	root.SetHelpFunc(func(cmd *cobra.Command, args []string) {
		if cmd != root {
			help(cmd, args)
			return
		}
		for _, name := range rare {
			root.Flag(name).Hidden = true
		}
		help(root, args)
		root.Printf("The manual also has --%s.\n", strings.Join(rare, ", --"))
	})
}

// addGroup lists some commands in the help under what a person wants of them.
func addGroup(root *cobra.Command, title string, commands ...*cobra.Command) {
	root.AddGroup(&cobra.Group{ID: title, Title: title})
	for _, c := range commands {
		c.GroupID = title
	}
	root.AddCommand(commands...)
}
