package proof

import (
	"math/rand/v2"
	"testing"

	"tictactoe.example/ttt.git/engine/internal/budget"
	"tictactoe.example/ttt.git/engine/internal/grid"
	"tictactoe.example/ttt.git/engine/internal/table"
	"tictactoe.example/ttt.git/game"
)

// Past 16 free cells minimax is too slow to be the judge, and there the pruning does most. So each
// technique is held to the prover without it.
func TestEachTechniqueChangesOnlyTheWork(t *testing.T) {
	chance, rounds := rand.New(rand.NewPCG(9, 10)), 400
	if testing.Short() {
		rounds = 40
	}
	compared, changed, wins := map[technique]int{}, map[technique]int{}, 0
	memory := table.NewMemory(4 << 20)
	for range rounds {
		b := sparseBoard(chance)
		attacking := game.X + game.Mark(chance.IntN(2))
		prove := func(off technique) (wins, ok bool, nodes int64) {
			memory.Reclaim()
			pr, spend := New(b.Grid, memory, 1), budget.New(t.Context(), 30_000, nil)
			pr.off = off
			wins, _, ok = pr.Prove(b, attacking, spend)
			return wins, ok, spend.Nodes()
		}
		want, proven, work := prove(0)
		if proven && want {
			wins++
		}
		for off := byDominance; off <= byZones && proven; off <<= 1 {
			got, ok, nodes := prove(off)
			if !ok {
				continue
			}
			compared[off]++
			if nodes != work {
				changed[off]++
			}
			if got != want {
				t.Fatalf("without technique %d, %s wins: %v, on %s with %d marks",
					off, attacking, got, b.Rules, b.Ply())
			}
		}
	}
	t.Logf("%d wins; compared %v, with other work in %v", wins, compared, changed)
	for off := byDominance; off <= byZones; off <<= 1 {
		if compared[off] < rounds/2 || changed[off] == 0 || wins == 0 {
			t.Errorf("technique %d was hardly tried", off)
		}
	}
}

// sparseBoard has 17 to 36 free cells, and no line that lacks just one mark.
func sparseBoard(chance *rand.Rand) *grid.Board {
	rules, _ := game.NewRules(5+chance.IntN(3), 4+chance.IntN(3), 4+chance.IntN(4)/3, false)
	b := grid.New(rules).Board(rules.Start())
	free := 17 + chance.IntN(20)
	for _, i := range chance.Perm(rules.Cells()) {
		if rules.Cells()-b.Ply() <= free {
			break
		}
		c := game.Cell(i + 1)
		b.Place(c)
		if min(b.Need(game.X), b.Need(game.O)) <= 1 {
			b.Lift(c)
		}
	}
	if rules.Cells()-b.Ply() > 36 {
		return sparseBoard(chance)
	}
	return b
}
