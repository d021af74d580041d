package cli

import (
	"cmp"
	"context"
	"errors"
	"log/slog"

	"github.com/spf13/cobra"

	"tictactoe.example/ttt.git/internal/online/server"
	"tictactoe.example/ttt.git/internal/online/wire"
)

func (a *app) serveCommand() *cobra.Command {
	var address string
	var open bool
	config := server.Config{Limits: server.DefaultLimits()}
	cmd := &cobra.Command{
		Use:   "serve",
		Short: "Run a standing server for games by link",
		Long: `Run a server on which anyone who can reach it starts games from a browser, or
with join. It listens on this machine only, unless --addr says otherwise.`,
		Example: `  tictactoe serve --open
  tictactoe serve --addr :8080
  tictactoe serve --public-url https://ttt.example.org --trust-proxy`,
		Args: usage(cobra.NoArgs),
		RunE: func(cmd *cobra.Command, _ []string) error { return a.serve(cmd.Context(), address, open, config) },
	}
	f, limits := cmd.Flags(), &config.Limits
	f.SortFlags = false
	f.StringVar(&address, "addr", "127.0.0.1:"+defaultPort, "the `HOST:PORT` to listen on; port 0 picks a free one")
	f.BoolVar(&open, "open", false, "open the home page in a browser")
	addPublicURL(cmd, &config)
	f.BoolVar(&config.TrustProxy, "trust-proxy", false, "take a visitor's address from the proxy's X-Forwarded-For")
	f.IntVar(&limits.Body, "max-body", limits.Body, "the most `BYTES` in a request")
	f.IntVar(&limits.Games, "max-games", limits.Games, "the most open games")
	f.IntVar(&limits.NewGames, "max-new-games", limits.NewGames, "the most new games for one address in an hour")
	f.IntVar(&limits.Streams, "max-streams", limits.Streams, "the most open event streams")
	f.IntVar(&limits.AddressStreams, "max-address-streams", limits.AddressStreams,
		"the most open event streams for one address")
	f.IntVar(&limits.Searches, "max-searches", limits.Searches, "the most processors that search at once")
	f.DurationVar(&limits.Idle, "max-idle", limits.Idle, "delete a game that has not changed for this `DURATION`")
	return cmd
}

func addPublicURL(cmd *cobra.Command, config *server.Config) {
	const help = "the `URL` at which players reach this server, behind a proxy or a tunnel"
	cmd.Flags().Func("public-url", help, func(value string) error {
		link, err := wire.ParseLink(value)
		if err != nil || link.ID != "" {
			return errors.New("give a scheme and a host with no path, such as https://ttt.example.org")
		}
		config.PublicURL = link.Server
		return nil
	})
}

func (a *app) serve(ctx context.Context, address string, open bool, config server.Config) error {
	l := config.Limits
	if min(l.Body, l.Games, l.NewGames, l.Streams, l.AddressStreams, l.Searches) < 1 || l.Idle <= 0 {
		return usageError{errors.New("each --max limit must be above zero")}
	}
	listener, err := listen(ctx, address)
	if err != nil {
		return err
	}
	config.Shelf = a.store().Served()
	config.Log = slog.New(slog.NewTextHandler(a.stderr, nil))
	referee := server.New(config)
	local := reachableURLs(ctx, listener)[0]
	a.out.Println("Listening on", local)
	if open {
		go a.openInBrowser(ownURL(listener))
	}
	if config.PublicURL != "" {
		a.out.Println("Players come to", config.PublicURL)
	}
	if config.PublicURL != "" || !addressOf(listener).Addr().IsLoopback() { // a phone can reach it
		a.showQRCode(cmp.Or(config.PublicURL, local))
	}
	config.Log.Info("started", "address", listener.Addr())
	defer config.Log.Info("stopped")
	return referee.Serve(ctx, listener)
}
