package ultimate

import "tictactoe.example/ttt.git/engine/internal/core"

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

// errorTable holds how much more than the evaluation the searches have found lately, in sixteenths. It errs alike
// where the same boards are won and threatened.
type errorTable [1 << 12]int16

func (t *errorTable) at(b *board) *int16 {
	won := uint64(b.won[0]) | uint64(b.won[1])<<9
	hot := uint64(b.hot[0]) | uint64(b.hot[1])<<9
	return &t[(won|hot<<18|uint64(b.turn())<<36)*golden>>52]
}

// correction returns what to add to the evaluation.
func (t *errorTable) correction(b *board) int { return int(*t.at(b)) / 16 }

// note moves the correction towards what a search found beyond the evaluation; further, the deeper it was.
func (t *errorTable) note(b *board, surprise, depth int) {
	const most = 200
	known := t.at(b)
	target := 16 * core.Clamp(surprise, most)
	*known += int16((target - int(*known)) * min(max(0, depth)+onePly, 128) / 2048)
}
