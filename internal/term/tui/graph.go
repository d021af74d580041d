package tui

import (
	"math"
	"strings"

	"tictactoe.example/ttt.git/game"
	"tictactoe.example/ttt.git/internal/learn/coach"
)

// graph draws X's share of the points along a game as bars, in some rows and then one more, which
// points at the current move and at the costly ones. A move without a note yet is left blank.
func (l *look) graph(notes []*coach.Note, current int, s size) []string {
	columns := s.width - len("X ")
	if len(notes) < columns {
		columns = len(notes) * min(3, columns/len(notes))
	}
	bars := []rune(l.bars)
	rows, marks := make([][]rune, s.height), []rune(spaces(columns))
	for column := range columns {
		first := column * len(notes) / columns
		last := max(first, (column+1)*len(notes)/columns-1)
		height := 0
		if n := notes[last]; n != nil {
			height = 1 + int(math.Round(n.Estimate*float64(s.height*(len(bars)-1)-1)))
		}
		for row := range rows {
			rows[row] = append(rows[row], bars[max(0, min(height-(s.height-1-row)*(len(bars)-1), len(bars)-1))])
		}
		for _, n := range notes[first : last+1] {
			if n != nil && n.Costly {
				marks[column] = '!'
			}
		}
		if current >= first && current <= last {
			marks[column] = '^'
		}
	}
	lines := make([]string, s.height)
	for row := range lines {
		label := " "
		switch row {
		case 0:
			label = inkOf(game.X).on("X")
		case s.height - 1:
			label = inkOf(game.O).on("O")
		}
		lines[row] = label + " " + ink{mark: game.X}.on(string(rows[row]))
	}
	return append(lines, "  "+strong.on(strings.TrimRight(string(marks), " ")))
}
