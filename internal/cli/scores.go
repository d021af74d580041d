package cli

import (
	"github.com/spf13/cobra"

	"tictactoe.example/ttt.git/game"
	"tictactoe.example/ttt.git/internal/play/match"
	"tictactoe.example/ttt.git/internal/show/scene"
)

func (a *app) scoresCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "scores",
		Short: "Show the standings from the saved games",
		Long: `Show wins, draws and losses for each player, and head to head, apart for each
game. The rules' flags pick one; without them --json adds all up. Unfinished and
practice games do not count.`,
		Args: usage(cobra.NoArgs),
		RunE: func(cmd *cobra.Command, _ []string) error { return a.scores(a.flags.choosesGame(cmd)) },
	}
	a.flags.addRules(cmd)
	a.flags.addStyle(cmd)
	a.flags.addJSON(cmd)
	return cmd
}

type standingJSON struct {
	Name    string `json:"name"`
	Wins    int    `json:"wins"`
	Draws   int    `json:"draws"`
	Losses  int    `json:"losses"`
	Variant string `json:"variant,omitempty"`
}

// scores shows the standings of the game that the flags pick, or else of each game.
func (a *app) scores(picked bool) error {
	only, err := a.flags.rules()
	if err != nil {
		return err
	}
	var records []game.Record
	var all match.Standings
	for _, g := range a.savedGames() {
		switch {
		case picked && g.Record.Game.Start().Rules() != only:
		case a.flags.json:
			all.Add(g.Record)
		default:
			records = append(records, g.Record)
		}
	}
	for _, s := range all.Overall() {
		a.printJSON(standingJSON{s.Player.String(), s.Wins, s.Draws, s.Losses, only.Variant()})
	}
	rankings := scene.Rankings(records)
	if rankings == nil && !a.flags.json {
		a.out.Println(scene.NoRankings)
	}
	for i, r := range rankings {
		if i > 0 {
			a.out.Printf("\n\n")
		}
		if len(rankings) > 1 || r.Rules != (game.Rules{}) {
			a.out.Printf("%s\n\n", r.Rules)
		}
		a.out.Printf("%s\n\n%s\n", a.flags.style.Table(r.Overall), a.flags.style.Table(r.HeadToHead))
	}
	return nil
}
