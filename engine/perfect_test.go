package engine

import (
	"testing"

	"tictactoe.example/ttt.git/game"
)

// Perfect draws its move from what keepBest leaves. This follows all of those,
// against every reply.
func TestPerfectNeverLoses(t *testing.T) {
	for _, misere := range []bool{false, true} {
		rules, _ := game.NewRules(3, 3, 3, misere)
		c := New(Options{}).begin(t.Context(), rules)
		for _, mark := range []game.Mark{game.X, game.O} {
			seen := map[game.Position]bool{}
			var visit func(game.Position)
			visit = func(p game.Position) {
				if seen[p] {
					return
				}
				seen[p] = true
				if p.Winner() == mark.Other() {
					t.Fatalf("lost as %s: %s (misère %v)", mark, p, misere)
				}
				cells := p.LegalMoves()
				if p.Turn() == mark {
					cells, _ = keepBest(c.analyze(p), sensibleMoves(p, c.grid.Board(p)), mark)
				}
				for _, cell := range cells {
					visit(play(p, cell))
				}
			}
			if visit(rules.Start()); len(seen) < 100 {
				t.Errorf("met only %d positions", len(seen))
			}
		}
	}
}
