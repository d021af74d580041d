package budget

import (
	"sync/atomic"
	"testing"
)

func TestHelpersJoinOnlyLongWork(t *testing.T) {
	t.Parallel()
	b := New(t.Context(), 0, nil)
	var workers atomic.Int64
	b.Together(3, func(_ int, b *Budget) bool {
		workers.Add(1)
		for b.Nodes() < aloneFor/2 {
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
