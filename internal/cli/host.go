package cli

import (
	"cmp"
	"context"
	"log/slog"
	"net"

	"github.com/spf13/cobra"

	"tictactoe.example/ttt.git/game"
	"tictactoe.example/ttt.git/internal/match"
	"tictactoe.example/ttt.git/internal/online/server"
	"tictactoe.example/ttt.git/internal/online/wire"
	"tictactoe.example/ttt.git/internal/plain"
)

type hostFlags struct {
	address string
	anew    bool
	config  server.Config
}

func (a *app) hostCommand() *cobra.Command {
	var f hostFlags
	cmd := &cobra.Command{
		Use:   "host",
		Short: "Invite a friend on the same network, by link or QR code",
		Long: `Start a server for one game and its rematches, and take the seat of X. Your
friend opens the link in a browser, or with join. It reaches the same network
only. A game that was left unfinished goes on under the same link.`,
		Example: `  tictactoe host -x Ann
  tictactoe host --board 15x15`,
		Args: usage(cobra.NoArgs),
		RunE: func(cmd *cobra.Command, _ []string) error { return a.host(cmd.Context(), f) },
	}
	cmd.Flags().SortFlags = false
	a.flags.addName(cmd, game.X, "your `NAME`")
	a.flags.addRules(cmd)
	cmd.Flags().StringVar(&f.address, "addr", "", "the `HOST:PORT` to listen on (default: every network, port "+defaultPort+" or a free one)")
	addPublicURL(cmd, &f.config)
	cmd.Flags().BoolVar(&f.anew, "new", false, "begin a new game, even if one was left unfinished")
	a.flags.addFrontEnd(cmd)
	a.flags.addSave(cmd, isTerminal(a.stdin))
	return cmd
}

func (a *app) host(ctx context.Context, f hostFlags) (err error) {
	rules, err := a.flags.rules()
	if err != nil {
		return err
	}
	listener, err := listen(ctx, cmp.Or(f.address, ":"+defaultPort))
	if err != nil && f.address == "" {
		listener, err = listen(ctx, ":0")
	}
	if err != nil {
		return err
	}
	config := f.config
	config.Private, config.Limits = true, server.DefaultLimits()
	config.Shelf, config.Log = a.store().Hosted(), slog.New(slog.DiscardHandler)
	referee := server.New(config)
	defer listener.Close()

	dialogue := a.dialogue()
	dialogue.Greet()
	port := addressOf(listener).Port()
	ticket, ok := a.wallet().Hosted(port)
	if ok = ok && !f.anew && referee.Reopen(ticket.ID, rules); ok {
		a.out.Println("Your unfinished game goes on under the same link; host --new begins another.")
	} else if ticket, err = a.openRoom(ctx, dialogue, referee, rules); err != nil {
		return err
	}
	a.warn(a.wallet().KeepHosted(port, ticket))

	// Only now: a guest who came back before the room did would be told that it is gone.
	serving, stop := context.WithCancel(ctx)
	served := make(chan error, 1)
	go func() { served <- referee.Serve(serving, listener) }()
	defer func() {
		stop()
		err = cmp.Or(err, <-served)
	}()
	shown := wire.Link{Server: cmp.Or(config.PublicURL, reachableURL(listener)), ID: ticket.ID}
	if ok {
		a.out.Println(shown)
	}
	return a.sitRemotely(ctx, dialogue, wire.Link{Server: urlAt(listener, loopback), ID: ticket.ID}, shown, ticket, reach(listener))
}

func (a *app) openRoom(ctx context.Context, d *plain.Dialogue, referee *server.Server, rules game.Rules) (wire.Ticket, error) {
	me, err := d.Meet(ctx, game.X, a.flags.me(), match.ParseGuest)
	if err != nil {
		return wire.Ticket{}, err
	}
	return referee.Open(me, rules)
}

// reach says who can connect to a listener.
func reach(listener net.Listener) string {
	address := addressOf(listener).Addr()
	if address.IsLoopback() || address.IsUnspecified() && networkAddress().IsLoopback() {
		return "Listening on this machine only."
	}
	return "Listening on the local network."
}
