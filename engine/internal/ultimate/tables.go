package ultimate

import (
	"math/bits"
	"sync"

	"tictactoe.example/ttt.git/engine/internal/grid"
	"tictactoe.example/ttt.git/game"
)

var rows = [8]nine{0o007, 0o070, 0o700, 0o111, 0o222, 0o444, 0o421, 0o124}

// never is the need of a side that cannot win a small board. Three of it fit a byte.
const never = 80

// tables hold what can be known of three by three, whether tiles or boards.
type tables struct {
	completing [allNine + 1]nine   // the members that would give a set a row; all, if it has one
	inRowsOf   [allNine + 1]nine   // the members of the rows that lie within a set
	choice     [allNine + 1]uint8  // the only member, or 9
	ternary    [allNine + 1]uint16 // the set's bits as digits in base 3
	keys       [2][256]uint64      // by side and move
	smalls     [19683]small        // by X's ternary plus twice O's
}

// A small is the outlook in a small board, by side.
type small struct {
	features    group
	threatening [2]nine  // the tiles after which one more mark would win it
	need        [2]uint8 // the fewest marks that win it, or never
	closed      bool
}

func (t *tables) hasRow(s nine) bool { return t.completing[s] == allNine }

func (t *tables) small(b *board, i int) *small { return &t.smalls[b.states[i]] }

var sharedTables = sync.OnceValue(func() *tables {
	t := new(tables)
	for s := nine(1); s <= allNine; s++ {
		t.ternary[s] = 3*t.ternary[s>>1] + s&1
		t.choice[s] = uint8(bits.TrailingZeros16(s))
		if s&(s-1) != 0 {
			t.choice[s] = 9
		}
		for _, row := range rows {
			if missing := row &^ s; missing == 0 {
				t.completing[s] = allNine
				t.inRowsOf[s] |= row
			} else if missing&(missing-1) == 0 {
				t.completing[s] |= missing
			}
		}
	}
	for x := range allNine + 1 {
		for o := range allNine + 1 {
			if x&o == 0 {
				t.smalls[t.ternary[x]+2*t.ternary[o]] = t.newSmall([2]nine{x, o})
			}
		}
	}
	for m := range t.keys[0] {
		t.keys[0][m], t.keys[1][m] = grid.Key(game.Cell(m), game.X), grid.Key(game.Cell(m), game.O)
	}
	return t
})

func (t *tables) newSmall(tiles [2]nine) small {
	need := t.needs(tiles)
	return small{
		features:    t.smallFeatures(tiles, need),
		threatening: t.threatening(tiles),
		need:        need,
		closed:      need[0] == 0 || need[1] == 0 || tiles[0]|tiles[1] == allNine,
	}
}

func (t *tables) threatening(tiles [2]nine) (sets [2]nine) {
	free := allNine &^ (tiles[0] | tiles[1])
	for side, own := range tiles {
		for rest := free; rest != 0; rest &= rest - 1 {
			if tile := rest & -rest; t.completing[own|tile]&free != 0 {
				sets[side] |= tile
			}
		}
	}
	return sets
}

func (t *tables) needs(tiles [2]nine) [2]uint8 {
	need := [2]uint8{never, never}
	for side := range 2 {
		if t.hasRow(tiles[side]) {
			need[side] = 0
			return need
		}
	}
	for side, own := range tiles {
		for _, row := range rows {
			if row&tiles[1-side] == 0 {
				need[side] = min(need[side], uint8(bits.OnesCount16(row&^own)))
			}
		}
	}
	return need
}
