package table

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
			table, chance := Of[uint64](memory, 1, 9), rand.New(rand.NewPCG(seed, 0))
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
	writers.Wait()
	if hits.Load() == 0 {
		t.Error("nothing was remembered")
	}
}
