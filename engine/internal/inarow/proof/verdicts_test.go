package proof

import (
	"testing"

	"tictactoe.example/ttt.git/engine/internal/budget"
	"tictactoe.example/ttt.git/engine/internal/grid"
	"tictactoe.example/ttt.git/engine/internal/table"
)

// A prover that comes back to a move counts on finding another's verdict, however the table has grown.
func TestCostlyVerdictsOutlastTheTablesGrowth(t *testing.T) {
	const costly = 50
	known := newVerdicts(table.NewSlots(table.NewMemory(8<<20), 1, maxCells))
	spend := budget.New(t.Context(), 0, nil)
	first := known.mask.Load()
	for i := range uint64(200_000) {
		var work int64
		if i < costly {
			work = 1 << 20
		}
		known.put(grid.Mix(i), verdict{zone: set(i)}, work, spend)
	}
	if known.mask.Load() < 4*first {
		t.Fatal("the table has hardly grown")
	}
	for i := range uint64(costly) {
		if v, ok := known.get(grid.Mix(i), false); !ok || v.zone != set(i) {
			t.Errorf("verdict %d: %v, %v", i, v, ok)
		}
	}
}
