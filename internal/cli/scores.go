package cli

import (
	"slices"

	"github.com/spf13/cobra"

	"tictactoe.example/ttt.git/engine"
	"tictactoe.example/ttt.git/game"
	"tictactoe.example/ttt.git/internal/play/match"
	"tictactoe.example/ttt.git/internal/show/scene"
	"tictactoe.example/ttt.git/internal/term/plain"
)

func (a *app) scoresCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "scores",
		Short: "Show the standings from the saved games",
		Long: `Show wins, draws and losses for each player, and head to head, apart for each
game. The rules' flags pick one; without them --json adds all up. Unfinished and
practice games do not count. At a terminal, your ratings and other progress follow.`,
		Args: usage(cobra.NoArgs),
		RunE: func(cmd *cobra.Command, _ []string) error { return a.scores(a.flags.choosesGame(cmd)) },
	}
	a.flags.addRules(cmd)
	a.flags.addStyle(cmd)
	a.flags.addJSON(cmd)
	return cmd
}

type standingJSON struct {
	Name    string        `json:"name"`
	Wins    int           `json:"wins"`
	Draws   int           `json:"draws"`
	Losses  int           `json:"losses"`
	Variant string        `json:"variant,omitempty"`
	Rating  engine.Rating `json:"rating,omitempty"`
}

// scores shows the standings of the game that the flags pick, or else of each game.
func (a *app) scores(picked bool) error {
	only, err := a.flags.rules()
	if err != nil {
		return err
	}
	var records []game.Record
	for _, g := range a.savedGames() {
		if !picked || g.Record.Game.Start().Rules() == only {
			records = append(records, g.Record)
		}
	}
	careers := match.CareersOf(slices.Values(records))
	if a.flags.json {
		a.printStandings(records, careers, only)
		return nil
	}
	a.printRankings(scene.Rankings(records))
	if progress := plain.Progress(a.pupil().Overview(careers)); progress != "" && isTerminal(a.stdout) {
		a.out.Printf("\n\n%s\n", progress)
	}
	return nil
}

// printStandings adds up some games. The ratings are those in one game.
func (a *app) printStandings(records []game.Record, careers match.Careers, rules game.Rules) {
	var all match.Standings
	for _, r := range records {
		all.Add(r)
	}
	for _, s := range all.Overall() {
		line := standingJSON{s.Player.String(), s.Wins, s.Draws, s.Losses, rules.Variant(), 0}
		if history := careers.Of(s.Player, rules); history != nil {
			line.Rating = history.Rating()
		}
		a.printJSON(line)
	}
}

func (a *app) printRankings(rankings []scene.Ranking) {
	if rankings == nil {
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
}
