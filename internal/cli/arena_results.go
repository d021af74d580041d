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
	lines, ratings, seen := make([]arenaJSON, len(players)), results.Ratings(), map[match.Player]int{}
	for i, p := range players {
		name, r := p.String(), results[i]
		if p.IsProgram() {
			name = p.Name()
		}
		if seen[p]++; seen[p] > 1 {
			name += fmt.Sprintf(" (%d)", seen[p])
		}
		lines[i] = arenaJSON{name, r.Wins, r.Draws, r.Losses, r.Forfeits, r.Share().Part(), int(math.Round(ratings[i].Elo)), int(math.Ceil(ratings[i].Margin))}
	}
	return lines
}

// printArena prints JSON in the players' order, or else a ranking and a cross table.
func (a *app) printArena(players []match.Player, results arena.Results) {
	lines, order := arenaLines(players, results), make([]int, len(players))
	for i, line := range lines {
		if order[i] = i; a.flags.json {
			a.printJSON(line)
		}
	}
	if a.flags.json {
		return
	}
	slices.SortStableFunc(order, func(i, j int) int { return cmp.Compare(lines[j].Points, lines[i].Points) })
	ranking := [][]string{{"", "Player", "Elo", "Points", "Won", "Drawn", "Lost", "Forfeits", "Longest move"}}
	cross := [][]string{{"", "Points against"}}
	for place, i := range order {
		l, number := lines[i], strconv.Itoa(place+1)
		ranking = append(ranking, []string{
			number, l.Name, fmt.Sprintf("%+d ± %d", l.Elo, l.EloMargin), fmt.Sprintf("%.1f%% ± %.1f", 100*l.Points, 100*results[i].Margin()),
			strconv.Itoa(l.Wins), strconv.Itoa(l.Draws), strconv.Itoa(l.Losses), strconv.Itoa(l.Forfeits), results[i].Longest.Round(time.Millisecond).String(),
		})
		row := []string{number, l.Name}
		for _, j := range order {
			share := results[i].Against[j]
			row = append(row, map[bool]string{true: "-", false: fmt.Sprintf("%.0f%%", 100*share.Part())}[share.Games == 0])
		}
		cross[0] = append(cross[0], number)
		cross = append(cross, row)
	}
	a.out.Printf("%s\n\n%s\n\nA draw is half a point. Elo averages 0. Margins are at 95%% confidence.\n", draw.Table(ranking), draw.Table(cross))
}
