package ultimate

import "tictactoe.example/ttt.git/engine/internal/core"

// This is a principal variation search. It takes the gambles of gambles.go, so its scores are estimates, even those
// that look like wins.

// A score is for the side to move. A win that ends with n marks on the board is won-n, wherever
// its position is met; an estimate stays below decided.
const (
	won      = 30000
	decided  = won - 100
	infinite = won + 1
)

// settled returns the score of a game that is over, or that the mover can win at once.
func (u *Core) settled(b *board) (score int, ok bool) {
	if sign, over := u.ended(b); over {
		return sign * (won - int(b.ply)), true
	}
	return won - int(b.ply) - 1, u.winsNow(b)
}

// A node is a position whose moves may have to be tried.
type node struct {
	*board
	alpha, beta, depth int
	static             int // its evaluation, corrected
	swing              int // see [swingOf]
	safe               int // see [tables.safeMoves]
}

// search returns the score if it is strictly between alpha and beta, and otherwise a bound. The
// result means nothing once the budget has run out.
func (u *Core) search(b *board, alpha, beta, depth int) int {
	if score, ok := u.settled(b); u.budget.Spend() || ok {
		return score
	}
	evaluation, safe := u.evaluate(b), u.safeMoves(b)
	static := evaluation + u.errors.correction(b)
	if depth <= 0 && safe > 1 {
		return static
	}
	n := node{board: b, alpha: alpha, beta: beta, depth: depth, static: static, swing: swingOf(b), safe: safe}
	if n.leads() {
		return (3*static + 5*beta) / 8 // a lead that was not searched is only partly believed
	}
	key, hint := b.key(), noMove
	if known, ok := u.recall(key, depth); ok {
		if known.decides(alpha, beta, depth-shallowerWillDo) {
			return int(known.score)
		}
		hint = known.best
	}
	score, best := u.searchMoves(&n, hint)
	if u.budget.Out() {
		return score
	}
	if score <= alpha { // no move was shown to be the best
		best = hint
	}
	u.remember(key, guess{int16(score), int16(depth), best, score > alpha, score < beta, 0})
	if core.Belies(score, static, alpha, beta) {
		u.errors.note(b, score-evaluation, depth)
	}
	return score
}

// searchMoves tries the table's hint before it lists the other moves, since that is often enough.
func (u *Core) searchMoves(n *node, hint move) (best int, bestMove move) {
	rest := n.depth - n.cost(hint != noMove)
	best = -infinite
	if n.allows(hint) {
		best, bestMove = u.try(n.board, hint, n.alpha, n.beta, rest), hint
		if best >= n.beta {
			u.credit(n, hint, nil)
			return best, hint
		}
	}
	foreseen := n.depth >= foreseeingDepth
	list := u.candidates(n.board, hint, &searchersTaste, foreseen)
	for place := range list {
		m, floor := pick(list, place), max(n.alpha, best)
		if m == hint {
			continue
		}
		if place > 0 && (list[place].order == fatalOrder || !foreseen && best > -decided && n.hopeless(place)) {
			break
		}
		var score int
		switch {
		case place == 0:
			score = u.try(n.board, m, floor, n.beta, rest)
		case foreseen:
			score = u.testForeseen(n, list[place], place, best, rest)
		default:
			score = u.test(n.board, m, floor, n.beta, rest, 0)
		}
		if score > best {
			best, bestMove = score, m
		}
		if best >= n.beta || u.budget.Out() {
			u.credit(n, m, list[:place])
			break
		}
	}
	u.release(list)
	return best, bestMove
}

// try scores a move.
func (u *Core) try(b *board, m move, alpha, beta, depth int) int {
	next := *b
	u.advance(&next, b, m)
	return -u.search(&next, -beta, -alpha, depth)
}

// test is [Core.try] for a move that is expected to fail. It must first beat alpha with less depth.
func (u *Core) test(b *board, m move, alpha, beta, depth, less int) int {
	next := *b
	u.advance(&next, b, m)
	score := -u.search(&next, -alpha-1, -alpha, depth-less)
	if score > alpha && less > 0 && depth > 0 {
		score = -u.search(&next, -alpha-1, -alpha, depth)
	}
	if score <= alpha || score >= beta {
		return score
	}
	return -u.search(&next, -beta, -alpha, depth)
}

// testForeseen is [Core.test] for a move whose glimpse tells how closely to look, if at all.
func (u *Core) testForeseen(n *node, c candidate, place, best, depth int) int {
	floor := max(n.alpha, best)
	short := n.shortfall(floor, int(c.glimpse))
	less := n.reduction(place, short)
	if best > -decided && beyondReach(short, depth-less) {
		return int(c.glimpse)
	}
	return u.test(n.board, c.move, floor, n.beta, depth, less)
}
