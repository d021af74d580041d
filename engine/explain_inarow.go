package engine

import (
	"slices"

	"tictactoe.example/ttt.git/engine/internal/grid"
	"tictactoe.example/ttt.git/game"
)

func explainInARow(p game.Position, c game.Cell, _ game.Position) (reasons []Reason) {
	if p.Rules().Misere() {
		return nil
	}
	b, me, them := grid.New(p.Rules()).Board(p), p.Turn(), p.Turn().Other()
	for _, line := range b.Through[c] {
		if b.Missing(line, them) == 1 {
			reasons = append(reasons, Reason{Blocks, b.Lines[line]})
			break
		}
	}
	feared, had := forks(b, them), len(forks(b, me))
	b.Place(c)
	if b.Need(them) == 1 {
		return reasons // they win next, whatever else the move does
	}
	blocked := len(reasons) > 0
	threats := b.Threats(me)
	switch {
	case len(threats) > 1:
		return append(reasons, Reason{Forks, threats})
	case len(threats) == 1:
		reasons = append(reasons, Reason{Threatens, threats})
	}
	switch left := forks(b, them); {
	case blocked || len(feared) == 0:
	case len(left) == 0:
		reasons = append(reasons, Reason{StopsFork, feared})
	case len(threats) == 1 && !slices.Contains(left, threats[0]):
		if len(feared) > 1 { // the move's own cell is no longer to be feared
			feared = slices.DeleteFunc(feared, func(f game.Cell) bool { return f == c })
		}
		reasons = append(reasons, Reason{DelaysFork, feared})
	}
	if mine := forks(b, me); p.Rules().Line() > 3 && len(threats) == 0 && len(mine) > had && len(forks(b, them)) == 0 {
		reasons = append(reasons, Reason{PreparesFork, mine})
	}
	return reasons
}

// forks returns the cells on which m would get two new ways to win.
func forks(b *grid.Board, m game.Mark) []game.Cell {
	var cells []game.Cell
	for c := game.Cell(1); int(c) <= b.Rules.Cells(); c++ {
		var ways []game.Cell
		for _, line := range b.Through[c] {
			if b.At(c) != game.None || b.Missing(line, m) != 2 {
				continue
			}
			for _, other := range b.Lines[line] {
				if other != c && b.At(other) == game.None && !slices.Contains(ways, other) {
					ways = append(ways, other)
				}
			}
		}
		if len(ways) > 1 {
			cells = append(cells, c)
		}
	}
	return cells
}
