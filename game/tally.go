package game

// A tally counts how often each position of an endless game has come. It is immutable: a tree in which the bits of a
// position's key choose the branches, and of which a change copies one path. nil is the empty tally.
type tally struct {
	key      uint32
	count    int32
	branches [2]*tally
}

// tallyKey tells an endless game's positions apart, since the memo holds every mark. An odd multiplier keeps keys
// distinct, and mixes their top bits, so that the tree stays shallow.
func tallyKey(p Position) uint32 { return (uint32(p.memo)<<1 | uint32(p.ply%2)) * 2654435761 }

func branchFor(key uint32, depth int) uint32 { return key << depth >> 31 }

func (t *tally) of(p Position) int {
	key := tallyKey(p)
	for depth := 0; t != nil; depth++ {
		if t.key == key {
			return int(t.count)
		}
		t = t.branches[branchFor(key, depth)]
	}
	return 0
}

// add returns t with a position's count changed. Only the latest addition may be taken back: that is what makes a
// node whose count falls to nothing a leaf.
func (t *tally) add(p Position, change int32) *tally { return t.addAt(0, tallyKey(p), change) }

func (t *tally) addAt(depth int, key uint32, change int32) *tally {
	if t == nil {
		return &tally{key: key, count: change}
	}
	changed := *t
	if t.key == key {
		changed.count += change
	} else {
		branch := branchFor(key, depth)
		changed.branches[branch] = t.branches[branch].addAt(depth+1, key, change)
	}
	if changed.count == 0 {
		return nil
	}
	return &changed
}
