package engine

import (
	"slices"

	"tictactoe.example/ttt.git/game"
)

func explainUltimate(p game.Position, c game.Cell, next game.Position) (reasons []Reason) {
	me, them := p.Turn(), p.Turn().Other()
	groups := next.Groups()
	here := groups[slices.IndexFunc(groups, func(g game.Group) bool { return slices.Contains(g.Cells, c) })]
	switch {
	case here.Owner == me:
		reasons = append(reasons, Reason{TakesBoard, here.Cells})
	case slices.Contains(takers(p, here, them), c):
		reasons = append(reasons, Reason{GuardsBoard, here.Cells})
	case len(takers(next, here, me)) > len(takers(p, here, me)):
		reasons = append(reasons, Reason{BuildsBoard, here.Cells})
	}
	there := groups[slices.Index(here.Cells, c)]
	switch {
	case next.Over():
		return reasons
	case there.Closed:
		return append(reasons, Reason{FreesChoice, there.Cells})
	case len(takers(next, there, them)) > 0:
		return append(reasons, Reason{OffersBoard, there.Cells})
	}
	return append(reasons, Reason{Confines, there.Cells})
}

// takers returns the free cells on which m would win a small board.
func takers(p game.Position, g game.Group, m game.Mark) (cells []game.Cell) {
	for tiles := range (game.Rules{}).Lines() {
		missing := slices.DeleteFunc(tiles, func(tile game.Cell) bool { return p.At(g.Cells[tile-1]) == m })
		if len(missing) == 1 && p.Free(g.Cells[missing[0]-1]) && !slices.Contains(cells, g.Cells[missing[0]-1]) {
			cells = append(cells, g.Cells[missing[0]-1])
		}
	}
	return cells
}
