package cli

import (
	"cmp"
	"context"
	"crypto/rand"
	"fmt"
	"log/slog"
	"net"
	"net/netip"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/spf13/cobra"

	"tictactoe.example/ttt.git/game"
	"tictactoe.example/ttt.git/internal/online/client"
	"tictactoe.example/ttt.git/internal/online/lobby"
	"tictactoe.example/ttt.git/internal/online/server"
	"tictactoe.example/ttt.git/internal/online/wire"
	"tictactoe.example/ttt.git/internal/play/match"
	"tictactoe.example/ttt.git/internal/show/words"
	"tictactoe.example/ttt.git/internal/term/plain"
)

type hostFlags struct {
	address string
	anew    bool
	chosen  bool // the flags say which game to play
	config  server.Config

	anywhere    bool
	relay, site string
}

func (a *app) hostCommand() *cobra.Command {
	var f hostFlags
	cmd := &cobra.Command{
		Use:   "host",
		Short: "Invite a friend, by link or QR code",
		Long: `Open a table for one game and its rematches, and take the seat of X. Your friend
opens the link in a browser, or with join. It reaches the same network only, or
with --anywhere a friend anywhere. An unfinished game goes on under its link.`,
		Example: `  tictactoe host -x Ann
  tictactoe host --anywhere --board 15x15`,
		Args: usage(cobra.NoArgs),
		RunE: func(cmd *cobra.Command, _ []string) error {
			f.chosen = a.flags.choosesGame(cmd)
			if !f.anywhere && f.relay == "" && f.site == "" {
				return a.host(cmd.Context(), f)
			}
			return a.hostAnywhere(cmd.Context(), f)
		},
	}
	cmd.Flags().SortFlags = false
	a.flags.addName(cmd, game.X, "your `NAME`")
	a.flags.addRules(cmd)
	addRelayFlags(cmd, &f)
	cmd.Flags().StringVar(&f.address, "addr", "",
		"the `HOST:PORT` to listen on (default: every network, port "+defaultPort+" or a free one)")
	addPublicURL(cmd, &f.config)
	cmd.Flags().BoolVar(&f.anew, "new", false, "begin a new game, even if one was left unfinished")
	a.flags.addFrontEnd(cmd)
	a.flags.addSave(cmd, isTerminal(a.stdin))
	return cmd
}

// rematchWindow is how long after a game's end a restarted host still offers its rematch.
const rematchWindow = time.Hour

// A wish decides whether a host goes on with an earlier sitting, which was opened for the game of that title.
type wish func(opened string, s match.State, idle time.Duration) bool

// wantedAgain returns the wish of the flags. A person is asked before another game takes the place of one under way.
func (a *app) wantedAgain(ctx context.Context, d *plain.Dialogue, f hostFlags, rules game.Rules) wish {
	var asking sync.Once
	var closes bool
	return func(opened string, s match.State, idle time.Duration) bool {
		switch sameGame := !f.chosen || s.Rules() == rules || opened == rules.String(); {
		case f.anew:
			return false
		case sameGame:
			return !s.Over() || idle < rematchWindow && isTerminal(a.stdin)
		case !d.Live || s.Over() || s.Record.Game.LastMove() == 0:
			return false
		}
		asking.Do(func() {
			question := fmt.Sprintf("Your game of %s is unfinished. Leave it, and begin another?", s.Rules())
			closes, _ = d.Confirm(ctx, question) // with no answer, nothing is closed
		})
		return !closes
	}
}

