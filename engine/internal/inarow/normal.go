package inarow

import (
	"math/rand/v2"

	"tictactoe.example/ttt.git/engine/internal/budget"
	"tictactoe.example/ttt.git/engine/internal/core"
	"tictactoe.example/ttt.git/engine/internal/grid"
	"tictactoe.example/ttt.git/engine/internal/inarow/proof"
	"tictactoe.example/ttt.git/game"
)

// threatNodes is the first effort on a threat search where a full proof can follow.
const threatNodes = 2000

// normal is the core for the game in which a line wins.
type normal struct{ *tools }

func (n normal) Glance(p game.Position) core.Glance { return glance(n.grid.Board(p)) }

func glance(board *grid.Board) core.Glance {
	me := board.Turn()
	return core.Glance{
		Wins: board.Threats(me), Blocks: board.Threats(me.Other()), Glaring: glaring(board),
		Builds: weigh(board, me), Matters: weigh(board, game.X, game.O),
	}
}

func (n normal) Reach(p game.Position) core.Reach { return reach(p, proof.Fits(n.grid.Board(p))) }

func (n normal) Prove(p game.Position, b *budget.Budget) (found core.Proof) {
	board := n.grid.Board(p)
	byThreats := func() { found = n.gomoku().ForcedWin(p, true, b) }
	switch {
	case proof.Harmless(board, game.X) && proof.Harmless(board, game.O):
		return core.Proof{Known: true, Best: core.Shortlist(p.LegalMoves(), 1, weigh(board, p.Turn().Other()))[0]}
	case freeCells(p) <= smallBoard:
		return n.proveBothWays(p, board, b)
	case !proof.Fits(board):
		b.Share(0.9, byThreats)
		if !found.Known {
			return n.minimax().Shortest(board, b)
		}
		return found
	}
	// The two take turns, and each finds its last turn's work in the tables. A win by threats is
	// found soon or not at all, so that search's turns grow more slowly.
	for round := 0; !found.Known && !b.Out(); round++ {
		b.Share(0.3, func() { b.Within(threatNodes<<round, byThreats) })
		if !found.Known {
			b.Within(4*threatNodes<<min(3*round, 48), func() { found = n.proveBothWays(p, board, b) })
		}
	}
	return found
}

// proveBothWays asks whether the mover can force a win, and then the opponent.
func (n normal) proveBothWays(p game.Position, board *grid.Board, b *budget.Budget) core.Proof {
	winner := p.Turn()
	wins, best, ok := n.proof().Prove(board, winner, b)
	switch {
	case !ok || wins:
	case p.Ply() == 0:
		// Strategy stealing: the first player cannot win, so neither can the second,
		// who faces the same board with a mark against them. Any move holds.
		winner, best = game.None, 0
	default:
		winner = game.None
		wins, best, ok = n.proof().Prove(board, p.Turn().Other(), b)
		if wins {
			winner, best = p.Turn().Other(), 0
		}
	}
	if !ok {
		return core.Proof{}
	}
	if best == 0 {
		g := glance(board)
		best = core.Shortlist(g.Sensible(p), 1, g.Matters)[0]
	}
	return core.Proof{Known: true, Winner: winner, Best: best}
}

func (n normal) ForcedWin(p game.Position, b *budget.Budget) core.Proof {
	return n.gomoku().ForcedWin(p, false, b)
}

func (n normal) LosesWithin(p game.Position, plies int, b *budget.Budget) bool {
	return n.gomoku().LosesWithin(p, plies, b)
}

func (n normal) Search(p game.Position, cells []game.Cell, chance *rand.Rand, b *budget.Budget) (g core.Guess) {
	if p.Ply() > 0 {
		return n.gomoku().Best(p, cells, chance.Uint64(), b)
	}
	// The opening is one of the cells nearest the middle that lie on the most lines.
	cells = core.Shortlist(cells, 1+len(cells)/50, weigh(n.grid.Board(p), game.X))
	b.Within(threatNodes, func() { g = n.gomoku().Best(p, []game.Cell{cells[chance.IntN(len(cells))]}, 0, b) })
	return g
}
