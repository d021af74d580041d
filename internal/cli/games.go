package cli

import (
	"errors"
	"fmt"
	"strconv"
	"time"

	"github.com/spf13/cobra"

	"tictactoe.example/ttt.git/game"
	"tictactoe.example/ttt.git/internal/play/match"
	"tictactoe.example/ttt.git/internal/play/setup"
	"tictactoe.example/ttt.git/internal/play/store"
	"tictactoe.example/ttt.git/internal/show/scene"
	"tictactoe.example/ttt.git/internal/show/words"
	"tictactoe.example/ttt.git/internal/text"
)

const recentGames = 20

var formats = []string{"record", "sgf", "psq", "moves"}

func (a *app) gamesCommand() *cobra.Command {
	var all bool
	format := formats[0]
	cmd := &cobra.Command{
		Use:   "games",
		Short: "List, export, import or delete the saved games",
		Long: `List the saved games, the one played last first. Wherever an id is asked for,
its first few characters are enough.`,
		Args: noCommand,
		Run:  func(*cobra.Command, []string) { a.listGames(all) },
	}
	cmd.Flags().BoolVar(&all, "all", false, "list every game, not only the latest 20")
	a.flags.addStyle(cmd)
	a.flags.addJSON(cmd)
	show := &cobra.Command{
		Use:               "show [ID]",
		Short:             "Print or export a game, by default the last",
		Args:              usage(cobra.MaximumNArgs(1)),
		ValidArgsFunction: a.completeIDs(cobra.ShellCompDirectiveNoFileComp),
		RunE:              func(_ *cobra.Command, args []string) error { return a.showGame(optional(args), format) },
	}
	a.flags.addJSON(show)
	const formatUsage = "write it in a `FORMAT`: record (the default), sgf, psq or moves"
	show.Flags().Func("format", formatUsage, func(value string) (err error) {
		format, err = words.Choose(value, "formats", formats)
		return err
	})
	offer(show, "format", formats...)
	cmd.AddCommand(show, a.exportCommand(), a.importCommand(), &cobra.Command{
		Use:               "delete ID",
		Short:             "Remove a game",
		Args:              usage(cobra.ExactArgs(1)),
		ValidArgsFunction: show.ValidArgsFunction,
		RunE: func(_ *cobra.Command, args []string) error {
			id, err := a.store().Delete(args[0])
			if err == nil {
				a.out.Println("Deleted", text.Clean(id))
			}
			return err
		},
	})
	return cmd
}

type gameJSON struct {
	ID      string `json:"id"`
	X       string `json:"x"`
	O       string `json:"o"`
	Status  string `json:"status"`
	EndedBy string `json:"ended_by,omitempty"`
	setup.Fields
	Practice bool      `json:"practice"`
	Date     time.Time `json:"date,omitzero"`
	Record   string    `json:"record,omitempty"` // only from games show
}

func describeGame(id string, r game.Record) gameJSON {
	return gameJSON{
		ID:       id,
		X:        r.X,
		O:        r.O,
		Status:   r.Status().String(),
		EndedBy:  r.EndedBy(),
		Fields:   setup.FieldsOf(r.Game.Position()),
		Practice: r.Practice,
		Date:     r.Date,
	}
}

func (a *app) listGames(all bool) {
	games := a.savedGames()
	if a.flags.json {
		for _, g := range games {
			a.printJSON(describeGame(g.ID, match.Resume(g.Record).Record))
		}
		return
	}
	if len(games) == 0 {
		a.out.Println("There are no saved games yet.")
		return
	}
	shown := games
	if !all {
		shown = games[:min(len(games), recentGames)]
	}
	rows := [][]string{{"ID", "Played", "X", "O", "Board", "Moves", "Result"}}
	for _, g := range shown {
		s := match.Resume(g.Record)
		rows = append(rows, []string{
			a.flags.style.ID(text.Clean(g.ID)),
			words.Date(g.Record.Date),
			s.Name(game.X),
			s.Name(game.O),
			words.Game(s.Rules()),
			strconv.Itoa(len(g.Record.Game.Moves())),
			scene.Outcome(s),
		})
	}
	a.out.Println(a.flags.style.Table(rows))
	if older := len(games) - len(shown); older > 0 {
		a.out.Printf("And %s; --all lists them.\n", words.Count(older, "older game"))
	}
}

// gameOrLast returns the saved game with an id, or for "" the one played last.
func (a *app) gameOrLast(id string) (*store.Game, error) {
	if id != "" {
		return a.store().Find(id)
	}
	if last := a.store().Last(); last != nil {
		return last, nil
	}
	return nil, errors.New("there are no saved games yet")
}

func (a *app) showGame(id, format string) error {
	g, err := a.gameOrLast(id)
	if err != nil {
		return err
	}
	record := match.Resume(g.Record).Record // with its names cleaned
	written := record.String()
	if format != formats[0] {
		written, err = record.Export(format)
		if err != nil {
			return err
		}
	}
	if rules := record.Game.Start().Rules(); format == "moves" && rules != (game.Rules{}) {
		a.warn(fmt.Errorf("a bare list leaves out the rules, which are %s", rules))
	}
	if a.flags.json {
		line := describeGame(g.ID, record)
		line.Record = written
		a.printJSON(line)
	} else {
		a.out.Printf("%s", written)
	}
	return nil
}
