package gomoku

import (
	"cmp"

	"tictactoe.example/ttt.git/engine/internal/budget"
	"tictactoe.example/ttt.git/engine/internal/core"
	"tictactoe.example/ttt.git/engine/internal/network"
	"tictactoe.example/ttt.git/engine/internal/table"
	"tictactoe.example/ttt.git/game"
)

// A Searcher searches positions of one game, and remembers what it learns.
type Searcher struct {
	*board
	table  *table.Table[slot]
	budget *budget.Budget
	salt   uint64
	moves  []move // a stack, shared by the nodes on the current path

	judge          *judge
	sums           []network.Sums // see summing
	added, removed []network.Feature
	experience     [2]experience // by side
	off            gamble        // those not to take, which only tests set
}

// New returns a searcher whose table takes at most a part of the memory.
func New(rules game.Rules, memory *table.Memory, part float64) *Searcher {
	return &Searcher{board: newBoard(rules), judge: trained(), table: table.Of[slot](memory, part, rules.Cells())}
}

const maxDepth = 60

// scale is as for [core.Share].
const scale = 72

// Best returns the strongest of the allowed moves that it finds within the budget. The salt varies
// the choice among moves that are nearly equal.
func (s *Searcher) Best(p game.Position, allowed []game.Cell, salt uint64, b *budget.Budget) core.Guess {
	s.load(p)
	c, score := s.best(allowed, salt, b)
	return core.Guess{Line: s.line(c), Share: core.Share(score, scale)}
}

// line returns a move and the play that the table expects after it.
func (s *Searcher) line(c game.Cell) (cells []game.Cell) {
	for s.free.has(c) && len(cells) < maxDepth {
		cells = append(cells, c)
		if s.makes(s.turn, makesFive, c) {
			break
		}
		s.play(c)
		c = cmp.Or(s.first(s.turn, makesFive), s.first(1-s.turn, makesFive), s.first(s.turn, makesDouble))
		if entry, ok := s.table.Get(s.key); c == 0 && ok {
			c = game.Cell(entry.best)
		}
	}
	return cells // the next load takes the moves back
}

// best searches the position on the board.
func (s *Searcher) best(allowed []game.Cell, salt uint64, b *budget.Budget) (c game.Cell, score int) {
	s.budget = b
	s.salt = salt
	moves := s.rootMoves(allowed)
	score = cmp.Or(s.settled(0), s.estimate())
	for depth := 1; depth <= maxDepth && (score < decided || depth == 1 && score < won-1) && !b.Out(); depth++ {
		score = s.deepen(moves, score, depth*onePly)
	}
	return moves[0], score
}

// deepen returns the score at a depth, or the last one if the budget runs out first.
func (s *Searcher) deepen(moves []game.Cell, last, depth int) int {
	const margin = 46
	alpha, beta := -infinite, infinite
	if depth >= 4*onePly && last > -decided && s.uses(byAspiring) {
		alpha, beta = last-margin, last+margin
	}
	for {
		switch found := s.searchRoot(moves, alpha, beta, depth); {
		case found >= beta:
			alpha, beta, last = beta-1, infinite, found
		case found > alpha:
			return found
		default:
			alpha, beta = -infinite, infinite
		}
		if s.budget.Out() {
			return last
		}
	}
}

func (s *Searcher) rootMoves(allowed []game.Cell) (moves []game.Cell) {
	cells, _ := s.candidates()
	switch s.settled(0) {
	case won - 1:
		return []game.Cell{s.first(s.turn, makesFive)}
	case won - 3:
		cells = s.cells(s.turn, makesDouble)
	}
	var chosen cellSet
	for _, c := range allowed {
		chosen.add(c)
	}
	cells.intersect(&chosen)
	if cells.empty() {
		cells = chosen
	}
	list := s.list(&cells, &noMerits)
	defer s.release(list)
	for i := range list {
		moves = append(moves, pick(list, i))
	}
	return moves
}

// searchRoot brings the best move to the front, and returns its score, or else a bound.
func (s *Searcher) searchRoot(moves []game.Cell, alpha, beta, depth int) int {
	best := alpha
	for i, c := range moves {
		score := best + 1
		if less := core.Log(depth/onePly+1)*core.Log(i+1)/31 - 14; less > 0 && best > -decided {
			score = s.try(c, best, best+1, depth-onePly-less, 0)
		}
		if i > 0 && score > best {
			score = s.try(c, best, best+1, depth-onePly, 0)
		}
		if score > best {
			score = s.try(c, best, beta, depth-onePly, 0)
		}
		if s.budget.Out() {
			break
		}
		if score > best {
			best = score
			copy(moves[1:i+1], moves[:i])
			moves[0] = c
		}
		if best >= beta {
			break
		}
	}
	return best
}
