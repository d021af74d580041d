package inarow

import (
	"math"
	"math/rand/v2"
	"slices"

	"tictactoe.example/ttt.git/engine/internal/budget"
	"tictactoe.example/ttt.git/engine/internal/core"
	"tictactoe.example/ttt.git/engine/internal/grid"
	"tictactoe.example/ttt.git/game"
)

// misereReach is the most free cells with which a misère game is searched to its end.
const misereReach = 32

// misere is the core for the game in which a line loses.
type misere struct{ *tools }

func (m misere) Glance(p game.Position) core.Glance {
	board := m.grid.Board(p)
	return core.Glance{Blunders: board.Threats(p.Turn()), Builds: weigh(board, p.Turn())}
}

func (misere) Reach(p game.Position) core.Reach { return reach(p, freeCells(p) <= misereReach) }

func (m misere) Prove(p game.Position, b *budget.Budget) core.Proof {
	if freeCells(p) <= misereReach {
		return m.minimax().Result(m.grid.Board(p), b)
	}
	return m.minimax().Shortest(m.grid.Board(p), b)
}

// ForcedWin finds none: with so many cells free, nobody can be forced to make a line.
func (misere) ForcedWin(game.Position, *budget.Budget) core.Proof { return core.Proof{} }

func (m misere) LosesWithin(p game.Position, plies int, b *budget.Budget) bool {
	return m.minimax().LosesWithin(m.grid.Board(p), plies, b)
}

// Search takes the move that does least to build the mover's lines, and to block the opponent's.
// It judges that by playing on to the end some times, with a little chance in each move.
func (m misere) Search(p game.Position, cells []game.Cell, chance *rand.Rand, b *budget.Budget) core.Guess {
	const mostGames = 64
	first := lightest(m.grid.Board(p), cells, chance)
	guess := core.Guess{Line: []game.Cell{first}}
	points, games := 0.0, 0
	for ; games < mostGames && !b.Out(); games++ {
		line, loser := playOut(m.grid.Board(p), first, chance, b)
		if b.Out() {
			break
		}
		guess.Line = line
		points += map[game.Mark]float64{game.None: 0.5, p.Turn().Other(): 1}[loser]
	}
	const doubt = 4 // as many drawn games, so that a few real ones do not look like certainty
	guess.Share = (points + doubt/2) / float64(games+doubt)
	return guess
}

func lightest(board *grid.Board, cells []game.Cell, chance *rand.Rand) game.Cell {
	me := board.Turn()
	best, least, ties := cells[0], int64(math.MaxInt64), 0
	for _, c := range cells {
		switch weight := 2*board.Weight(c, me) + board.Weight(c, me.Other()); {
		case weight < least:
			best, least, ties = c, weight, 1
		case weight == least:
			ties++
			if chance.IntN(ties) == 0 {
				best = c
			}
		}
	}
	return best
}

// playOut returns the moves to the end of a game, and who made a line. Each side chooses among a
// sample of its safe cells.
func playOut(board *grid.Board, c game.Cell, chance *rand.Rand, b *budget.Budget) (line []game.Cell, loser game.Mark) {
	const sample = 24
	var free, safe []game.Cell
	for _, i := range chance.Perm(board.Rules.Cells()) {
		if cell := game.Cell(i + 1); board.At(cell) == game.None {
			free = append(free, cell)
		}
	}
	for !b.Spend() {
		line = append(line, c)
		if board.Completes(c, board.Turn()) {
			return line, board.Turn()
		}
		board.Place(c)
		free = slices.DeleteFunc(free, func(other game.Cell) bool { return other == c })
		if len(free) == 0 {
			break
		}
		safe = safe[:0]
		from := chance.IntN(len(free))
		for i := 0; i < len(free) && len(safe) < sample; i++ {
			if cell := free[(from+i)%len(free)]; !board.Completes(cell, board.Turn()) {
				safe = append(safe, cell)
			}
		}
		c = free[0]
		if len(safe) > 0 {
			c = lightest(board, safe, chance)
		}
	}
	return line, game.None
}
