package gomoku

import "tictactoe.example/ttt.git/game"

// A slot remembers what a search of some depth found in a position.
type slot struct {
	score int16
	best  int16
	depth int16
	bound uint8
}

// The kinds of score in a slot. An exact one is both.
const (
	atLeast = 1 << iota
	atMost
)

// remember stores a score found with the window from alpha to beta.
func (s *Searcher) remember(score, alpha, beta, depth, ply int, best game.Cell) {
	var bound uint8
	if score > alpha {
		bound |= atLeast
	}
	if score < beta {
		bound |= atMost
	}
	s.table.Put(s.key, slot{int16(shift(score, ply)), int16(best), int16(depth), bound})
}

// shift counts the distance of a win from a position that many plies later. The
// table counts from its own position, and the search from the root.
func shift(score, plies int) int {
	switch {
	case score > decided:
		return score + plies
	case score < -decided:
		return score - plies
	}
	return score
}

// decides returns the slot's score, if that is enough for a search.
func (e slot) decides(alpha, beta, depth, ply int) (score int, ok bool) {
	score = shift(int(e.score), -ply)
	deep := int(e.depth) >= depth
	if e.bound&atLeast != 0 && score >= beta && (deep || score > decided) {
		return score, true
	}
	return score, e.bound&atMost != 0 && score <= alpha && deep
}
