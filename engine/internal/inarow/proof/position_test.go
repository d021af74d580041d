package proof

import (
	"math/rand/v2"
	"slices"
	"testing"

	"tictactoe.example/ttt.git/game"
)

// A key is a sum, so it is only as good as its terms are unrelated. Lines are close kin: each is
// another shifted, and one may stand twice.
func TestKeysOfRelatedLinesDiffer(t *testing.T) {
	var lines []set
	for _, shape := range []set{0b11, 0b101, 0b111, 0b1111, 1<<9 | 1, 1<<20 | 1<<10 | 1} {
		for shift := range 40 {
			lines = append(lines, shape<<shift)
		}
	}
	seen := map[uint64][]set{}
	check := func(some ...set) {
		p := position{lines: [2][]set{some}}
		p.hash(attacker)
		if seen[p.key] != nil {
			t.Fatalf("%x and %x have one key", some, seen[p.key])
		}
		seen[p.key] = slices.Clone(some)
	}
	for i, a := range lines {
		check(a)
		for _, b := range lines[i:] {
			check(a, b)
		}
	}
}

func TestOnlyALineThatHoldsAnotherIsLeftOut(t *testing.T) {
	chance, leftOut := rand.New(rand.NewPCG(1, 2)), 0
	for range 200 {
		var from, next position
		b := sparseBoard(chance)
		from.load(b, game.X, liveCells(b), rowOrder(b.Lines))
		cell := chance.IntN(16)
		next.after(&from, attacker, cell)
		for _, line := range from.lines[attacker] {
			line &^= 1 << cell
			if !slices.ContainsFunc(next.lines[attacker], func(kept set) bool { return line&kept == kept }) {
				t.Fatalf("%x is lost from %x", line, next.lines[attacker])
			}
		}
		leftOut += len(from.lines[attacker]) - len(next.lines[attacker])
	}
	if leftOut == 0 {
		t.Error("no line was ever left out")
	}
}
