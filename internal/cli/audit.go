package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"tictactoe.example/ttt.git/game"
	"tictactoe.example/ttt.git/internal/bots/audit"
	"tictactoe.example/ttt.git/internal/online/wire"
	"tictactoe.example/ttt.git/internal/play/match"
	"tictactoe.example/ttt.git/internal/show/words"
)

func (a *app) auditCommand() *cobra.Command {
	var as game.Mark
	cmd := &cobra.Command{
		Use:   "audit PLAYER",
		Short: "Find out whether a bot can be beaten",
		Long: `Walk every game that a bot can be led into, as X and as O, on a board of up to 16
cells. Show a shortest game that it loses, and count the wins that it lets go.
The exit status is 1 if it can be beaten.`,
		Example: `  tictactoe audit "program:python3 bot.py"
  tictactoe audit program:./bot --misere`,
		Args:      quoting(aBot, usage(cobra.ExactArgs(1))),
		ValidArgs: moverNames(),
		RunE:      func(cmd *cobra.Command, args []string) error { return a.audit(cmd.Context(), args[0], as) },
	}
	cmd.Flags().Func("as", "audit only one `SIDE`: x or o", func(side string) error {
		as = wire.ParseMark(strings.ToLower(strings.TrimSpace(side)))
		if as == game.None {
			return errors.New("give x or o")
		}
		return nil
	})
	a.flags.addRules(cmd)
	a.flags.addTime(cmd, "the most time for a move, a `DURATION` such as 500ms (default 5s)", oneThread)
	a.flags.addSeed(cmd)
	a.flags.addJSON(cmd)
	return cmd
}

type auditJSON struct {
	Positions  int      `json:"positions"`
	Unbeatable *bool    `json:"unbeatable,omitempty"`
	MissedWins int      `json:"missed_wins"`
	LostGame   []string `json:"lost_game,omitzero"`
	Consistent bool     `json:"consistent"`
	Forfeit    string   `json:"forfeit,omitempty"`
}

func (a *app) audit(ctx context.Context, typed string, as game.Mark) error {
	player, errPlayer := a.flags.mover(typed)
	rules, errRules := a.flags.rules()
	if err := cmp.Or(errPlayer, errRules); err != nil {
		return err
	}
	if rules.Cells() > audit.MostCells {
		return usageError{fmt.Errorf("%s has too many games to walk: an audit takes up to %d cells, and arena any game",
			rules, audit.MostCells)}
	}
	limit := cmp.Or(a.flags.time, 5*time.Second)
	movers, stop := a.programs(limit, match.Computer(a.engineOptions(), limit))
	defer stop()
	show, erase := a.progress()
	r, err := audit.Run(ctx, movers(player), rules, as, func(positions int) {
		show(func() string { return "Auditing: " + words.Count(positions, "position") + "." })
	})
	erase()
	if err != nil {
		return err
	}
	if a.flags.json {
		a.printAuditJSON(r, player)
	} else {
		a.out.Println(r.Describe(ctx, player.Name(), a.coach(false)))
	}
	switch {
	case r.NeverMoved:
		return fmt.Errorf("%s made no move, so there is no verdict", player.Name())
	case r.Forfeit != "":
		return fmt.Errorf("%s forfeited a game, so the audit did not finish", player.Name())
	case r.Lost != nil:
		return fmt.Errorf("%s can be beaten", player.Name())
	}
	return nil
}

func (a *app) printAuditJSON(r audit.Report, player match.Player) {
	line := auditJSON{
		Positions:  r.Positions,
		MissedWins: r.MissedWins,
		Consistent: r.Wavers == nil,
		Forfeit:    r.Forfeit,
	}
	if !r.NeverMoved {
		line.Unbeatable = new(r.Lost == nil)
	}
	if r.Lost != nil && !r.NeverMoved {
		line.LostGame = words.CellNames(r.Lost.Start().Rules(), r.Lost.Moves())
	}
	a.printJSON(line)
	if r.Wavers != nil {
		a.warn(errors.New(r.Caveat(player.Name())))
	}
	if r.Forfeit != "" {
		_, _ = fmt.Fprintln(a.stderr, r.Forfeit)
	}
}
