package core

import (
	"math/rand/v2"
	"slices"

	"tictactoe.example/ttt.git/engine/internal/budget"
	"tictactoe.example/ttt.git/game"
)

// Team returns a core that puts each long question to several cores at once. They must share their
// tables, so that each skips what another has done. Every one is sound by itself, and a table holds
// only finished work, so the first proof will do.
func Team(size int, newCore func() Core) Core {
	if size <= 1 {
		return newCore()
	}
	t := &team{Core: newCore(), newCore: newCore, members: make([]Core, size)}
	t.members[0] = t.Core
	return t
}

type team struct {
	Core    // the leader, who answers the quick questions alone
	newCore func() Core
	members []Core // each made when its thread first starts
}

func (t *team) member(i int) Core {
	if t.members[i] == nil {
		t.members[i] = t.newCore()
	}
	return t.members[i]
}

func (t *team) race(b *budget.Budget, prove func(Core, *budget.Budget) Proof) Proof {
	proofs := make([]Proof, len(t.members))
	b.RunThreads(len(t.members), func(i int, b *budget.Budget) bool {
		proofs[i] = prove(t.member(i), b)
		return proofs[i].Known
	})
	return proofs[max(0, slices.IndexFunc(proofs, func(p Proof) bool { return p.Known }))]
}

func (t *team) Prove(p game.Position, b *budget.Budget) Proof {
	return t.race(b, func(c Core, b *budget.Budget) Proof { return c.Prove(p, b) })
}

func (t *team) ForcedWin(p game.Position, b *budget.Budget) Proof {
	return t.race(b, func(c Core, b *budget.Budget) Proof { return c.ForcedWin(p, b) })
}

// Search gives the leader's guess. The others, each with its own chance, fill the tables ahead of it.
func (t *team) Search(p game.Position, cells []game.Cell, chance *rand.Rand, b *budget.Budget) (g Guess) {
	b.RunThreads(len(t.members), func(i int, b *budget.Budget) bool {
		own := slices.Clone(cells)
		if i == 0 {
			g = t.Core.Search(p, own, chance, b)
		} else {
			t.member(i).Search(p, own, rand.New(rand.NewPCG(uint64(i), 0)), b)
		}
		return false
	})
	return g
}
