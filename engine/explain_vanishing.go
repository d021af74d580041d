package engine

import (
	"slices"

	"tictactoe.example/ttt.git/game"
)

// Only a player's two newest marks are there when their next one lands. So they aim at one cell
// at most, and there are no forks.

func explainVanishing(p game.Position, c game.Cell, next game.Position) (reasons []Reason) {
	theirs, line := aim(p, p.Turn().Other())
	switch {
	case theirs == c:
		reasons = append(reasons, Reason{Blocks, line})
	case theirs != 0 && theirs == p.Vanishes():
		return []Reason{{LosesBlock, []game.Cell{theirs}}}
	case next.Free(theirs):
		return nil // they win next, whatever else the move does
	}
	switch mine, _ := aim(next, p.Turn()); {
	case next.Free(mine):
		reasons = append(reasons, Reason{Threatens, []game.Cell{mine}})
	case mine != 0 && mine == next.Vanishes():
		reasons = append(reasons, Reason{OutlastsBlock, []game.Cell{mine}})
	}
	return reasons
}

// aim returns the cell that is in line with the two newest marks of m, and that line; or zeros.
func aim(p game.Position, m game.Mark) (game.Cell, []game.Cell) {
	own := slices.DeleteFunc(p.Queue(), func(c game.Cell) bool { return p.At(c) != m })
	own = own[max(0, len(own)-2):]
	isOwn := func(c game.Cell) bool { return slices.Contains(own, c) }
	for line := range p.Rules().Lines() {
		missing := slices.DeleteFunc(slices.Clone(line), isOwn)
		if len(missing) == 1 {
			return missing[0], line
		}
	}
	return 0, nil
}
