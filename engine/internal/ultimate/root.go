package ultimate

import "slices"

// A rootMove is a move with a bonus that is added to its score, for the sake of variety.
type rootMove struct {
	move
	bonus int
}

// deepen searches ever deeper, brings the best of the moves to the front, and returns its score.
func (u *Core) deepen(b *board, moves []rootMove) int {
	u.look(b)
	clear(u.errors[:]) // those of another stage of the game would drown the small differences of an opening
	var glimpses [256]int
	for _, m := range moves {
		glimpses[m.move] = u.glimpse(b, m.move)
	}
	slices.SortStableFunc(moves, func(x, y rootMove) int { return glimpses[y.move] - glimpses[x.move] })
	score := glimpses[moves[0].move]
	for plies := 2; plies <= 2*b.open()+2 && max(score, -score) < decided && !u.budget.Out(); plies++ {
		score = u.searchRoot(b, moves, plies, score)
	}
	return score
}

// searchRoot brings the best move to the front and returns its score, or the last one if the budget runs out first.
func (u *Core) searchRoot(b *board, moves []rootMove, plies, last int) (score int) {
	rest := (plies - 1) * onePly
	score = last
	best := -infinite
	for place, m := range moves {
		if place > 0 && max(best, -best) >= decided {
			m.bonus = 0 // only the quickest win will do, or the slowest loss
		}
		var found int
		if place == 0 {
			found = u.tryNear(b, m.move, last, rest)
		} else {
			found = u.test(b, m.move, best-m.bonus, infinite, rest, rootReduction(plies, place))
		}
		if u.budget.Out() {
			break
		}
		if max(found, -found) >= decided {
			m.bonus = 0
		}
		if found+m.bonus > best {
			best, score = found+m.bonus, found
			copy(moves[1:place+1], moves[:place])
			moves[0] = m
		}
	}
	return score
}

// tryNear scores a move, which is quicker if its score is near the one expected.
func (u *Core) tryNear(b *board, m move, expected, depth int) int {
	const margin = 38
	if depth >= 4*onePly {
		low, high := expected-margin, expected+margin
		if score := u.try(b, m, low, high, depth); low < score && score < high {
			return score
		}
	}
	return u.try(b, m, -infinite, infinite, depth)
}
