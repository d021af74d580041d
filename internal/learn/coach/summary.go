package coach

import (
	"fmt"
	"strings"

	"tictactoe.example/ttt.git/game"
	"tictactoe.example/ttt.git/internal/show/words"
	"tictactoe.example/ttt.git/internal/text"
)

// longestName keeps a player's summary to one line.
const longestName = 16

// Summary sums up a whole review, in a line for each player. It calls them what name does.
func Summary(notes []Note, name func(game.Mark) string) string {
	var mistakes, others, missed [game.O + 1]int
	costly := false
	for _, n := range notes {
		mover := n.From.Turn()
		costly = costly || n.Costly
		switch {
		case n.Mistake:
			mistakes[mover]++
		case n.Costly:
			others[mover]++
		}
		if n.Missed {
			missed[mover]++
		}
	}
	var lines []string
	if !costly {
		lines = append(lines, "The coach sees no costly move.")
	}
	for _, m := range [...]game.Mark{game.X, game.O} {
		counts := []string{words.Count(mistakes[m], "mistake")}
		if others[m] > 0 {
			counts = append(counts, words.Count(others[m], "other costly move"))
		}
		counts = append(counts, words.Count(missed[m], "missed win"))
		player := text.Shorten(name(m), longestName)
		lines = append(lines, fmt.Sprintf("%s (%s): %s.", player, words.Mark(m), strings.Join(counts, ", ")))
	}
	return strings.Join(lines, "\n")
}
