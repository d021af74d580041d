package plain

import (
	"strings"

	"tictactoe.example/ttt.git/internal/text"
)

// dashedCells finds a run of cells with dashes between them, which a voice reads as "dash" or not
// at all.
var dashedCells = text.Pattern(`\b[a-t]?\d+(-[a-t]?\d+)+\b`)

// signsInWords rewrites a text for a voice: "1-9" as "1 to 9", "3-5-7" as "3, 5, 7", and "~" as "about".
func signsInWords(text string) string {
	text = dashedCells().ReplaceAllStringFunc(text, func(run string) string {
		cells := strings.Split(run, "-")
		if len(cells) == 2 {
			return cells[0] + " to " + cells[1]
		}
		return strings.Join(cells, ", ")
	})
	return strings.ReplaceAll(text, "~", "about ")
}
