package ultimate

// A guess is what a search of some depth found in a position.
type guess struct {
	score, depth    int16
	best            move
	atLeast, atMost bool // both, for an exact score
	_               uint8
}

// decides reports whether the guess is enough for a search.
func (g guess) decides(alpha, beta, depth int) bool {
	if int(g.depth) < depth {
		return false
	}
	return g.atLeast && int(g.score) >= beta || g.atMost && int(g.score) <= alpha
}

// recentGuesses are few enough to stay in the processor's cache. Waiting for the big table takes longer than a shallow
// search does, so only guesses of sharedDepth or more go there too.
type recentGuesses [1 << 14]struct {
	key   uint64
	guess guess
}

const sharedDepth = 4 * onePly

// recall returns the guess for a position that is about to be searched to some depth.
func (u *Core) recall(key uint64, depth int) (guess, bool) {
	if depth >= sharedDepth {
		if g, ok := u.guesses.Get(key); ok {
			return g, true
		}
	}
	slot := &u.recent[key%uint64(len(u.recent))]
	return slot.guess, slot.key == key
}

func (u *Core) remember(key uint64, g guess) {
	slot := &u.recent[key%uint64(len(u.recent))]
	slot.key = key
	slot.guess = g
	if int(g.depth) >= sharedDepth {
		u.guesses.Put(key, g)
	}
}
