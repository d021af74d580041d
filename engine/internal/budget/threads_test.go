package budget

import (
	"sync/atomic"
	"testing"
)

func TestHelpersJoinOnlyLongWork(t *testing.T) {
	t.Parallel()
	b := New(t.Context(), 0, nil)
	var threads atomic.Int64
	b.RunThreads(3, func(_ int, b *Budget) bool {
		threads.Add(1)
		for b.Nodes() < aloneFor/2 {
			b.Spend()
		}
		return true
	})
	if threads.Load() != 1 || b.Total() != aloneFor/2 {
		t.Errorf("short work took %d threads and %d nodes", threads.Load(), b.Total())
	}

	var spent atomic.Int64
	b.RunThreads(3, func(thread int, b *Budget) bool {
		for !b.Spend() && thread != 2 { // only the last can end it
			spent.Add(1)
		}
		spent.Add(1)
		return thread == 2
	})
	if b.Out() || b.Total() != aloneFor/2+spent.Load() {
		t.Errorf("out: %v; %d nodes counted, and %d spent", b.Out(), b.Total()-aloneFor/2, spent.Load())
	}
}
