package budget

import (
	"math/bits"
	"unsafe"
)

const pageSlots = 1 << 11

type page [pageSlots][2]uint64

// A Memory is the pages that hash tables are made of. They are used again from one game to the
// next: left to the garbage collector, the old tables and the new would be held at once.
type Memory struct {
	bytes int
	pages []*page
	used  int
}

// NewMemory returns a memory of at most that many bytes. It takes none until it is used.
func NewMemory(bytes int) *Memory { return &Memory{bytes: bytes} }

// Reclaim takes back every page. The [Slots] that had them must not be used again.
func (m *Memory) Reclaim() { m.used = 0 }

// take returns a page of zeros.
func (m *Memory) take() *page {
	if m.used == len(m.pages) {
		m.pages = append(m.pages, new(page))
	} else {
		clear(m.pages[m.used][:])
	}
	m.used++
	return m.pages[m.used-1]
}

// Slots are the places of a hash table. A Slot has at most 16 bytes, and no pointer. Each page is
// taken when first used: clearing a big table at once would take longer than a search may take
// to stop.
type Slots[Slot any] struct {
	memory *Memory
	pages  []*[pageSlots]Slot
}

// NewSlots returns slots for a board of that many cells. Their number is a power of two that fits
// in a part of m, but at least a page, and is small for a small board.
func NewSlots[Slot any](m *Memory, part float64, cells int) Slots[Slot] {
	if unsafe.Sizeof([pageSlots]Slot{}) > unsafe.Sizeof(page{}) {
		panic("budget: a slot is over 16 bytes")
	}
	fit := bits.Len(uint(part*float64(m.bytes))/16|1) - 1
	return Slots[Slot]{m, make([]*[pageSlots]Slot, max(1, 1<<min(fit, cells+2)/pageSlots))}
}

// Len returns the number of slots.
func (s Slots[Slot]) Len() uint64 { return uint64(len(s.pages)) * pageSlots }

// At returns the slot that the low bits of a key choose.
func (s Slots[Slot]) At(key uint64) *Slot {
	page := &s.pages[key/pageSlots&uint64(len(s.pages)-1)]
	if *page == nil {
		*page = (*[pageSlots]Slot)(unsafe.Pointer(s.memory.take()))
	}
	return &(*page)[key%pageSlots]
}
