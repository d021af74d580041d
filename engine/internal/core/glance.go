package core

import (
	"cmp"
	"slices"

	"tictactoe.example/ttt.git/game"
)

// A Glance is what a beginner sees in a position.
type Glance struct {
	Wins     []game.Cell // they win at once
	Blocks   []game.Cell // where the opponent could win next, the moves that do something about it
	Glaring  []game.Cell // the moves that stop a threat which nobody could overlook
	Blunders []game.Cell // they lose at once
	// Builds is a move's appeal to a player with an eye for their own lines only, and Matters to
	// one who watches both sides. Each is above zero. Matters is nil if all moves look alike.
	Builds, Matters func(game.Cell) float64
}

// LookAhead finds the wins and the blocks by trying each move and each reply. It is for a game
// with few moves at a time.
func LookAhead(p game.Position) (g Glance) {
	wins := func(p game.Position) func(game.Cell) bool {
		return func(c game.Cell) bool {
			next, _ := p.Play(c)
			return next.Winner() == p.Turn()
		}
	}
	moves := p.LegalMoves()
	for _, c := range moves {
		switch next, _ := p.Play(c); {
		case next.Winner() == p.Turn():
			g.Wins = append(g.Wins, c)
		case next.Winner() == game.None && !slices.ContainsFunc(next.LegalMoves(), wins(next)):
			g.Blocks = append(g.Blocks, c)
		}
	}
	if len(g.Wins)+len(g.Blocks) == len(moves) {
		g.Blocks = nil // there is nothing to stop
	}
	return g
}

// Sensible returns the moves of p that win at once or, failing that, do not lose at once if that
// can be helped. There is at least one.
func (g Glance) Sensible(p game.Position) []game.Cell {
	switch {
	case len(g.Wins) > 0:
		return g.Wins
	case len(g.Blocks) > 0:
		return g.Blocks
	}
	return g.Careful(p)
}

// Careful returns the moves of p that are no blunders, or all if there are no others.
func (g Glance) Careful(p game.Position) []game.Cell {
	cells := p.LegalMoves()
	if len(g.Blunders) == len(cells) {
		return cells
	}
	return slices.DeleteFunc(cells, func(c game.Cell) bool { return slices.Contains(g.Blunders, c) })
}

// Shortlist sorts cells by weight, and returns the heaviest n.
func Shortlist(cells []game.Cell, n int, weight func(game.Cell) float64) []game.Cell {
	var weights [game.MaxSide*game.MaxSide + 1]float64
	for _, c := range cells {
		weights[c] = weight(c)
	}
	slices.SortStableFunc(cells, func(x, y game.Cell) int { return cmp.Compare(weights[y], weights[x]) })
	return cells[:min(n, len(cells))]
}
