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

// unproven stands in the zone of a win that was found with [position.reduce].
const unproven = ^set(0)

func newTable(slots []slot) table {
	return table{slots: slots, mask: uint64(min(len(slots), 1<<14) - 1)}
}

// get returns what is known of a position. An unproven win counts only while reducing.
func (t *table) get(key uint64, reducing bool) (verdict, bool) {
	s := t.slots[key>>1&t.mask]
	wins := s.key&1 != 0
	return verdict{wins, s.zone}, s.key>>1 == key>>1 && (reducing || !wins || s.zone != unproven)
}

func (t *table) put(key uint64, v verdict, reducing bool) {
	s := slot{key &^ 1, v.zone}
	if v.wins {
		s.key, s.zone = s.key|1, 0
	}
	if v.wins && reducing {
		s.zone = unproven
	}
	t.slots[key>>1&t.mask] = s
	if t.stored++; t.stored > t.mask && t.mask+1 < uint64(len(t.slots)) {
		t.mask = 2*t.mask + 1
	}
}
