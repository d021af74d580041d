package table

import (
	"sync"
	"sync/atomic"
)

const pageSlots = 1 << 11

type page [pageSlots]Slot

// A Slot is two words, each of which any goroutine may read or write.
type Slot [2]atomic.Uint64

// A Memory is the pages that hash tables are made of. They are used again from one game to the
// next: left to the garbage collector, the old tables and the new would be held at once.
type Memory struct {
	bytes  int
	shared sync.Map // by a nil pointer to the type

	mu    sync.Mutex
	pages []*page
	used  int
}

// NewMemory returns a memory of at most that many bytes. It takes none until it is used.
func NewMemory(bytes int) *Memory { return &Memory{bytes: bytes} }

// Reclaim takes back every page, while no search runs. The tables that had them must not be used
// again.
func (m *Memory) Reclaim() {
	m.used = 0
	m.shared.Clear()
}

// Shared returns the memory's one T, which is fresh unless it has one already. This is how the
// searches of one game come to share their tables.
func Shared[T any](m *Memory, fresh *T) *T {
	one, _ := m.shared.LoadOrStore((*T)(nil), fresh)
	return one.(*T)
}

// fill gives a place a page of zeros, unless another goroutine just has.
func (m *Memory) fill(place *atomic.Pointer[page]) *page {
	m.mu.Lock()
	defer m.mu.Unlock()
	if place.Load() == nil {
		if m.used == len(m.pages) {
			m.pages = append(m.pages, new(page))
		} else {
			clear(m.pages[m.used][:])
		}
		place.Store(m.pages[m.used])
		m.used++
	}
	return place.Load()
}
