package cli

import (
	"cmp"
	"context"

	"github.com/spf13/cobra"

	"tictactoe.example/ttt.git/game"
	"tictactoe.example/ttt.git/internal/online/client"
	"tictactoe.example/ttt.git/internal/online/relay"
	"tictactoe.example/ttt.git/internal/online/wire"
	"tictactoe.example/ttt.git/internal/play/match"
	"tictactoe.example/ttt.git/internal/term/plain"
	"tictactoe.example/ttt.git/internal/term/tui"
)

func (a *app) joinCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "join LINK",
		Short: "Play a game by link from this terminal",
		Long: `Take the free seat in a game, or your own seat again, or else watch. LINK may be
an invitation. Given only a server's address, open a new game there.`,
		Example: `  tictactoe join http://192.168.1.20:3333/g/3vq7kd2mxw5zr4nb6hya -o Bob
  tictactoe join localhost:3333 -x Ann --board 15x15`,
		Args:              usage(cobra.ExactArgs(1)),
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE:              func(cmd *cobra.Command, args []string) error { return a.join(cmd.Context(), args[0]) },
	}
	cmd.Flags().SortFlags = false
	a.flags.addName(cmd, game.O, "your `NAME`")
	a.flags.addName(cmd, game.X, "your `NAME`; the same as -o")
	a.flags.addRules(cmd)
	a.flags.addFrontEnd(cmd)
	a.flags.addSave(cmd, isTerminal(a.stdin))
	return cmd
}

func (a *app) join(ctx context.Context, typed string) (err error) {
	if relay.IsInvitation(typed) {
		return a.joinAnywhere(ctx, typed)
	}
	link, err := wire.ParseLink(typed)
	if err != nil {
		return usageError{err}
	}
	defer func() {
		if wire.IsNoGame(err) {
			a.wallet().Forget(link)
		}
	}()
	dialogue := a.dialogue()
	var ticket wire.Ticket
	if link.ID == "" {
		ticket, err = a.openGame(ctx, dialogue, link)
	} else {
		ticket, err = a.takeSeat(ctx, dialogue, link, wire.KeyIn(typed))
	}
	if err != nil {
		return err
	}
	link.ID = ticket.ID
	a.warn(a.wallet().Keep(link, ticket))
	return a.sitRemotely(ctx, dialogue, link, link, ticket, "")
}

func (a *app) wallet() client.Wallet { return client.Wallet{Shelf: a.store().Seats()} }

func (a *app) openGame(ctx context.Context, d *plain.Dialogue, server wire.Link) (wire.Ticket, error) {
	rules, err := a.flags.rules()
	if err != nil {
		return wire.Ticket{}, err
	}
	d.Greet()
	me, err := d.Meet(ctx, game.X, a.flags.me(), match.ParseGuest)
	if err != nil {
		return wire.Ticket{}, err
	}
	return client.Create(ctx, server, me, rules)
}

// takeSeat tries a key first: the given one, or else that of an earlier run which heard no answer.
func (a *app) takeSeat(ctx context.Context, d *plain.Dialogue, link wire.Link, key string) (wire.Ticket, error) {
	v, err := client.Look(ctx, link)
	if err != nil {
		return wire.Ticket{}, err
	}
	d.Greet()
	key = cmp.Or(key, a.wallet().Joining(link))
	if key != "" && !v.Waiting() {
		if ticket, err := client.Join(ctx, link, match.Player{}, key); err != nil || ticket.Token != "" {
			return ticket, err
		}
	}
	if ticket, ok := a.wallet().Find(link, v, a.flags.me()); ok || !v.Waiting() {
		ticket.ID = link.ID
		return ticket, nil
	}
	me, err := d.Meet(ctx, v.Free(), a.flags.me(), match.ParseGuest)
	if err != nil {
		return wire.Ticket{}, err
	}
	return client.Join(ctx, link, me, a.wallet().BeginJoining(link))
}

// sitRemotely plays a game by link. The note is said first, if there is one.
func (a *app) sitRemotely(
	ctx context.Context, d *plain.Dialogue, link, shown wire.Link, t wire.Ticket, note string,
) error {
	ctx, leave := context.WithCancel(ctx)
	defer leave()
	table, err := client.Connect(ctx, link, shown, t, a.linkKeeper(link.ID))
	if err != nil {
		return err
	}
	table.Notify(note)
	d.Light = table.View().Waiting() && a.lightWithoutColour()
	return a.sitApart(ctx, d, table)
}

// linkKeeper returns what saves the games of a table by link, or nil if they are not to be saved.
func (a *app) linkKeeper(id string) match.Keeper {
	if !a.flags.save {
		return nil
	}
	return match.Forgiving(func(_ match.State, v *match.View) error {
		return a.store().SaveLinked(id, v.Round, v.Version, v.Record)
	})
}

func (a *app) sitApart(ctx context.Context, d *plain.Dialogue, table match.Table) error {
	if a.fullScreen() {
		config := a.screenConfig()
		config.Table = table
		config.Light = d.Light
		return tui.Run(ctx, config)
	}
	return d.Play(ctx, table)
}
