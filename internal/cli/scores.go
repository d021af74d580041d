package cli

import (
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"tictactoe.example/ttt.git/game"
	"tictactoe.example/ttt.git/internal/match"
)

func (a *app) scoresCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "scores",
		Short: "Show the standings from the saved games",
		Long:  "Show wins, draws and losses for each player, and head to head, apart for each\ngame. The rules' flags pick one; without them --json adds all up. Unfinished and\npractice games do not count.",
		Args:  usage(cobra.NoArgs),
		RunE:  func(cmd *cobra.Command, _ []string) error { return a.scores(a.flags.choosesGame(cmd)) },
	}
	a.flags.addRules(cmd)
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
	var all match.Standings
	var order []game.Rules // the one played last first
	byGame := map[game.Rules]*match.Standings{}
	for _, g := range a.savedGames() {
		switch rules := g.Record.Game.Start().Rules(); {
		case picked && rules != only || !match.Counts(g.Record):
		case a.flags.json:
			all.Add(g.Record)
		default:
			if byGame[rules] == nil {
				order, byGame[rules] = append(order, rules), new(match.Standings)
			}
			byGame[rules].Add(g.Record)
		}
	}
	for _, s := range all.Overall() {
		a.printJSON(standingJSON{s.Player.String(), s.Wins, s.Draws, s.Losses, only.Variant()})
	}
	if order == nil && !a.flags.json {
		a.out.Println("There are no finished games yet.")
	}
	for i, rules := range order {
		if len(order) > 1 || rules != (game.Rules{}) {
			a.out.Printf("%s%s\n\n", strings.Repeat("\n", min(i, 1)*2), rules)
		}
		a.printStandings("Player", byGame[rules].Overall())
		a.out.Println()
		a.printStandings("Head to head", byGame[rules].HeadToHead())
	}
	return nil
}

func (a *app) printStandings(title string, standings []match.Standing) {
	rows := [][]string{{title, "Wins", "Draws", "Losses"}}
	for _, s := range standings {
		who := s.Player.Name()
		if s.Against != (match.Player{}) {
			who += " against " + s.Against.Name()
		}
		rows = append(rows, []string{who, strconv.Itoa(s.Wins), strconv.Itoa(s.Draws), strconv.Itoa(s.Losses)})
	}
	a.printTable(rows)
}
