package budget

import (
	"math/rand/v2"
	"sync"
	"sync/atomic"
	"testing"
)

func TestATableNeverMixesTwoWrites(t *testing.T) {
	t.Parallel()
	memory := NewMemory(1)
	var hits atomic.Int64
	var writers sync.WaitGroup
	for seed := range uint64(4) {
		writers.Go(func() {
			table, chance := TableOf[uint64](memory, 1, 9), rand.New(rand.NewPCG(seed, 0))
			for range 100_000 {
				key := chance.Uint64N(4) << 40 // all in one slot
				if entry, ok := table.Get(key); ok && entry != 7*key+1 {
					t.Errorf("key %x has the entry %x", key, entry)
				} else if ok {
					hits.Add(1)
				}
				table.Put(key, 7*key+1)
			}
		})
	}
	if writers.Wait(); hits.Load() == 0 {
		t.Error("nothing was remembered")
	}
}

func TestHelpersJoinOnlyLongWork(t *testing.T) {
	t.Parallel()
	b := New(t.Context(), 0, nil)
	var workers atomic.Int64
	b.Together(3, func(_ int, b *Budget) bool {
		for workers.Add(1); b.Nodes() < aloneFor/2; {
			b.Spend()
		}
		return true
	})
	if workers.Load() != 1 || b.Total() != aloneFor/2 {
		t.Errorf("short work took %d workers and %d nodes", workers.Load(), b.Total())
	}

	var spent atomic.Int64
	b.Together(3, func(worker int, b *Budget) bool {
		for !b.Spend() && worker != 2 { // only the last can end it
			spent.Add(1)
		}
		spent.Add(1)
		return worker == 2
	})
	if b.Out() || b.Total() != aloneFor/2+spent.Load() {
		t.Errorf("out: %v; %d nodes counted, and %d spent", b.Out(), b.Total()-aloneFor/2, spent.Load())
	}
}
