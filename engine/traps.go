package engine

import "tictactoe.example/ttt.git/game"

// trickiest draws one of some drawing moves, strongly favouring those that leave
// the opponent the most ways to go wrong.
func (c *call) trickiest(p game.Position, cells []game.Cell) game.Cell {
	return c.favour(cells, 4, func(cell game.Cell) float64 { return 1 + float64(c.traps(play(p, cell))) })
}

// traps counts the moves that lose a drawn position although they look safe. To
// miss a block, or in misère to make a line, is no trap: people see those.
func (c *call) traps(p game.Position) int {
	if p.Over() {
		return 0
	}
	count := 0
	for _, reply := range c.core.Glance(p).Sensible(p) {
		if !c.budget.Out() && c.prove(play(p, reply)).Result.Winner() == p.Turn().Other() {
			count++
		}
	}
	return count
}
