package proof

// A verdict says whether the attacker wins, and if not, within which zone.
type verdict struct {
	wins bool
	zone set
}

// A table remembers verdicts by the key of their position.
//
// It uses only the start of its memory until that fills, so that a small proof
// stays in the processor's cache. Growing strands half of the entries, which costs
// less than moving them.
type table struct {
	slots  []slot
	mask   uint64 // of the part in use
	stored uint64
}

type slot struct {
	key  uint64 // with verdict.wins in its lowest bit
	zone set
}

func newTable(slots []slot) table {
	return table{slots: slots, mask: uint64(min(len(slots), 1<<14) - 1)}
}

func (t *table) get(key uint64) (verdict, bool) {
	s := t.slots[key>>1&t.mask]
	return verdict{s.key&1 != 0, s.zone}, s.key>>1 == key>>1
}

func (t *table) put(key uint64, v verdict) {
	s := slot{key &^ 1, v.zone}
	if v.wins {
		s.key |= 1
	}
	t.slots[key>>1&t.mask] = s
	if t.stored++; t.stored > t.mask && t.mask+1 < uint64(len(t.slots)) {
		t.mask = 2*t.mask + 1
	}
}
