package cli

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"tictactoe.example/ttt.git/game"
	"tictactoe.example/ttt.git/internal/learn/coach"
	"tictactoe.example/ttt.git/internal/show/words"
	"tictactoe.example/ttt.git/internal/term/plain"
	"tictactoe.example/ttt.git/internal/text"
)

func (a *app) analyzeCommand() *cobra.Command {
	var lines int
	cmd := &cobra.Command{
		Use:   "analyze [POSITION...]",
		Short: "Show the result of each move in a position",
		Long: `Show the status of each position, and the result of each move under best play.
Where that is not proven in time, show an estimate. With no argument and no
--moves, read standard input: a position a line, or boards as they are pasted.
For the mistakes of a whole game, see review.`,
		Example: `  tictactoe analyze x../.o./..x
  tictactoe analyze --json xxo/ox./o.. ..../.x../..../....`,
		Aliases: []string{"analyse"},
		RunE: func(cmd *cobra.Command, args []string) error {
			if lines < 1 && cmd.Flags().Changed("lines") {
				return usageError{errors.New("--lines is at least 1")}
			}
			return a.analyze(cmd.Context(), args, lines)
		},
	}
	a.flags.addRules(cmd)
	a.flags.addMoves(cmd)
	cmd.Flags().IntVar(&lines, "lines", 0, "also give the expected play after each of the `N` best moves")
	a.flags.addTime(cmd, "the most time for a position, a `DURATION` such as 500ms (default 1s)", everyCore)
	a.flags.addStyle(cmd)
	a.flags.addKeypad(cmd)
	a.flags.addJSON(cmd)
	return cmd
}

type analysisJSON struct {
	Position     string     `json:"position"`
	Variant      string     `json:"variant,omitempty"`
	Status       string     `json:"status"`
	Error        string     `json:"error,omitempty"`
	ToMove       string     `json:"to_move,omitempty"`
	Result       string     `json:"result,omitempty"`
	Plies        *int       `json:"plies,omitempty"`
	Moves        []moveJSON `json:"moves,omitzero"`
	Estimate     *float64   `json:"estimate,omitempty"`
	Continuation []string   `json:"continuation,omitzero"`
}

type moveJSON struct {
	Tile     game.Cell `json:"tile"`
	Cell     string    `json:"cell"`
	Result   string    `json:"result"`
	Plies    int       `json:"plies,omitempty"`
	Estimate float64   `json:"estimate"`

	Continuation []string `json:"continuation,omitempty"`
}

func (a *app) analyze(ctx context.Context, args []string, lines int) error {
	if _, err := a.flags.rules(); err != nil && a.flags.parts.Whole() {
		return err
	}
	adviser := a.coach(false)
	results := func(p game.Position) coach.Results {
		if lines > 0 {
			return adviser.ResultsWithLines(ctx, p, lines)
		}
		return adviser.Results(ctx, p)
	}
	if len(args) == 0 && a.flags.moves != "" {
		p, err := a.flags.start("")
		if err == nil {
			a.printResults(results(p))
		}
		return errors.Join(err, ctx.Err())
	}
	count, invalid := 0, 0
	for board, err := range a.positions(ctx, args) {
		if err != nil {
			return err
		}
		count++
		if count > 1 && !a.flags.json {
			a.out.Println()
		}
		var p game.Position
		err = board.Err
		if err == nil {
			p, err = a.flags.position(board.Text)
		}
		if err != nil {
			invalid++
			a.printInvalid(text.Clean(board.Text), err)
		} else {
			a.printResults(results(p))
		}
		if err := errors.Join(ctx.Err(), a.out.Err()); err != nil {
			return err
		}
	}
	if invalid > 0 {
		return fmt.Errorf("%d of %s invalid", invalid, words.Count(count, "position"))
	}
	return nil
}

func (a *app) printInvalid(typed string, err error) {
	if a.flags.json {
		a.printJSON(analysisJSON{Position: typed, Status: "invalid", Error: err.Error()})
		return
	}
	a.out.Printf("%s\ninvalid: %v\n", typed, err)
}

func (a *app) printResults(r coach.Results) {
	p := r.Position
	if !a.flags.json {
		a.out.Println(plain.Analysis(a.flags.style, r, a.flags.naming()))
		return
	}
	line := analysisJSON{
		Position:     p.String(),
		Variant:      p.Rules().Variant(),
		Status:       p.Status().String(),
		Result:       r.Result.String(),
		Moves:        []moveJSON{},
		Estimate:     &r.Estimate,
		Continuation: words.CellNames(p.Rules(), r.Continuation),
	}
	if !p.Over() {
		line.ToMove = p.Turn().String()
	}
	if r.Plies > 0 || p.Winner() != game.None {
		line.Plies = &r.Plies
	}
	for _, m := range r.Moves {
		line.Moves = append(line.Moves, moveJSON{
			Tile:     m.Cell,
			Cell:     p.Rules().CellName(m.Cell),
			Result:   m.Result.String(),
			Plies:    m.Plies,
			Estimate: m.Estimate,

			Continuation: words.CellNames(p.Rules(), r.Line(m.Cell)),
		})
	}
	slices.SortFunc(line.Moves, func(x, y moveJSON) int { return int(x.Tile - y.Tile) })
	a.printJSON(line)
}
