package ultimate

import (
	"math/bits"
	"sync"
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
	smalls     [19683]small        // by X's ternary plus twice O's
}

// A small is the outlook in a small board, by side.
type small struct {
	features group
	need     [2]uint8 // the fewest marks that win it, or never
}

func (t *tables) hasRow(s nine) bool { return t.completing[s] == allNine }

func (t *tables) small(b *board, i int) *small {
	return &t.smalls[t.ternary[b.tiles[0][i]]+2*t.ternary[b.tiles[1][i]]]
}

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
				tiles := [2]nine{x, o}
				need := t.needs(tiles)
				t.smalls[t.ternary[x]+2*t.ternary[o]] = small{t.smallFeatures(tiles, need), need}
			}
		}
	}
	return t
})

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