func (a *app) host(ctx context.Context, f hostFlags) (err error) {
	rules, err := a.flags.rules()
	if err != nil {
		return err
	}
	config := f.config
	config.Private = true
	config.Limits = server.DefaultLimits()
	config.Shelf = a.store().Hosted()
	config.Log = slog.New(slog.DiscardHandler)
	dialogue := a.dialogue()
	wanted := a.wantedAgain(ctx, dialogue, f, rules)
	reopen := func(l *lobby.Lobby, h client.Hosting) bool {
		return l.Reopen(h.ID, func(s match.State, idle time.Duration) bool { return wanted(h.Game, s, idle) })
	}
	goesOn := func(h client.Hosting) bool { return reopen(server.New(config).Lobby, h) }
	listener, hosting, err := a.listenAgain(ctx, f.address, goesOn)
	if err != nil {
		return err
	}
	defer listener.Close()
	referee := server.New(config)
	dialogue.Greet()
	back := reopen(referee.Lobby, hosting)
	if !back {
		hosting.Game = rules.String()
		hosting.Ticket, err = a.openRoom(ctx, dialogue, referee.Lobby, rules)
		if err != nil {
			return err
		}
	}
	urls := reachableURLs(ctx, listener)
	shown := wire.Link{Server: cmp.Or(config.PublicURL, urls[0]), ID: hosting.ID}
	note := reach(urls)
	if back {
		note, err = a.announceReturn(referee.Lobby, &hosting, shown, note)
		if err != nil {
			return err
		}
	}
	hosting.Address = listener.Addr().String()
	hosting.PublicURL = config.PublicURL
	hosting.Server = shown.Server
	a.warn(a.wallet().KeepHosted(addressOf(listener).Port(), hosting))
	if rooms, err := config.Shelf.Names(); err == nil {
		a.wallet().ForgetHosted(rooms)
	}

	// Only now: a guest who came back before the room did would be told that it is gone.
	serving, stop := context.WithCancel(ctx)
	served := make(chan error, 1)
	go func() { served <- referee.Serve(serving, listener) }()
	defer func() {
		stop()
		err = cmp.Or(err, <-served)
	}()
	own := wire.Link{Server: ownURL(listener), ID: hosting.ID}
	return a.sitRemotely(ctx, dialogue, own, shown, hosting.Ticket, note)
}

// announceReturn says under which link a game goes on, and returns the note to show at the table. A friend's device
// keeps its seat by the server's name. So under another name, the link brings a key to the seat.
func (a *app) announceReturn(l *lobby.Lobby, h *client.Hosting, shown wire.Link, note string) (string, error) {
	if cmp.Or(h.Server, h.PublicURL, shown.Server) == shown.Server && h.GuestKey == "" {
		a.out.Printf("Your game goes on under the same link; host --new begins another.\n%s\n", shown)
		return note, nil
	}
	a.out.Println("Your game goes on under a new link; host --new begins another.")
	room, err := l.Room(h.ID)
	if err != nil {
		return "", err
	}
	key := cmp.Or(h.GuestKey, rand.Text())
	guest, err := room.ReadmitGuest(h.Token, key)
	if err != nil || guest == "" {
		return note, err
	}
	h.GuestKey = key
	return fmt.Sprintf("The link has changed. This one gives %s their seat again: %s#%s", guest, shown, key), nil
}

// listenAgain listens on an address, and returns the last hosting there if that goes on. With no
// address it tries where the last host was, since a link holds its port, and then the default.
func (a *app) listenAgain(
	ctx context.Context, address string, goesOn func(client.Hosting) bool,
) (l net.Listener, h client.Hosting, err error) {
	choices := []string{address}
	if address == "" {
		choices = []string{":" + defaultPort, ":0"}
		if last := a.wallet().Hosted(0); goesOn(last) {
			choices = slices.Insert(choices, 0, last.Address)
		}
	}
	for _, choice := range choices {
		l, err = listen(ctx, choice)
		if err == nil {
			if last := a.wallet().Hosted(addressOf(l).Port()); goesOn(last) {
				h = last
			}
			break
		}
	}
	return l, h, err
}

func (a *app) openRoom(ctx context.Context, d *plain.Dialogue, l *lobby.Lobby, rules game.Rules) (wire.Ticket, error) {
	me, err := d.Meet(ctx, game.X, a.flags.me(), match.ParseGuest)
	if err != nil {
		return wire.Ticket{}, err
	}
	return l.Open(me, game.X, rules)
}

// reach says who can connect at some URLs, and offers those after the first.
func reach(urls []string) string {
	hosts := make([]string, len(urls))
	for i, url := range urls {
		hosts[i] = strings.TrimPrefix(url, "http://")
	}
	switch first, _ := netip.ParseAddrPort(hosts[0]); {
	case first.Addr().IsLoopback():
		return "Listening on this machine only."
	case len(hosts) == 1:
		return "Listening on the local network."
	}
	return "If the link fails, try it with " + words.List(hosts[1:], "or") + "."
}
