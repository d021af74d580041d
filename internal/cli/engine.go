package cli

import (
	"context"
	"fmt"
	"math"

	"github.com/spf13/cobra"

	"tictactoe.example/ttt.git/engine"
	"tictactoe.example/ttt.git/game"
	"tictactoe.example/ttt.git/internal/bots/codingame"
	"tictactoe.example/ttt.git/internal/bots/gomocup"
	"tictactoe.example/ttt.git/internal/bots/jsonline"
	"tictactoe.example/ttt.git/internal/play/match"
	"tictactoe.example/ttt.git/internal/show/words"
	"tictactoe.example/ttt.git/internal/text"
)

var protocols = []string{"gomocup", "json", "codingame"}

func (a *app) engineCommand() *cobra.Command {
	protocol := protocols[0]
	player := match.ComputerOf(engine.Perfect)
	cmd := &cobra.Command{
		Use:   "engine",
		Short: "Be a bot, for another program's board or referee",
		Long: `Answer a referee on standard input and output. By the Gomocup protocol that is
five or more in a row, on boards from 5x5 to 20x20; under a name that begins with
pbrain- the program does this with no arguments. By CodinGame's it is 3x3 or
ultimate-majority, unless the rules' flags give another game. A time that the
referee gives overrides --time.`,
		Example: `  printf 'START 15\nBEGIN\nEND\n' | tictactoe engine
  echo '{"position":"x../.o./..x"}' | tictactoe engine --protocol json`,
		Args: usage(cobra.NoArgs),
		RunE: func(cmd *cobra.Command, _ []string) error {
			return a.engine(cmd.Context(), protocol, player, a.flags.choosesGame(cmd))
		},
	}
	cmd.Flags().SortFlags = false
	const protocolUsage = "the `PROTOCOL` to speak: gomocup (the default), json or codingame"
	cmd.Flags().Func("protocol", protocolUsage, func(value string) (err error) {
		protocol, err = words.Choose(value, "protocols", protocols)
		return err
	})
	offer(cmd, "protocol", protocols...)
	const levelUsage = "the `LEVEL` to play at: easy, medium, hard, perfect (the default) or a number"
	cmd.Flags().Func("level", levelUsage, func(value string) (err error) {
		player, err = match.ParseComputer(value)
		if player.IsAuto() {
			return errNobodyToFit
		}
		return err
	})
	offer(cmd, "level", match.LevelNames()[:engine.Perfect]...) // less auto
	a.flags.addRules(cmd)
	a.flags.addComputer(cmd, oneThread)
	return cmd
}

func (a *app) engine(ctx context.Context, protocol string, player match.Player, chosen bool) error {
	mover := func(memory int) match.Mover {
		options := a.engineOptions()
		options.Memory = memory
		return match.Computer(options, math.MaxInt64)(player) // the protocol sets the time
	}
	rules, err := a.flags.rules()
	if err != nil {
		return err
	}
	in := text.NewLines(a.stdin)
	switch {
	case protocol == "codingame" && chosen:
		return codingame.Serve(ctx, mover(0), []game.Rules{rules}, a.flags.time, in, a.out)
	case protocol == "codingame":
		return codingame.Serve(ctx, mover(0), codingame.Contests(), a.flags.time, in, a.out)
	case chosen:
		err := fmt.Errorf("by the %s protocol the referee gives the game, so the rules' flags have no place", protocol)
		return usageError{err}
	case protocol == "json":
		return jsonline.Serve(ctx, mover(0), a.flags.perMove(), in, a.out)
	default:
		config := gomocup.Config{Version: programVersion(), Time: a.flags.perMove(), Mover: mover}
		return gomocup.Serve(ctx, config, in, a.out)
	}
}
