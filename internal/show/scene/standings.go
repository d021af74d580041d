package scene

import (
	"strconv"

	"tictactoe.example/ttt.git/game"
	"tictactoe.example/ttt.git/internal/play/match"
)

// A Ranking is the standings of one game, as tables whose first rows are their headings.
type Ranking struct {
	Rules               game.Rules
	Overall, HeadToHead [][]string
}

// Rankings returns the standings of each game that some records count for, in their order.
func Rankings(records []game.Record) []Ranking {
	var rankings []Ranking
	byGame := map[game.Rules]*match.Standings{}
	for _, r := range records {
		if !match.Counts(r) {
			continue
		}
		rules := r.Game.Start().Rules()
		if byGame[rules] == nil {
			byGame[rules] = new(match.Standings)
			rankings = append(rankings, Ranking{Rules: rules})
		}
		byGame[rules].Add(r)
	}
	for i := range rankings {
		r := &rankings[i]
		r.Overall = table("Player", byGame[r.Rules].Overall())
		r.HeadToHead = table("Head to head", byGame[r.Rules].HeadToHead())
	}
	return rankings
}

// NoRankings is what to say in place of none.
const NoRankings = "There are no finished games yet."

func table(title string, standings []match.Standing) [][]string {
	rows := [][]string{{title, "Wins", "Draws", "Losses"}}
	for _, s := range standings {
		who := s.Player.Name()
		if s.Against != (match.Player{}) {
			who += " against " + s.Against.Name()
		}
		rows = append(rows, []string{who, strconv.Itoa(s.Wins), strconv.Itoa(s.Draws), strconv.Itoa(s.Losses)})
	}
	return rows
}
