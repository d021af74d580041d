package minimax

import (
	"cmp"
	"math"
	"slices"

	"tictactoe.example/ttt.git/game"
)

type move struct {
	cell  game.Cell
	ends  bool // it makes a line
	order int64
}

// generate returns the moves worth trying, the most promising first. Pass them
// to release afterwards.
//
// In the normal game, a side that can make a line needs no other move, and one
// that must block has none: all others lose at once. In both games, cells that
// lie on no open line are alike, so one stands for all.
func (s *Solver) generate() []move {
	b, first := s.board, len(s.moves)
	me, them, misere := b.Turn(), b.Turn().Other(), b.Rules.Misere()
	canEnd := b.Need(me) == 1
	mustBlock := !misere && !canEnd && b.Need(them) == 1
	spare := false
	for c := game.Cell(1); int(c) <= b.Rules.Cells(); c++ {
		if b.At(c) != game.None || mustBlock && !b.Completes(c, them) {
			continue
		}
		m := move{cell: c, ends: canEnd && b.Completes(c, me), order: 2*b.Weight(c, me) + b.Weight(c, them)}
		switch {
		case !misere && canEnd && !m.ends, m.order == 0 && spare:
			continue
		case m.order == 0:
			spare = true
		case misere && m.ends:
			m.order = math.MinInt64
		case misere:
			m.order = -m.order
		}
		s.moves = append(s.moves, m)
	}
	moves := s.moves[first:]
	slices.SortFunc(moves, func(a, b move) int { return cmp.Compare(b.order, a.order) })
	return moves
}

func (s *Solver) release(moves []move) { s.moves = s.moves[:len(s.moves)-len(moves)] }
