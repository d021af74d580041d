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
	bySpending                    // nor one whose depth is more than used up
	byErrors                      // the evaluation errs alike after the same move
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
	margin := 14 + 88*s.mood() + 56*n.depth/onePly
	return n.static-margin >= n.beta && s.uses(byLead)
}

// cost returns the depth that a move takes.
func (s *Searcher) cost(n *node, c game.Cell) int {
	if (n.forced || s.makes(s.turn, makesFour|makesThree, c)) && s.uses(byThreats) {
		return 11
	}
	return onePly
}

// reduction returns how much less depth to give a move at first, in some place of the order.
func (s *Searcher) reduction(n *node, m move, place int) int {
	c := m.cell()
	less := -2 - 13*count(n.beta > n.alpha+1)
	if s.uses(byPlace) {
		less += core.Log(n.depth/onePly+1) * core.Log(place+1) / 31
	}
	if s.uses(byPromise) {
		less += int(n.likeliest-m.order()) * 14 / orderUnit
	}
	if s.uses(byStanding) {
		less += n.shortfall() / 8
	}
	if n.forced && s.makes(s.turn, makesFour, c) && !s.lively(c) && s.uses(byStalling) {
		less += 43
	}
	if s.uses(byMerit) {
		less -= int(s.experience[s.turn].merits[c]) / 80
	}
	return max(0, less)
}

// shortfall returns how far below the window a position looks, up to a limit either way.
func (n *node) shortfall() int { return core.Clamp(n.alpha-n.static, 200) }

// hopeless reports whether to leave out a move and those after it. Many are tried where the likely
// ones all lose.
func (s *Searcher) hopeless(n *node, place, best int) bool {
	if n.forced || best <= -decided && place < 27 {
		return false
	}
	sixteenths := 27 + 18*n.depth/onePly + 8*n.depth*n.depth/(onePly*onePly) - n.shortfall()*10/64
	return 16*place >= sixteenths && s.uses(byCounting)
}

// spent reports whether to leave out a move that would get so little depth.
func (s *Searcher) spent(depth, best int) bool {
	return depth <= -28 && best > -decided && s.uses(bySpending)
}
