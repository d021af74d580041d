package ultimate

import "tictactoe.example/ttt.git/engine/internal/core"

// These are the ways in which the search spends its nodes unevenly. None is sound. The numbers were fitted together, by
// nudging them all at random between the two sides of a match.

const (
	// onePly is the unit of depth.
	onePly = 16
	// shallowerWillDo is the depth that a remembered search may lack.
	shallowerWillDo = 13
	// foreseeingDepth is the least at which a glimpse of every move pays for its time.
	foreseeingDepth = 6 * onePly
)

// swingOf returns how far scores move from ply to ply, in 64ths. They hardly do until the boards fill up.
func swingOf(b *board) int { return max(12, min(143, 16+13*(int(b.ply)-30)/4)) }

// shortfall returns how far a score is below another, as if the swing were 64.
func (n *node) shortfall(wanted, score int) int { return (wanted - score) * 64 / n.swing }

// leads reports whether a position is so far above the window that its moves need no trying.
func (n *node) leads() bool {
	if n.beta != n.alpha+1 || max(n.beta, -n.beta) >= decided || n.safe == 0 {
		return false
	}
	margin := 18 + 27*max(0, n.depth)/onePly
	return n.static-margin*n.swing/64 >= n.beta
}

// cost returns the depth that a move takes. An only move takes less. A deep position with no hint in the table cannot
// have mattered much, and takes more.
func (n *node) cost(hinted bool) int {
	cost := onePly
	if n.safe == 1 {
		cost = 10
	}
	if !hinted && n.depth >= 4*onePly {
		cost += 14
	}
	return cost
}

// hopeless reports whether to leave out the move in some place of the order, and those after it.
func (n *node) hopeless(place int) bool {
	quarters := 14 + n.depth/2 - min(200, n.shortfall(n.alpha, n.static))*17/64
	return 4*place >= quarters
}

// reduction returns how much less depth to give a move in some place of the order, whose glimpse falls that far short.
func (n *node) reduction(place, short int) int {
	byPlace := core.Log(n.depth/onePly) * core.Log(place+1) / 20
	byGlimpse := max(-100, min(200, short)) * 17 / 64
	return max(0, 2+byPlace+byGlimpse)
}

// beyondReach reports whether a move falls too far short for a search of some depth to mend.
func beyondReach(short, depth int) bool { return short > 33+29*max(0, depth)/onePly }

// rootReduction is [node.reduction] at the root, with the depth in plies.
func rootReduction(plies, place int) int { return 1 + core.Log(plies)*core.Log(place+1)/107 }
