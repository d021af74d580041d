package cli

import (
	"context"
	"fmt"
	"time"

	"github.com/spf13/cobra"

	"tictactoe.example/ttt.git/engine"
	"tictactoe.example/ttt.git/internal/learn/coach"
	"tictactoe.example/ttt.git/internal/show/words"
)

func (a *app) solveCommand() *cobra.Command {
	var memory int // 0 if not given
	cmd := &cobra.Command{
		Use:   "solve [POSITION]",
		Short: "Prove who wins a position or an empty board",
		Long: `Prove the result of a position, by default the empty board. The result is
unknown if time runs out, or on Ctrl-C.`,
		Example: `  tictactoe solve --board 6x6 --line 4
  tictactoe solve --json x../.o./..x`,
		Args: usage(cobra.MaximumNArgs(1)),
		RunE: func(cmd *cobra.Command, args []string) error { return a.solve(cmd.Context(), optional(args), memory) },
	}
	a.flags.addRules(cmd)
	a.flags.addMoves(cmd)
	a.flags.addTime(cmd, "give up after a `DURATION` such as 30s (default no limit)", everyCore)
	const memoryUsage = "the most memory for the search, a `SIZE` such as 4GiB (default 256MiB)"
	cmd.Flags().Func("memory", memoryUsage, func(value string) (err error) {
		memory, err = parseSize(value)
		return err
	})
	a.flags.addKeypad(cmd)
	a.flags.addJSON(cmd)
	return cmd
}

type solutionJSON struct {
	Position string  `json:"position"`
	Variant  string  `json:"variant,omitempty"`
	Result   string  `json:"result"`
	Best     string  `json:"best,omitempty"`
	Nodes    int64   `json:"nodes"`
	Seconds  float64 `json:"seconds"`
}

func (a *app) solve(ctx context.Context, typed string, memory int) error {
	p, err := a.flags.start(typed)
	if err != nil {
		return err
	}
	limited := ctx
	if a.flags.time > 0 {
		var cancel context.CancelFunc
		limited, cancel = context.WithTimeout(ctx, a.flags.time)
		defer cancel()
	}
	began := time.Now()
	show, erase := a.progress()
	progress := func(nodes int64) {
		show(func() string {
			return fmt.Sprintf("Solving: %.1f million positions in %.0f s. Ctrl-C gives up.",
				float64(nodes)/1e6, time.Since(began).Seconds())
		})
	}
	solver := engine.New(engine.Options{Memory: memory, Threads: a.engineOptions().Threads, Progress: progress})
	s := solver.Solve(limited, p)
	seconds := float64(time.Since(began).Microseconds()) / 1e6
	erase()

	if a.flags.json {
		a.printJSON(solutionJSON{
			Position: p.String(),
			Variant:  p.Rules().Variant(),
			Result:   s.Result.String(),
			Best:     p.Rules().CellName(s.Best),
			Nodes:    s.Nodes,
			Seconds:  seconds,
		})
		return ctx.Err()
	}
	a.out.Printf("%s.\n%s\n", p.Rules(), coach.Outlook(s.Value))
	if s.Best != 0 {
		labels := a.flags.naming().Labels(p.Rules())
		a.out.Printf("A best move for %s is %s.\n", words.Mark(p.Turn()), labels.Name(s.Best))
	}
	a.out.Printf("Searched %s in %.2f s.\n", words.Count(int(s.Nodes), "position"), seconds)
	return ctx.Err()
}
