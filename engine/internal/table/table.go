// Package table holds what searches remember: hash tables that threads share without a lock, and the
// memory that they are made of.
package table

import (
	"math/bits"
	"sync/atomic"
	"unsafe"
)

// Slots are the places of a hash table. Each page is taken when first used: clearing a big table at
// once would take longer than a search may take to stop.
type Slots struct {
	memory *Memory
	pages  []atomic.Pointer[page]
}

// NewSlots returns slots for a board of that many cells. Their number is a power of two that fits
// in a part of m, but at least a page, and is small for a small board.
func NewSlots(m *Memory, part float64, cells int) Slots {
	fit := bits.Len(uint(part*float64(m.bytes))/16|1) - 1
	return Slots{m, make([]atomic.Pointer[page], max(1, 1<<min(fit, cells+2)/pageSlots))}
}

// Len returns the number of slots.
func (s *Slots) Len() uint64 { return uint64(len(s.pages)) * pageSlots }

// At returns the slot that the low bits of a key choose.
func (s *Slots) At(key uint64) *Slot {
	place := &s.pages[key/pageSlots&uint64(len(s.pages)-1)]
	if p := place.Load(); p != nil { // known not to be nil, its first slot need not be fetched as a check
		return &p[key%pageSlots]
	}
	return &s.memory.fill(place)[key%pageSlots]
}

// A Table remembers entries by key, for any number of goroutines. An Entry has exactly 8 bytes, and
// no pointer.
//
// It takes no lock. A slot holds the entry, and the key mixed with the entry; so a slot that is
// half one write and half another matches neither key (Hyatt and Mann, 2002).
type Table[Entry any] struct{ slots Slots }

// Of returns the memory's table of such entries, with slots as for [NewSlots].
func Of[Entry any](m *Memory, part float64, cells int) *Table[Entry] {
	if unsafe.Sizeof(*new(Entry)) != 8 {
		panic("table: an entry is not 8 bytes")
	}
	return Shared(m, &Table[Entry]{NewSlots(m, part, cells)})
}

// Get returns the entry of a key, if it is still there. The key is turned over in its slot, so that
// an unused one does not pass for the empty board's.
func (t *Table[Entry]) Get(key uint64) (e Entry, ok bool) {
	s := t.slots.At(key)
	if word := s[1].Load(); s[0].Load()^word == ^key {
		return *(*Entry)(unsafe.Pointer(&word)), true
	}
	return e, false
}

// Put replaces whatever the key's slot holds.
func (t *Table[Entry]) Put(key uint64, e Entry) {
	var word uint64
	*(*Entry)(unsafe.Pointer(&word)) = e
	s := t.slots.At(key)
	s[0].Store(^key ^ word)
	s[1].Store(word)
}
