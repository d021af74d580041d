package budget

import (
	"math/bits"
	"unsafe"
)

const pageSlots = 1 << 11

// A Table is the slots of a hash table, within a limit on memory. It gets each page when that is
// first used: clearing a big table at once would take longer than a search may take to stop.
type Table[Slot any] struct {
	pages []*[pageSlots]Slot
}

// NewTable returns a table for a board of that many cells. Its size is a power of two that fits in
// the given bytes, but at least a page, and is small for a small board.
func NewTable[Slot any](bytes, cells int) Table[Slot] {
	var slot Slot
	fit := bits.Len(uint(bytes)/uint(unsafe.Sizeof(slot))|1) - 1
	return Table[Slot]{make([]*[pageSlots]Slot, max(1, 1<<min(fit, cells+2)/pageSlots))}
}

// Len returns the number of slots.
func (t Table[Slot]) Len() uint64 { return uint64(len(t.pages)) * pageSlots }

// At returns the slot that the low bits of a key choose.
func (t Table[Slot]) At(key uint64) *Slot {
	page := &t.pages[key/pageSlots&uint64(len(t.pages)-1)]
	if *page == nil {
		*page = new([pageSlots]Slot)
	}
	return &(*page)[key%pageSlots]
}
