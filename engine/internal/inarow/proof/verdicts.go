package proof

import (
	"math/bits"
	"sync/atomic"

	"tictactoe.example/ttt.git/engine/internal/budget"
	"tictactoe.example/ttt.git/engine/internal/grid"
	"tictactoe.example/ttt.git/engine/internal/table"
)

// A verdict says whether the attacker wins, and if not, within which zone.
type verdict struct {
	wins bool
	zone set
	weak bool // the win was found with [position.reduce], and so is not proven
}

// Verdicts are remembered by the key of their position, for any number of provers. A key has two
// slots to choose from, and a new verdict replaces the one that took less work.
//
// It uses only the start of its memory until that has filled twice, so that a small proof stays in the
// processor's cache.
type verdicts struct {
	slots  table.Slots
	mask   atomic.Uint64 // of the part in use
	busy   claims
	stored atomic.Uint64 // roughly
}

// A slot holds a tag and a zone. The tag holds, from the top: 56 bits of the key (its place in the
// table gives the rest), the two flags below, and the logarithm of the work. The key is mixed with
// the zone, so that a slot that is half one write and half another matches neither key.
const (
	tagBits  = 8
	winFlag  = 1 << 7
	weakFlag = 1 << 6
	workMask = weakFlag - 1
)

func newVerdicts(slots table.Slots) *verdicts {
	t := &verdicts{slots: slots}
	t.mask.Store(min(slots.Len(), 1<<14) - 1)
	return t
}

func seal(key uint64, zone set) uint64 { return (key ^ grid.Mix(uint64(zone))) >> tagBits << tagBits }

// find returns the slot that holds a key, with its words, or else the slot to give it.
func (t *verdicts) find(key uint64) (s *table.Slot, tag uint64, zone set, found bool) {
	place, least := key&t.mask.Load(), uint64(workMask+1)
	for _, candidate := range [...]*table.Slot{t.slots.At(place), t.slots.At(place ^ 1)} {
		tag, zone = candidate[0].Load(), set(candidate[1].Load())
		if tag>>tagBits<<tagBits == seal(key, zone) {
			return candidate, tag, zone, true
		}
		if tag&workMask < least {
			s, least = candidate, tag&workMask
		}
	}
	return s, 0, 0, false
}

// get returns what is known of a position. An unproven win counts only while reducing.
func (t *verdicts) get(key uint64, reducing bool) (verdict, bool) {
	_, tag, zone, found := t.find(key)
	return verdict{tag&winFlag != 0, zone, tag&weakFlag != 0}, found && (reducing || tag&weakFlag == 0)
}

func (t *verdicts) put(key uint64, v verdict, nodes int64, spend *budget.Budget) {
	tag := seal(key, v.zone) | uint64(bits.Len64(uint64(nodes)+1))
	if v.wins {
		tag |= winFlag
	}
	if v.wins && v.weak {
		tag |= weakFlag
	}
	s, _, _, _ := t.find(key)
	s[0].Store(tag)
	s[1].Store(uint64(v.zone))
	const sample = 64 // counting only some keys keeps the provers from queueing at the counter
	if key>>32%sample == 0 {
		stored, mask := t.stored.Add(sample), t.mask.Load()
		if stored > 2*mask && mask+1 < t.slots.Len() && t.mask.CompareAndSwap(mask, 2*mask+1) {
			t.spread(mask+1, spend)
		}
	}
}

// spread moves up the entries that belong in the new half of a table that has doubled. Whatever it
// leaves behind when the budget runs out is only forgotten.
func (t *verdicts) spread(half uint64, spend *budget.Budget) {
	for place := range half {
		if place%(1<<12) == 0 && spend.Check() {
			return
		}
		from := t.slots.At(place)
		if tag, zone := from[0].Load(), from[1].Load(); tag != 0 && (tag^grid.Mix(zone))&half != 0 {
			to := t.slots.At(place + half)
			to[0].Store(tag)
			to[1].Store(zone)
			from[0].Store(0)
		}
	}
}
