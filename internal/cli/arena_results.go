package cli

import (
	"cmp"
	"fmt"
	"math"
	"path/filepath"
	"slices"
	"strconv"
	"time"

	"github.com/kballard/go-shellquote"

	"tictactoe.example/ttt.git/internal/bots/arena"
	"tictactoe.example/ttt.git/internal/show/words"
	"tictactoe.example/ttt.git/internal/term/draw"
)

type arenaJSON struct {
	Name      string  `json:"name"`
	Wins      int     `json:"wins"`
	Draws     int     `json:"draws"`
	Losses    int     `json:"losses"`
	Forfeits  int     `json:"forfeits"`
	Points    float64 `json:"points"`
	Elo       int     `json:"elo"`
	EloMargin int     `json:"elo_margin"`
	Distinct  int     `json:"distinct_games"`
}

// arenaLines returns a line for each player, in their order.
func arenaLines(names []string, results arena.Results) []arenaJSON {
	lines := make([]arenaJSON, len(names))
	ratings := results.Ratings()
	for i, name := range names {
		r := results[i]
		lines[i] = arenaJSON{
			Name:      name,
			Wins:      r.Wins,
			Draws:     r.Draws,
			Losses:    r.Losses,
			Forfeits:  r.Forfeits,
			Points:    r.Share().Part(),
			Elo:       int(math.Round(ratings[i].Elo)),
			EloMargin: int(math.Ceil(ratings[i].Margin)),
			Distinct:  r.Distinct(),
		}
	}
	return lines
}

// printArena prints JSON in the players' order, or else a ranking and a cross table.
func (a *app) printArena(names []string, results arena.Results) {
	lines := arenaLines(names, results)
	if a.flags.json {
		for _, line := range lines {
			a.printJSON(line)
		}
	} else {
		a.printRanking(lines, results)
	}
	for i, r := range results {
		if r.TooFew() {
			const tooFew = "%s played only %s: too few to give a margin."
			a.printArenaNote(fmt.Sprintf(tooFew, names[i], words.Count(r.Distinct(), "distinct game")))
		}
	}
}

func (a *app) printRanking(lines []arenaJSON, results arena.Results) {
	order := bestFirst(lines)
	a.out.Printf("%s\n\n", draw.Table(rankingTable(order, lines, results)))
	if len(lines) > 2 {
		a.out.Printf("%s\n\n", draw.Table(crossTable(order, lines, results)))
	} else if !results[0].TooFew() {
		best, other := lines[order[0]], lines[order[1]]
		a.out.Printf("%s leads %s by %d ± %d Elo.\n", best.Name, other.Name, best.Elo-other.Elo, 2*best.EloMargin)
	}
	a.out.Println("A draw is half a point. Elo averages 0. Margins are at 95% confidence.")
	for _, i := range order {
		const most = 3
		if lost := results[i].Lost; lost != nil {
			a.out.Printf("\nTo see how %s lost:\n", lines[i].Name)
			for _, file := range lost[:min(most, len(lost))] {
				a.out.Println("  " + shellquote.Join("tictactoe", "study", filepath.ToSlash(file)))
			}
		}
	}
}

// printArenaNote prints a sentence, where it does not get among lines of JSON.
func (a *app) printArenaNote(note string) {
	if a.flags.json {
		_, _ = fmt.Fprintln(a.stderr, note)
	} else {
		a.out.Println(note)
	}
}

func verdictText(v arena.Verdict, names []string, played int) string {
	const risk = "Such a verdict is wrong at most one time in 20."
	after := "After " + words.Count(played, "game")
	switch v {
	case arena.FirstIsStronger:
		return fmt.Sprintf("%s, %s is the stronger. %s", after, names[0], risk)
	case arena.SecondIsStronger:
		return fmt.Sprintf("%s, %s is the stronger. %s", after, names[1], risk)
	case arena.Close:
		return fmt.Sprintf("%s, they are within %d Elo of each other. %s", after, arena.CloseElo, risk)
	case arena.Undecided:
	}
	return after + ", it is not yet sure which is the stronger."
}

// bestFirst returns the players' indexes, by their points.
func bestFirst(lines []arenaJSON) []int {
	order := make([]int, len(lines))
	for i := range order {
		order[i] = i
	}
	slices.SortStableFunc(order, func(i, j int) int { return cmp.Compare(lines[j].Points, lines[i].Points) })
	return order
}

func rankingTable(order []int, lines []arenaJSON, results arena.Results) [][]string {
	rows := [][]string{{"", "Player", "Elo", "Points", "Won", "Drawn", "Lost", "Forfeits", "Distinct", "Longest move"}}
	for place, i := range order {
		line := lines[i]
		elo, points := fmt.Sprintf("%+d", line.Elo), fmt.Sprintf("%.1f%%", 100*line.Points)
		if !results[i].TooFew() {
			elo += fmt.Sprintf(" ± %d", line.EloMargin)
			points += fmt.Sprintf(" ± %.1f", 100*results[i].Margin())
		}
		rows = append(rows, []string{
			strconv.Itoa(place + 1),
			line.Name,
			elo,
			points,
			strconv.Itoa(line.Wins),
			strconv.Itoa(line.Draws),
			strconv.Itoa(line.Losses),
			strconv.Itoa(line.Forfeits),
			strconv.Itoa(line.Distinct),
			results[i].Longest.Round(time.Millisecond).String(),
		})
	}
	return rows
}

// crossTable gives each player's share of the points against each other.
func crossTable(order []int, lines []arenaJSON, results arena.Results) [][]string {
	rows := [][]string{{"", "Points against"}}
	for place, i := range order {
		number := strconv.Itoa(place + 1)
		rows[0] = append(rows[0], number)
		row := []string{number, lines[i].Name}
		for _, j := range order {
			row = append(row, percentage(results[i].Against[j]))
		}
		rows = append(rows, row)
	}
	return rows
}

func percentage(share arena.Share) string {
	if share.Games == 0 {
		return "-"
	}
	return fmt.Sprintf("%.0f%%", 100*share.Part())
}
