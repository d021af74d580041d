package ultimate

import (
	"math/bits"
	"math/rand/v2"
	"testing"

	"tictactoe.example/ttt.git/engine/internal/core"
	"tictactoe.example/ttt.git/game"
)

// moves returns the legal moves of a board whose game is not over.
func (b *board) moves() (list []move) {
	for boards := b.active; boards != 0; boards &= boards - 1 {
		small := bits.TrailingZeros16(boards)
		for free := b.free(small); free != 0; free &= free - 1 {
			list = append(list, move(small<<4|bits.TrailingZeros16(free)))
		}
	}
	return list
}

// eachPosition visits the positions of some games by chance, each with a board that has followed the moves.
func eachPosition(visit func(game.Position, *board)) {
	chance := rand.New(rand.NewPCG(3, 4))
	rules, _ := game.ParseVariant("ultimate")
	for range 100 {
		b := board{active: allNine}
		for p := rules.Start(); !p.Over(); {
			visit(p, &b)
			cells := p.LegalMoves()
			c := cells[chance.IntN(len(cells))]
			p, _ = p.Play(c)
			sharedTables().play(&b, moveOf(c))
		}
	}
}

func TestABoardFollowsAGame(t *testing.T) {
	t.Parallel()
	eachPosition(func(p game.Position, b *board) {
		if loaded := load(p); *b != loaded {
			t.Fatalf("%v is %v by steps, and %v afresh", p, *b, loaded)
		}
		for c := game.Cell(1); c <= 81; c++ {
			if _, err := p.Play(c); b.allows(moveOf(c)) != (err == nil) {
				t.Fatalf("in %v, the rules say of %d: %v", p, c, err)
			}
		}
	})
}

func TestAFatalTileLetsTheOpponentWin(t *testing.T) {
	t.Parallel()
	met := 0
	eachPosition(func(p game.Position, b *board) {
		fatal := sharedTables().fatalTiles(b)
		for _, m := range b.moves() {
			next, _ := p.Play(m.cell())
			if fatal>>m.tile()&1 == 0 || next.Over() {
				continue
			}
			met++
			if len(core.LookAhead(next).Wins) == 0 {
				t.Fatalf("in %v, %d is not fatal", p, m.cell())
			}
		}
	})
	if met < 100 {
		t.Errorf("only %d fatal moves were met", met)
	}
}
