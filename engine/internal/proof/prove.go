package proof

import (
	"tictactoe.example/ttt.git/engine/internal/budget"
	"tictactoe.example/ttt.git/engine/internal/grid"
	"tictactoe.example/ttt.git/game"
)

// A Prover proves positions, and remembers what it learns.
type Prover struct {
	table    table
	pairer   pairer
	budget   *budget.Budget
	reducing bool // whether this pass uses reduce
	path     [maxCells + 1]node
}

// A node is a position on the path from the root.
type node struct {
	position
	survey
	move int // the last one tried
}

// New returns a prover whose table takes at most memory bytes.
func New(rules game.Rules, memory int) *Prover {
	return &Prover{table: newTable(budget.Table[slot](memory, rules.Cells()))}
}

// Prove reports whether attacking can force a win on a board that [Fits] and
// whose game is not over. If the side to move gets its way, best is a move that
// does so, or 0 if any will. ok is false if the budget ran out.
func (pr *Prover) Prove(b *grid.Board, attacking game.Mark, spend *budget.Budget) (wins bool, best game.Cell, ok bool) {
	pr.budget = spend
	cells := liveCells(b)
	turn := attacker
	if b.Turn() != attacking {
		turn = defender
	}
	root := &pr.path[0]
	root.load(b, attacking, cells)
	root.index(turn)
	var v verdict
	for _, pr.reducing = range []bool{true, false} { // see reduce.go
		root.move = -1
		if v = pr.decide(0, turn); !v.wins {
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
		return verdict{turn == attacker, guard(1<<n.move, n.lines[attacker], 1)}
	case n.threats[1-turn].rest() != 0:
		return verdict{turn == defender, guard(n.threats[1-turn], n.lines[attacker], 2)}
	}
	v, known := pr.table.get(n.key, pr.reducing)
	if known && depth > 0 { // the root needs its move
		return v
	}
	if turn == attacker {
		v = pr.attack(depth)
	} else {
		v = pr.defend(depth)
	}
	if !pr.budget.Out() {
		pr.table.put(n.key, v, pr.reducing)
	}
	return v
}

func (pr *Prover) try(depth, turn, move int) verdict {
	n, next := &pr.path[depth], &pr.path[depth+1]
	n.move = move
	next.after(&n.position, turn, move)
	var reduced set
	if pr.reducing && turn == defender {
		reduced = next.reduce()
	}
	next.index(1 - turn)
	v := pr.decide(depth+1, 1-turn)
	return verdict{v.wins, v.zone | reduced}
}

func (pr *Prover) attack(depth int) verdict {
	n := &pr.path[depth]
	if zone, ok := pr.pairer.find(n.lines[attacker]); ok {
		return verdict{zone: zone}
	}
	if forced := n.threats[defender]; forced != 0 {
		v := pr.try(depth, attacker, forced.first())
		return verdict{v.wins, guard(v.zone|forced, n.lines[attacker], 2)}
	}
	n.take(&n.position)
	if n.tooLight() {
		return verdict{zone: n.live}
	}
	var zone set
	left, worthTrying := n.live, n.undominated()
	for left&worthTrying != 0 {
		v := pr.try(depth, attacker, n.best(left&worthTrying, attacker))
		if v.wins || pr.budget.Out() {
			return v
		}
		zone, left = zone|v.zone, left&v.zone
		for _, s := range n.symmetries {
			zone, left = zone|s.of(v.zone), left&s.of(v.zone)
		}
	}
	return verdict{zone: zone | n.dominators(left)}
}

func (pr *Prover) defend(depth int) verdict {
	n := &pr.path[depth]
	if forced := n.threats[attacker]; forced != 0 {
		v := pr.try(depth, defender, forced.first())
		return verdict{v.wins, v.zone | forced}
	}
	n.take(&n.position)
	for left := n.undominated(); left != 0; {
		move := n.best(left, defender)
		if v := pr.try(depth, defender, move); !v.wins {
			return verdict{zone: v.zone | 1<<move}
		}
		left &^= 1 << move
		for _, s := range n.symmetries {
			left &^= s[move]
		}
	}
	return verdict{wins: true}
}
