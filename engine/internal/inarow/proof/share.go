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
const sharedDepth = 10

// claims tell which moves the provers are at. They are kept by depth, or the many short tries far
// down would wipe out the few long ones that matter.
type claims [sharedDepth][256]atomic.Uint64

// claim returns the place that tells whether a prover is at a move of a node, and what it then holds.
// A move and its mirror images are one piece of work.
func (pr *Prover) claim(depth, move int) (place *atomic.Uint64, sign uint64) {
	n, images := &pr.path[depth], set(1)<<move
	for _, s := range n.symmetries {
		images |= s[move]
	}
	sign = grid.Mix(n.key + uint64(images))
	return &pr.verdicts.busy[depth][uint8(sign)], sign
}

// next tries the most promising of some moves that no other prover is at.
func (pr *Prover) next(depth, turn int, moves set, first bool) verdict {
	n := &pr.path[depth]
	move := n.choose(moves, turn)
	if depth >= sharedDepth || !pr.budget.HasOtherThreads() {
		return pr.try(depth, turn, move)
	}
	for free := moves; !first && free != 0; {
		other := n.choose(free, turn)
		if place, sign := pr.claim(depth, other); place.Load() != sign {
			move = other
			break
		}
		free &^= 1 << other
	}
	place, sign := pr.claim(depth, move)
	place.Store(sign)
	defer place.Store(0)
	return pr.try(depth, turn, move)
}
