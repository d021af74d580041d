package proof

import (
	"testing"

	"tictactoe.example/ttt.git/engine/internal/grid"
	"tictactoe.example/ttt.git/engine/internal/table"
	"tictactoe.example/ttt.git/game"
)

func TestAClaimCoversAMovesMirrorImagesAndNoOtherMove(t *testing.T) {
	var rules game.Rules
	b := grid.New(rules).Board(rules.Start())
	pr := New(b.Grid, table.NewMemory(1<<20), 1)
	pr.path[0].load(b, game.X, liveCells(b), pr.order)
	signs := map[uint64]bool{}
	for move := range rules.Cells() {
		_, sign := pr.claim(0, move)
		signs[sign] = true
	}
	if len(signs) != 3 {
		t.Error(len(signs), "claims, for the centre, the sides and the corners")
	}
}
