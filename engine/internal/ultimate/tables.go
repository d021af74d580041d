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
	ternary    [allNine + 1]uint16 // the set's bits as digits in base 3
	smalls     [19683]small        // by X's ternary plus twice O's
}

// A small is the outlook in a small board, by side.
type small struct {
	chance [2]float32 // of winning it, if a coin chose who places each mark, and chance where
	need   [2]uint8   // the fewest marks that win it, or never
}

func (t *tables) hasRow(s nine) bool { return t.completing[s] == allNine }

func (t *tables) small(b *board, i int) *small {
	return &t.smalls[t.ternary[b.tiles[0][i]]+2*t.ternary[b.tiles[1][i]]]
}

var sharedTables = sync.OnceValue(func() *tables {
	t := new(tables)
	for s := nine(1); s <= allNine; s++ {
		t.ternary[s] = 3*t.ternary[s>>1] + s&1
		for _, row := range rows {
			if missing := row &^ s; missing == 0 {
				t.completing[s] = allNine
			} else if missing&(missing-1) == 0 {
				t.completing[s] |= missing
			}
		}
	}
	// A mark only makes a set a greater number, so going down meets each board after its sequels.
	for x := int(allNine); x >= 0; x-- {
		for o := int(allNine); o >= 0; o-- {
			if x&o == 0 {
				t.smalls[t.ternary[x]+2*t.ternary[o]] = t.survey([2]nine{nine(x), nine(o)})
			}
		}
	}
	return t
})

func (t *tables) survey(tiles [2]nine) small {
	s := small{need: [2]uint8{never, never}}
	for side := range 2 {
		if t.hasRow(tiles[side]) {
			s.chance[side], s.need[side] = 1, 0
			return s
		}
	}
	free := allNine &^ (tiles[0] | tiles[1])
	share := 1 / float32(2*bits.OnesCount16(free))
	for side := range 2 {
		for rest := free; rest != 0; rest &= rest - 1 {
			next := tiles
			next[side] |= rest & -rest
			after := &t.smalls[t.ternary[next[0]]+2*t.ternary[next[1]]]
			s.chance[0] += share * after.chance[0]
			s.chance[1] += share * after.chance[1]
			s.need[side] = min(s.need[side], after.need[side]+1)
		}
	}
	return s
}
