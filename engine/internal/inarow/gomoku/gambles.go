package gomoku

import (
	"tictactoe.example/ttt.git/engine/internal/core"
	"tictactoe.example/ttt.git/game"
)

// A gamble is a way in which alpha-beta spends its nodes unevenly. None is sound, and several overlap,
// so that they pay together more plainly than one by one: see TestGamblesPay. The numbers were fitted
// together, by nudging them all at random between the two sides of a match.
type gamble uint16

const (
	byLead     gamble = 1 << iota // a position far above the window stays there
	byNovelty                     // one with no move in the table cannot have mattered much
	byFours                       // a leaf looks for a win by fours
	byThreats                     // a threat, or an answer to one, costs less than a ply
	byPlace                       // a late move gets less depth
	byPromise                     // so does an unlikely one
	byStanding                    // and any in a position that looks poor
	byStalling                    // and a four that just puts a threat off
	byCounting                    // a move very late in the order is not tried
	byMerit                       // a cell that has been good lately is tried sooner
	byAspiring                    // the root expects a score near its last
	gambles
)

func (s *Searcher) uses(g gamble) bool { return s.off&g == 0 }

// onePly is the unit of depth.
const onePly = 16

// leads reports whether a position is so far above the window that its moves need no trying.
func (s *Searcher) leads(n *node) bool {
	if n.beta != n.alpha+1 || max(n.beta, -n.beta) >= decided {
		return false
	}
	margin := 100*s.mood() + 36*n.depth/onePly
	return n.static-margin >= n.beta && s.uses(byLead)
}

// cost returns the depth that a move takes.
func (s *Searcher) cost(n *node, c game.Cell) int {
	switch {
	case !s.uses(byThreats):
	case s.makes(s.turn, makesFour, c):
		return 11
	case n.forced:
		return 13
	case s.makes(s.turn, makesThree, c):
		return 9
	}
	return onePly
}

// reduction returns how much less depth to give a move at first, in some place of the order.
func (s *Searcher) reduction(n *node, m move, place int) int {
	less := -14*count(n.beta > n.alpha+1) - 10*count(n.forced)
	if s.uses(byPlace) {
		less += core.Log(n.depth/onePly+1) * core.Log(place+1) / 44
	}
	if s.uses(byPromise) {
		less += int(n.likeliest-m.order) * 10 / orderUnit
	}
	if s.uses(byStanding) {
		less += max(-200, min(200, n.alpha-n.static)) / 11
	}
	if c := game.Cell(m.cell); n.forced && s.makes(s.turn, makesFour, c) && !s.lively(c) && s.uses(byStalling) {
		less += 28
	}
	return max(0, less)
}

// hopeless reports whether to leave out a move and those after it. Many are tried where the likely
// ones all lose.
func (s *Searcher) hopeless(n *node, place, best int) bool {
	if n.forced || best <= -decided && place < 25 {
		return false
	}
	return place >= 3+n.depth/onePly+n.depth*n.depth/(2*onePly*onePly) && s.uses(byCounting)
}

// addMerits adds to each move's promise how well its cell has done lately.
func (s *Searcher) addMerits(moves []move) {
	for i, m := range moves {
		moves[i].order += int32(s.merits[s.turn][m.cell]) / 7
	}
}

// credit rewards the last of the moves tried, at the cost of the others; by less as a merit nears
// its limit.
func (s *Searcher) credit(tried []move, depth int) {
	const limit = 1024
	amount := min(2*depth, limit/4)
	for i, m := range tried {
		merit := &s.merits[s.turn][m.cell]
		*merit += int16(amount*(2*count(i == len(tried)-1)-1) - int(*merit)*amount/limit)
	}
}
