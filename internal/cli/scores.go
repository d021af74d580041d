package cli

import (
	"strconv"

	"github.com/spf13/cobra"

	"tictactoe.example/ttt.git/internal/match"
)

func (a *app) scoresCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "scores",
		Short: "Show the standings from the saved games",
		Long:  "Show wins, draws and losses for each player, and head to head. Unfinished and\npractice games do not count.",
		Args:  usage(cobra.NoArgs),
		Run:   func(*cobra.Command, []string) { a.scores() },
	}
	a.flags.addJSON(cmd)
	return cmd
}

type standingJSON struct {
	Name   string `json:"name"`
	Wins   int    `json:"wins"`
	Draws  int    `json:"draws"`
	Losses int    `json:"losses"`
}

func (a *app) scores() {
	var standings match.Standings
	for _, g := range a.savedGames() {
		standings.Add(g.Record)
	}
	overall := standings.Overall()
	switch {
	case a.flags.json:
		for _, s := range overall {
			a.printJSON(standingJSON{s.Player.String(), s.Wins, s.Draws, s.Losses})
		}
	case len(overall) == 0:
		a.out.Println("There are no finished games yet.")
	default:
		a.printStandings("Player", overall)
		a.out.Println()
		a.printStandings("Head to head", standings.HeadToHead())
	}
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
