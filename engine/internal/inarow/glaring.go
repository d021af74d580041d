package inarow

import (
	"slices"

	"tictactoe.example/ttt.git/engine/internal/grid"
	"tictactoe.example/ttt.git/game"
)

// glaringLine is the shortest line for which a run of marks catches any eye. On 3x3 it is two
// marks, which a beginner does overlook.
const glaringLine = 4

// glaring returns the ends of the opponent's unbroken runs that lack one mark or, failing that,
// of those that lack two and are open at both ends.
func glaring(b *grid.Board) []game.Cell {
	them, length := b.Turn().Other(), b.Rules.Line()
	if length < glaringLine || b.Need(them) > 2 {
		return nil
	}
	var ends [3][]game.Cell // by what the run lacks
	for i, line := range b.Lines {
		missing := b.Missing(i, them)
		firstFree, lastFree := b.At(line[0]) == game.None, b.At(line[length-1]) == game.None
		if missing == 1 && (firstFree || lastFree) || missing == 2 && firstFree && lastFree {
			for _, c := range [...]game.Cell{line[0], line[length-1]} {
				if b.At(c) == game.None && !slices.Contains(ends[missing], c) {
					ends[missing] = append(ends[missing], c)
				}
			}
		}
	}
	if b.Need(them) == 1 {
		return ends[1]
	}
	return ends[2]
}
