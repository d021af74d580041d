package proof

import (
	"slices"

	"tictactoe.example/ttt.git/engine/internal/budget"
	"tictactoe.example/ttt.git/engine/internal/grid"
	"tictactoe.example/ttt.git/engine/internal/table"
	"tictactoe.example/ttt.git/game"
)

// A Prover proves positions, and remembers what it learns.
type Prover struct {
	verdicts *verdicts
	order    []int // of the grid's lines
	pairer   pairer
	budget   *budget.Budget
	reducing bool      // whether reduce is in use at this point of the search
	off      technique // those not to use, which only tests set
	path     [maxCells + 1]node
}

// A technique is a way to prune, with a file of its own. A test switches each off in turn, to hold
// it to a prover that does without.
type technique uint8

const (
	byDominance technique = 1 << iota
	byForks
	byPairing
	byPotential
	byReducing
	bySymmetry
	byZones
)

func (pr *Prover) uses(t technique) bool { return pr.off&t == 0 }

// A node is a position on the path from the root.
type node struct {
	position
	survey
	killer set // the attacker's move that beat the defender's last try, and may beat the next
	move   int // the last one tried
}

// New returns a prover for the boards of a grid, whose table takes at most a part of the memory.
func New(g *grid.Grid, memory *table.Memory, part float64) *Prover {
	slots := table.NewSlots(memory, part, g.Rules.Cells())
	return &Prover{verdicts: table.Shared(memory, newVerdicts(slots)), order: rowOrder(g.Lines)}
}

// Prove reports whether attacking can force a win on a board that [Fits] and
// whose game is not over. If the side to move gets its way, best is a move that
// does so, or 0 if any will. ok is false if the budget ran out.
func (pr *Prover) Prove(b *grid.Board, attacking game.Mark, spend *budget.Budget) (wins bool, best game.Cell, ok bool) {
	pr.budget = spend
	cells := liveCells(b) // the nearest to the middle are tried first among equals
	slices.SortStableFunc(cells, func(x, y game.Cell) int { return b.OffCentre[x] - b.OffCentre[y] })
	turn := attacker
	if b.Turn() != attacking {
		turn = defender
	}
	root := &pr.path[0]
	root.load(b, attacking, cells, pr.order)
	if !pr.uses(bySymmetry) {
		root.symmetries = nil
	}
	var v verdict
	for _, reducing := range []bool{pr.uses(byReducing), false} { // see reduce.go
		pr.reducing = reducing
		root.move = -1
		v = pr.decide(0, turn)
		if !v.wins || !v.weak {
			break
		}
	}
	if root.move >= 0 {
		best = cells[root.move]
	}
	return v.wins, best, !spend.Out()
}

// decide returns the verdict on the node at a depth. It means nothing once the
// budget has run out.
func (pr *Prover) decide(depth, turn int) verdict {
	n := &pr.path[depth]
	switch {
	case pr.budget.Spend(), len(n.lines[attacker]) == 0:
		return verdict{}
	case n.threats[turn] != 0:
		n.move = n.threats[turn].first()
		return verdict{wins: turn == attacker, zone: guard(1<<n.move, n.lines[attacker], 1)}
	case n.threats[1-turn].rest() != 0:
		return verdict{wins: turn == defender, zone: guard(n.threats[1-turn], n.lines[attacker], 2)}
	}
	if forced := n.threats[1-turn]; forced != 0 {
		return pr.block(depth, turn, forced)
	}
	forks, defences := set(0), ^set(0)
	if pr.uses(byForks) {
		forks, defences = n.forks()
	}
	switch {
	case forks != 0 && turn == attacker:
		n.move = forks.first()
		return verdict{wins: true}
	case defences == 0:
		return verdict{wins: true}
	case turn == attacker && pr.reducing && depth > 0:
		reduced := n.reduce()
		v := pr.search(depth, turn, defences)
		return verdict{v.wins, v.zone | reduced, v.weak || reduced != 0}
	}
	return pr.search(depth, turn, defences)
}

// search is decide for a node that no threat settles. Only these are worth a slot.
func (pr *Prover) search(depth, turn int, defences set) verdict {
	n, began := &pr.path[depth], pr.budget.Nodes()
	n.hash(turn)
	v, known := pr.verdicts.get(n.key, pr.reducing)
	if known && depth > 0 { // the root needs its move
		return v
	}
	if turn == attacker {
		v = pr.attack(depth)
	} else {
		v = pr.defend(depth, defences)
	}
	if !pr.budget.Out() {
		pr.verdicts.put(n.key, v, pr.budget.Nodes()-began, pr.budget)
	}
	return v
}

func (pr *Prover) try(depth, turn, move int) verdict {
	n, next := &pr.path[depth], &pr.path[depth+1]
	if turn == attacker && !pr.reducing && pr.uses(byReducing) { // see reduce.go
		pr.reducing = true
		v := pr.try(depth, turn, move)
		pr.reducing = false
		if !v.wins || !v.weak {
			return v
		}
	}
	n.move = move
	next.after(&n.position, turn, move)
	return pr.decide(depth+1, 1-turn)
}

// block plays the one move that does not lose at once.
func (pr *Prover) block(depth, turn int, forced set) verdict {
	v := pr.try(depth, turn, forced.first())
	v.zone |= forced
	if turn == attacker && !v.wins {
		v.zone = guard(v.zone, pr.path[depth].lines[attacker], 2)
	}
	return v
}

func (pr *Prover) attack(depth int) verdict {
	n := &pr.path[depth]
	if zone, ok := pr.pairer.find(n.lines[attacker]); ok && pr.uses(byPairing) {
		return verdict{zone: zone}
	}
	n.take(&n.position, attacker)
	if n.tooLight() && pr.uses(byPotential) {
		return verdict{zone: n.live}
	}
	var zone set
	left, worthTrying := n.live, pr.worthTrying(n)
	for first := true; left&worthTrying != 0; first = false {
		v := pr.next(depth, attacker, left&worthTrying, first)
		move := n.move
		if v.wins || pr.budget.Out() {
			n.killer = 1 << move
			return v
		}
		if !pr.uses(byZones) {
			v.zone = n.live &^ (1 << move)
		}
		zone |= v.zone
		left &= v.zone
		for _, s := range n.symmetries {
			image := s.of(v.zone)
			zone |= image
			left &= image
		}
	}
	return verdict{zone: zone | n.dominators(left)}
}

func (pr *Prover) defend(depth int, defences set) verdict {
	n := &pr.path[depth]
	n.take(&n.position, defender)
	pr.path[depth+1].killer = 0
	weak := false
	left := pr.worthTrying(n) & defences
	for first := true; left != 0; first = false {
		v := pr.next(depth, defender, left, first)
		move := n.move
		if !v.wins {
			return verdict{zone: v.zone | 1<<move}
		}
		left &^= 1 << move
		weak = weak || v.weak
		for _, s := range n.symmetries {
			left &^= s[move]
		}
	}
	return verdict{wins: true, weak: weak}
}

func (pr *Prover) worthTrying(n *node) set {
	if pr.uses(byDominance) {
		return n.undominated()
	}
	return n.live
}

// choose returns the move to try next.
func (n *node) choose(moves set, turn int) int {
	if killer := n.killer & moves; killer != 0 && turn == attacker {
		return killer.first()
	}
	return n.best(moves)
}
