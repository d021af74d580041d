package proof

import (
	"sync/atomic"

	"tictactoe.example/ttt.git/engine/internal/grid"
)

// Provers that share a table share the work by keeping out of each other's way (Weill's ABDADA, 1996).
// All try a node's first move together, since it is often enough. After that, a prover puts off a move
// that another is at, and will mostly find its verdict in the table by the time that it comes back.
// Only the order changes, so the proof is as sound.

// sharedDepth is where subtrees become too small to be worth sharing.
const sharedDepth = 24

// claim returns the place that tells whether a prover is at a move of a node, and what it then holds.
func (pr *Prover) claim(n *node, move int) (place *atomic.Uint64, sign uint64) {
	sign = grid.Mix(n.key + uint64(move))
	return &pr.table.busy[sign%uint64(len(pr.table.busy))], sign
}

// next tries the most promising of some moves that no other prover is at.
func (pr *Prover) next(depth, turn int, moves set, first bool) verdict {
	n := &pr.path[depth]
	move := n.choose(moves, turn)
	if depth > sharedDepth || !pr.budget.InCompany() {
		return pr.try(depth, turn, move)
	}
	for free := moves; !first && free != 0; {
		other := n.choose(free, turn)
		if place, sign := pr.claim(n, other); place.Load() != sign {
			move = other
			break
		}
		free &^= 1 << other
	}
	place, sign := pr.claim(n, move)
	place.Store(sign)
	defer place.Store(0)
	return pr.try(depth, turn, move)
}
