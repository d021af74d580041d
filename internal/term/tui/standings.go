package tui

import (
	"strings"

	"github.com/charmbracelet/x/ansi"

	"tictactoe.example/ttt.git/game"
	"tictactoe.example/ttt.git/internal/show/scene"
	"tictactoe.example/ttt.git/internal/term/draw"
)

// newStandings returns the screen that adds up the saved games.
func newStandings(l *library) *sheet {
	const longestName = 18 // which leaves room for the figures in the smallest window
	var lines []string
	for _, r := range scene.Rankings(recordsOf(l.games)) {
		lines = append(lines, "", strong.on(r.Rules.String()))
		for _, row := range r.Overall {
			row[0] = ansi.Truncate(row[0], longestName, l.look.ellipsis)
		}
		lines = append(lines, strings.Split(draw.Table(r.Overall), "\n")...)
	}
	if lines == nil {
		lines = []string{"", scene.NoRankings}
	}
	const about = "Each game has its own. Unfinished and practice games do not count. " +
		"The command scores also gives them head to head."
	return &sheet{model: l.model, back: l, title: "Standings", about: about, lines: lines}
}

func recordsOf(games []Saved) []game.Record {
	records := make([]game.Record, len(games))
	for i, g := range games {
		records[i] = g.Record
	}
	return records
}
