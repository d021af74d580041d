package proof

import (
	"math/bits"

	"tictactoe.example/ttt.git/engine/internal/budget"
)

// A verdict says whether the attacker wins, and if not, within which zone.
type verdict struct {
	wins bool
	zone set
}

// A table remembers verdicts by the key of their position. A key has two slots to choose from, and
// a new verdict replaces the one that took less work.
//
// It uses only the start of its memory until that fills, so that a small proof stays in the
// processor's cache. Growing strands half of the entries, which costs less than moving them.
type table struct {
	slots  budget.Slots[slot]
	mask   uint64 // of the part in use
	stored uint64
}

// A slot's tag holds, from the top: 56 bits of the key (its place in the table gives the rest), the
// two flags below, and the logarithm of the work.
type slot struct {
	tag  uint64
	zone set
}

const (
	tagBits  = 8
	winFlag  = 1 << 7
	weakFlag = 1 << 6 // the win was found with [position.reduce], and so is not proven
	workMask = weakFlag - 1
)

func newTable(slots budget.Slots[slot]) table {
	return table{slots: slots, mask: min(slots.Len(), 1<<14) - 1}
}

func (s *slot) holds(key uint64) bool { return s.tag>>tagBits == key>>tagBits }

// find returns the slot that holds a key, or else the one to give it.
func (t *table) find(key uint64) *slot {
	a, b := t.slots.At(key&t.mask), t.slots.At(key&t.mask^1)
	if b.holds(key) || !a.holds(key) && b.tag&workMask < a.tag&workMask {
		return b
	}
	return a
}

// get returns what is known of a position. An unproven win counts only while reducing.
func (t *table) get(key uint64, reducing bool) (verdict, bool) {
	s := t.find(key)
	return verdict{s.tag&winFlag != 0, s.zone}, s.holds(key) && (reducing || s.tag&weakFlag == 0)
}

func (t *table) put(key uint64, v verdict, reducing bool, nodes int64) {
	tag := key>>tagBits<<tagBits | uint64(bits.Len64(uint64(nodes)+1))
	if v.wins {
		tag |= winFlag
	}
	if v.wins && reducing {
		tag |= weakFlag
	}
	*t.find(key) = slot{tag, v.zone}
	if t.stored++; 2*t.stored > t.mask && t.mask+1 < t.slots.Len() {
		t.mask = 2*t.mask + 1
	}
}
