package cli

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"time"

	"tictactoe.example/ttt.git/internal/bots/arena"
	"tictactoe.example/ttt.git/internal/play/match"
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
}

// arenaLines returns a line for each player, in their order.
func arenaLines(players []match.Player, results arena.Results) []arenaJSON {
	lines := make([]arenaJSON, len(players))
	ratings := results.Ratings()
	seen := map[match.Player]int{}
	for i, p := range players {
		name := p.String()
		if p.IsProgram() {
			name = p.Name()
		}
		seen[p]++
		if seen[p] > 1 {
			name += fmt.Sprintf(" (%d)", seen[p])
		}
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
		}
	}
	return lines
}

// printArena prints JSON in the players' order, or else a ranking and a cross table.
func (a *app) printArena(players []match.Player, results arena.Results) {
	lines := arenaLines(players, results)
	if a.flags.json {
		for _, line := range lines {
			a.printJSON(line)
		}
		return
	}
	order := bestFirst(lines)
	a.out.Printf("%s\n\n", draw.Table(rankingTable(order, lines, results)))
	a.out.Printf("%s\n\n", draw.Table(crossTable(order, lines, results)))
	a.out.Println("A draw is half a point. Elo averages 0. Margins are at 95% confidence.")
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
	rows := [][]string{{"", "Player", "Elo", "Points", "Won", "Drawn", "Lost", "Forfeits", "Longest move"}}
	for place, i := range order {
		line := lines[i]
		rows = append(rows, []string{
			strconv.Itoa(place + 1),
			line.Name,
			fmt.Sprintf("%+d ± %d", line.Elo, line.EloMargin),
			fmt.Sprintf("%.1f%% ± %.1f", 100*line.Points, 100*results[i].Margin()),
			strconv.Itoa(line.Wins),
			strconv.Itoa(line.Draws),
			strconv.Itoa(line.Losses),
			strconv.Itoa(line.Forfeits),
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
