package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"tictactoe.example/ttt.git/internal/bots"
	"tictactoe.example/ttt.git/internal/bots/check"
	"tictactoe.example/ttt.git/internal/show/words"
)

func (a *app) checkCommand() *cobra.Command {
	var config check.Config
	cmd := &cobra.Command{
		Use:   "check COMMAND",
		Short: "Find the faults in your own tic-tac-toe program",
		Long: `Play your 3x3 program, unchanged, as a person would. Check that it keeps the rules,
and whether its computer can be beaten. It is run many times, with your own rights.
The exit status is 1 if it has a fault, or cannot be followed.`,
		Example: `  tictactoe check "python3 game.py"
  tictactoe check ./game --answer Ann --answer y`,
		Args: quoting("python3 game.py", usage(cobra.ExactArgs(1))),
		RunE: func(cmd *cobra.Command, args []string) error { return a.check(cmd.Context(), args[0], config) },
	}
	flags := cmd.Flags()
	flags.SortFlags = false
	flags.StringArrayVar(&config.Answers, "answer", nil, "type `TEXT` before the first move; once for each question")
	flags.Func("keys", "the nine `ENTRIES` for the tiles, such as \"q w e a s d z x c\"", func(s string) (err error) {
		config.Keys, err = check.ParseKeys(s)
		return err
	})
	flags.Func("opponent", "`WHO` makes the other side's moves: person or computer", func(s string) error {
		config.Opponent = check.Opponent(strings.ToLower(strings.TrimSpace(s)))
		if config.Opponent != check.Person && config.Opponent != check.Computer {
			return errors.New("give person or computer")
		}
		return nil
	})
	a.flags.addDuration(cmd, "the most time for a move, a `DURATION`; a pause may be a tenth of it (default 20s)")
	a.flags.addJSON(cmd)
	return cmd
}

type checkJSON struct {
	Opponent   check.Opponent `json:"opponent,omitempty"`
	Unbeatable *bool          `json:"unbeatable,omitempty"`
	Faults     []check.Fault  `json:"faults,omitzero"`
	Error      string         `json:"error,omitempty"`
}

func (a *app) check(ctx context.Context, command string, config check.Config) (err error) {
	config.Command, err = bots.SplitCommand(command)
	if err != nil {
		return usageError{err}
	}
	config.Time = cmp.Or(a.flags.time, 20*time.Second)
	config.Patience = config.Time / 10
	show, erase := a.progress()
	config.Progress = func(runs int) {
		show(func() string { return "Checking: " + words.Count(runs, "run") + "." })
	}
	report, err := check.Run(ctx, config)
	erase()
	if err != nil {
		a.printNoVerdict(err)
		return err
	}
	if a.flags.json {
		a.printJSON(checkLine(report))
	} else {
		a.out.Printf("%s", report.Describe())
	}
	if len(report.Faults) > 0 {
		return fmt.Errorf("the program has %s", words.Count(len(report.Faults), "fault"))
	}
	return nil
}

func (a *app) printNoVerdict(err error) {
	if doubt, ok := errors.AsType[*check.Doubt](err); ok {
		_, _ = fmt.Fprintln(a.stderr, doubt.Describe())
	}
	if a.flags.json {
		a.printJSON(checkJSON{Error: err.Error()})
	}
}

func checkLine(r check.Report) checkJSON {
	line := checkJSON{Opponent: r.Opponent, Faults: append([]check.Fault{}, r.Faults...)}
	if unbeatable, known := r.Unbeatable(); known {
		line.Unbeatable = &unbeatable
	}
	return line
}
