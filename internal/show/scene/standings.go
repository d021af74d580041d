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

// A ScoreBook adds up games, apart for each set of rules. The zero value is empty.
type ScoreBook struct {
	order  []game.Rules
	byGame map[game.Rules]*match.Standings
}

// Add adds some games that ended as one did, if that counts.
func (b *ScoreBook) Add(r game.Record, times int) {
	if !match.Counts(r) {
		return
	}
	if b.byGame == nil {
		b.byGame = map[game.Rules]*match.Standings{}
	}
	rules := r.Game.Start().Rules()
	if b.byGame[rules] == nil {
		b.byGame[rules] = new(match.Standings)
		b.order = append(b.order, rules)
	}
	// Or each number that auto picks would get a line of its own.
	r.X = match.Recorded(r.X).OnMenu().String()
	r.O = match.Recorded(r.O).OnMenu().String()
	b.byGame[rules].AddTimes(r, times)
}

// Rankings returns the standings of each game, in the order in which they were first added.
func (b *ScoreBook) Rankings() (rankings []Ranking) {
	for _, rules := range b.order {
		rankings = append(rankings, Ranking{
			Rules:      rules,
			Overall:    table("Player", b.byGame[rules].Overall()),
			HeadToHead: table("Head to head", b.byGame[rules].HeadToHead()),
		})
	}
	return rankings
}

// Rankings returns the standings of each game that some records count for, in their order.
func Rankings(records []game.Record) []Ranking {
	var book ScoreBook
	for _, r := range records {
		book.Add(r, 1)
	}
	return book.Rankings()
}

// NoRankings is what to say in place of none.
const NoRankings = "There are no finished games yet."

func table(title string, standings []match.Standing) [][]string {
	rows := [][]string{{title, "Wins", "Draws", "Losses"}}
	for _, s := range standings {
		who := nameOf(s.Player)
		if s.Against != (match.Player{}) {
			who += " against " + nameOf(s.Against)
		}
		rows = append(rows, []string{who, strconv.Itoa(s.Wins), strconv.Itoa(s.Draws), strconv.Itoa(s.Losses)})
	}
	return rows
}

func nameOf(p match.Player) string {
	if p.IsAuto() {
		return "Computer (number)"
	}
	return p.Name()
}
