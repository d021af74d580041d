package cli

import (
	"math"

	"github.com/spf13/cobra"

	"tictactoe.example/ttt.git/engine"
	"tictactoe.example/ttt.git/internal/bots/gomocup"
	"tictactoe.example/ttt.git/internal/match"
	"tictactoe.example/ttt.git/internal/text"
)

func (a *app) engineCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "engine",
		Short: "Play five in a row for a gomoku board, by the Gomocup protocol",
		Long: `Speak the Gomocup protocol on standard input and output: five or more in a row,
on boards from 5x5 to 20x20. Under a name that begins with pbrain- the program
does this with no arguments. The board's INFO overrides --time.`,
		Example: `  printf 'START 15\nBEGIN\nEND\n' | tictactoe engine`,
		Args:    usage(cobra.NoArgs),
		RunE: func(cmd *cobra.Command, _ []string) error {
			config := gomocup.Config{Version: programVersion(), Time: a.flags.perMove(), Mover: func(memory int) match.Mover {
				options := a.engineOptions()
				options.Memory = memory
				return match.Computer(options, math.MaxInt64)(match.ComputerOf(engine.Perfect)) // the protocol sets the time
			}}
			return gomocup.Serve(cmd.Context(), config, text.NewLines(a.stdin), a.out)
		},
	}
	a.flags.addComputer(cmd)
	return cmd
}
