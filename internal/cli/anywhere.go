package cli

import (
	"cmp"
	"context"
	"errors"
	"strings"

	"github.com/spf13/cobra"

	"tictactoe.example/ttt.git/game"
	"tictactoe.example/ttt.git/internal/online/client"
	"tictactoe.example/ttt.git/internal/online/relay"
	"tictactoe.example/ttt.git/internal/play/match"
	"tictactoe.example/ttt.git/internal/show/scene"
	"tictactoe.example/ttt.git/internal/term/plain"
)

// This file is host and join for a game through a relay.

// A release may set these.
var (
	defaultRelay = relay.Public
	defaultSite  string
)

func addRelayFlags(cmd *cobra.Command, f *hostFlags) {
	address := func(into *string) func(string) error {
		return func(value string) (err error) {
			*into, err = relay.ParseAddress(value)
			return err
		}
	}
	cmd.Flags().BoolVar(&f.anywhere, "anywhere", false, "invite a friend anywhere, through a public relay")
	cmd.Flags().Func("relay", "the same, through the ntfy server at this `URL`", address(&f.relay))
	cmd.Flags().Func("site", "the `URL` of the published site, for a friend with a browser", address(&f.site))
}

func (a *app) hostAnywhere(ctx context.Context, f hostFlags) error {
	if f.address != "" || f.config.PublicURL != "" {
		return usageError{errors.New("a game through a relay has no port, so it takes no --addr or --public-url")}
	}
	rules, err := a.flags.rules()
	if err != nil {
		return err
	}
	d := a.dialogue()
	d.Greet()
	through := cmp.Or(f.relay, defaultRelay)
	site := cmp.Or(f.site, defaultSite)
	wanted := a.wantedAgain(ctx, d, f, rules)
	last, idle := client.LastHosted(a.store().Tables())
	goesOn := func(t relay.Table) bool {
		return t.Invitation.Relay() == through && wanted(t.Invitation.Rules().String(), t.View().State, idle)
	}
	if last != nil && goesOn(last.Table) {
		a.out.Println("Your game goes on under the same invitation; host --new begins another.")
		return a.sitAnywhere(ctx, d, *last, site)
	}
	me, err := d.Meet(ctx, game.X, a.flags.me(), match.ParseGuest)
	if err != nil {
		return err
	}
	table, err := relay.Host(relay.NewSeed(), me, game.X, rules, through)
	if err != nil {
		return err
	}
	seat, err := client.KeepSeat(a.store().Tables(), table)
	if err != nil {
		return err
	}
	return a.sitAnywhere(ctx, d, seat, site)
}

func (a *app) joinAnywhere(ctx context.Context, pasted string) error {
	invitation, err := relay.ParseInvitation(pasted)
	if err != nil {
		return usageError{err}
	}
	d := a.dialogue()
	d.Greet()
	seat, err := a.findSeat(ctx, d, invitation)
	if err != nil {
		return err
	}
	return a.sitAnywhere(ctx, d, seat, defaultSite)
}

// findSeat returns this user's seat, or else the free one, or else a watcher's. Two terminals of one user may play each
// other, so a name tells the host from their guest.
func (a *app) findSeat(ctx context.Context, d *plain.Dialogue, i relay.Invitation) (client.Seat, error) {
	host, guest, err := client.KeptSeats(a.store().Tables(), i)
	if err != nil {
		return client.Seat{}, err
	}
	me := a.flags.me()
	switch {
	case isSeatOf(host, me):
		return *host, nil
	case guest != nil:
		return *guest, nil
	case host != nil && !host.Table.View().Waiting():
		return *host, nil
	}
	table := client.Glance(ctx, i)
	if v := table.View(); v.Waiting() && me == nil {
		named, err := d.Meet(ctx, v.Free(), nil, match.ParseGuest)
		if err != nil {
			return client.Seat{}, err
		}
		me = &named
		table = client.Glance(ctx, i) // that took a while
	}
	switch free := table.View().Waiting(); {
	case host != nil && (!free || isSeatOf(host, me)):
		return *host, nil
	case !free:
		return client.Seat{Table: table}, nil
	}
	person, err := match.ParseGuest(me.String())
	if err == nil {
		err = table.Join(relay.NewSeed(), person)
	}
	if err != nil {
		return client.Seat{}, err
	}
	return client.KeepSeat(a.store().Tables(), table)
}

func isSeatOf(seat *client.Seat, p *match.Player) bool {
	if seat == nil || p == nil {
		return false
	}
	v := seat.Table.View()
	return strings.EqualFold(v.Name(v.Seat), p.Name())
}

func (a *app) sitAnywhere(ctx context.Context, d *plain.Dialogue, seat client.Seat, site string) error {
	ctx, leave := context.WithCancel(ctx)
	defer leave()
	invitation := seat.Table.Invitation
	command := "tictactoe join " + invitation.String()
	shown := invitation.String()
	d.Invitation = "Your friend runs this at a terminal:\n" + command
	if site != "" {
		shown = invitation.Link(site)
		d.Invitation = "Or, at a terminal:\n" + command
	}
	a.out.Println(scene.Of(seat.Table.View(), false).Carrier)
	table, err := client.Sit(ctx, seat, shown, a.linkKeeper(invitation.ID()))
	if err != nil {
		return err
	}
	defer a.warnIfUnsent(table, command)

	waiting := table.View().Waiting()
	d.Light = waiting && a.lightWithoutColour()
	if !waiting && seat.Table.Hosts() {
		a.out.Println(command)
	}
	if waiting && a.fullScreen() {
		if err := d.Invite(ctx, table); err != nil {
			return err
		}
	}
	return a.sitApart(ctx, d, table)
}

func (a *app) warnIfUnsent(table match.Table, command string) {
	if table.View().Relay.Unsent {
		a.warn(errors.New("what you did last is kept, but has not been sent. To send it, run: " + command))
	}
}
