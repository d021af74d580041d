package ultimate

import "tictactoe.example/ttt.git/engine/internal/core"

// These are the ways in which the search spends its nodes unevenly. None is sound. The numbers were fitted together, by
// nudging them all at random between the two sides of a match.

const (
	// onePly is the unit of depth.
	onePly = 16
	// shallowerWillDo is the depth that a remembered search may lack.
	shallowerWillDo = 12
	// foreseeingDepth is the least at which a glimpse of every move pays for its time.
	foreseeingDepth = 117
	// hintBonus is the depth that the table's hint gets beyond the other moves.
	hintBonus = 7
	// leastCost is the least depth that any move takes.
	leastCost = 3
)

// swingOf returns how far scores move from ply to ply, in 64ths. They hardly do until the boards fill up.
func swingOf(b *board) int { return max(12, min(116, 21+14*(int(b.ply)-30)/4)) }

// shortfall returns how far a score is below another, as if the swing were 64.
func (n *node) shortfall(wanted, score int) int { return (wanted - score) * 64 / n.swing }

// leads reports whether a position is so far above the window that its moves need no trying.
func (n *node) leads() bool {
	if n.beta != n.alpha+1 || max(n.beta, -n.beta) >= decided || n.safe == 0 {
		return false
	}
	margin := 15 + 27*max(0, n.depth)/onePly
	return n.static-margin*n.swing/64 >= n.beta
}

// mayTakeABoard reports whether a search that is just out of depth should go on, since a small board can be won.
func mayTakeABoard(b *board, depth int) bool { return depth > -onePly && b.active&b.hot[b.turn()] != 0 }

// cost returns the depth that a move takes: less, the fewer there are. A deep position with no hint in the table cannot
// have mattered much, and takes more.
func (n *node) cost(hinted bool) int {
	cost := onePly
	switch free := n.active&(n.active-1) != 0; {
	case n.safe == 1:
		cost = 9
	case !free:
		cost += 4 * (core.Log(n.safe) - 27) / 16
	}
	if !hinted && n.depth >= 4*onePly {
		cost += 14
	}
	return max(leastCost, cost)
}

// hopeless reports whether to leave out the move in some place of the order, and those after it.
func (n *node) hopeless(place int) bool {
	quarters := 14 + n.depth/2 - min(200, n.shortfall(n.alpha, n.static))*15/64
	return 4*place >= quarters
}

// futile reports whether a move that gains as expected would still be too far below a score, for a search of some depth.
func (n *node) futile(wanted int, c candidate, depth int) bool {
	return n.shortfall(wanted, n.static+int(c.glimpse)) > 61+49*max(0, depth)/onePly
}

// reduction returns how much less depth to give a move in some place of the order, whose glimpse falls that far short.
func (n *node) reduction(place, short int) int {
	byPlace := core.Log(n.depth/onePly) * core.Log(place+1) / 26
	byGlimpse := max(-100, min(200, short)) * 14 / 64
	return max(0, 2+byPlace+byGlimpse)
}

// beyondReach reports whether a move falls too far short for a search of some depth to mend.
func beyondReach(short, depth int) bool { return short > 27+31*max(0, depth)/onePly }

// rootReduction is [node.reduction] at the root, with the depth in plies.
func rootReduction(plies, place int) int { return 1 + core.Log(plies)*core.Log(place+1)/107 }
