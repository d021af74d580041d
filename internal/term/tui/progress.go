package tui

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"tictactoe.example/ttt.git/engine"
	"tictactoe.example/ttt.git/game"
	"tictactoe.example/ttt.git/internal/learn/tutor"
	"tictactoe.example/ttt.git/internal/play/match"
)

// newProgress returns the screen of ratings, lessons, puzzles and the streak.
func newProgress(m *model, back screen) *sheet {
	saved, _ := m.Library() // a damaged file is for the list of games to name
	overview := m.Pupil().Overview(match.CareersOf(slices.Values(recordsOf(saved))))
	lines := []string{""}
	for _, fact := range overview.Facts {
		lines = append(lines, fmt.Sprintf("%-16s%s", fact.Label, strong.on(fact.Value)))
	}
	for _, g := range overview.Graphs {
		lines = append(lines, "", strong.on(m.look.fit(g.Title, smallest.width)), g.Summary)
		lines = append(lines, m.look.ratingGraph(g)...)
	}
	if overview.Remark != "" {
		lines = slices.Concat(lines, []string{""}, wrap(overview.Remark, smallest.width))
	}
	const about = "A rating is from your games against the computer, without practice. " +
		"Easy is 600, and a player 200 higher takes three points in four. Computer (auto) plays at your rating."
	return &sheet{model: m, back: back, title: "Progress", about: about, lines: lines}
}

// ratingGraph draws the latest ratings as bars, with the levels beside them.
func (l *look) ratingGraph(g tutor.Graph) []string {
	const rows, columns = 6, 26
	bars := []rune(l.bars)
	steps := len(bars) - 1
	heightOf := func(r engine.Rating) int {
		return int(math.Round(float64(r-g.Low) / float64(g.High-g.Low) * float64(rows*steps)))
	}
	ratings := g.Ratings[max(0, len(g.Ratings)-columns):]
	width := min(3, columns/len(ratings))
	lines := make([]string, rows)
	for row := range lines {
		floor := (rows - 1 - row) * steps
		var drawn strings.Builder
		for _, r := range ratings {
			drawn.WriteString(strings.Repeat(string(bars[max(0, min(heightOf(r)-floor, steps))]), width))
		}
		label := ""
		for _, level := range g.Levels {
			if height := heightOf(level.Rating); height >= floor && height < floor+steps {
				label = fmt.Sprintf(" %d %s", level.Rating, level.Name)
			}
		}
		lines[row] = ink{mark: game.X}.on(drawn.String()) + quiet.on(label)
	}
	return lines
}
