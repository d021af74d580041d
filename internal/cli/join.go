package cli

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"tictactoe.example/ttt.git/game"
	"tictactoe.example/ttt.git/internal/match"
	"tictactoe.example/ttt.git/internal/online"
	"tictactoe.example/ttt.git/internal/plain"
)

func (a *app) joinCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "join LINK",
		Short: "Play a game by link from this terminal",
		Long: `Take the free seat in a game, or your own seat again, or else watch. Given only a
server's address, open a new game there and show its link.`,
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

func (a *app) join(ctx context.Context, typed string) error {
	link, err := online.ParseLink(typed)
	if err != nil {
		return usageError{err}
	}
	dialogue, take := a.dialogue(), a.takeSeat
	if link.ID == "" {
		take = a.openGame
	}
	ticket, err := take(ctx, dialogue, link)
	if err != nil {
		return err
	}
	if link.ID = ticket.ID; ticket.Token != "" {
		a.remember(seatKey(link, ticket.Mark), ticket)
	}
	return a.sitRemotely(ctx, dialogue, link, link, ticket, "")
}

func (a *app) openGame(ctx context.Context, d *plain.Dialogue, server online.Link) (online.Ticket, error) {
	rules, err := a.flags.rules()
	if err != nil {
		return online.Ticket{}, err
	}
	d.Greet()
	me, err := a.me(ctx, d, game.X)
	if err != nil {
		return online.Ticket{}, err
	}
	return online.Create(ctx, server, me, rules)
}

func (a *app) takeSeat(ctx context.Context, d *plain.Dialogue, link online.Link) (online.Ticket, error) {
	v, err := online.Look(ctx, link)
	if err != nil {
		return online.Ticket{}, err
	}
	d.Greet()
	if ticket, ok := a.ownSeat(link, v); ok || !v.Waiting() {
		ticket.ID = link.ID
		return ticket, nil
	}
	me, err := a.me(ctx, d, game.O)
	if err != nil {
		return online.Ticket{}, err
	}
	return online.Join(ctx, link, me)
}

// ownSeat finds the seat that this user had before. Two terminals of one user may play each
// other, so it goes by the name if one is given, and otherwise by who is away.
func (a *app) ownSeat(link online.Link, v match.View) (ticket online.Ticket, found bool) {
	given := cmp.Or(a.flags.players[:]...)
	for _, first := range []game.Mark{game.X, game.O} {
		t, ok := a.recall(seatKey(link, first.String()))
		mark := v.MarkOf(first)
		named := given != nil && strings.EqualFold(given.Name(), v.Name(mark))
		switch {
		case !ok:
		case v.Away[mark] && (given == nil || named):
			return t, true
		case !v.Waiting() && (named || !found && (given == nil || v.Away[mark])):
			ticket, found = t, true // the server may not have noticed yet that we left
		}
	}
	return ticket, found
}

// me returns the person at this terminal, who is asked for a name if no flag gave one.
func (a *app) me(ctx context.Context, d *plain.Dialogue, mark game.Mark) (match.Player, error) {
	given := [2]*match.Player{{}, {}}
	given[mark-game.X] = cmp.Or(a.flags.players[:]...)
	players, err := d.Meet(ctx, given)
	return players[mark-game.X], err
}

// sitRemotely plays a game by link. The note is said first, if there is one.
func (a *app) sitRemotely(ctx context.Context, d *plain.Dialogue, link, shown online.Link, t online.Ticket, note string) error {
	ctx, leave := context.WithCancel(ctx)
	defer leave()
	var saver func(round int) match.Saver
	if a.flags.save {
		saver = func(round int) match.Saver { return a.store().LinkSaver(link.ID, round) }
	}
	table, err := online.Connect(ctx, link, shown, t, saver)
	if err != nil {
		return err
	}
	table.Notify(note)
	if a.fullScreen() {
		return a.sit(ctx, table)
	}
	return d.Play(ctx, table)
}

// seatKey includes the server, so that a token is never sent to another.
func seatKey(link online.Link, mark string) string {
	return fmt.Sprintf("%x", sha256.Sum256([]byte(link.String()+" "+mark)))[:32]
}

func (a *app) remember(key string, t online.Ticket) {
	data, err := json.Marshal(t)
	if err == nil {
		err = a.store().Seats().Put(key, data)
	}
	if err != nil {
		a.warn(fmt.Errorf("your seat cannot be taken again after leaving: %w", err))
	}
}

func (a *app) recall(key string) (t online.Ticket, ok bool) {
	data, err := a.store().Seats().Get(key)
	return t, err == nil && json.Unmarshal(data, &t) == nil
}
