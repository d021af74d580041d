package proof

import (
	"math/bits"

	"tictactoe.example/ttt.git/engine/internal/grid"
	"tictactoe.example/ttt.git/game"
)

// A set holds cells, by their bits.
type set uint64

const maxCells = 64

func (s set) size() int  { return bits.OnesCount64(uint64(s)) }
func (s set) first() int { return bits.TrailingZeros64(uint64(s)) & (maxCells - 1) }

// rest returns s without its first cell.
func (s set) rest() set { return s & (s - 1) }

// The sides.
const (
	attacker = iota
	defender
)

// A position is what is left of a game.
type position struct {
	lines   [2][]set // by side
	threats [2]set   // by side, the cells that complete a line
	key     uint64
	// symmetries holds some maps of the position onto itself, other than the
	// identity.
	symmetries []*symmetry
}

// after makes p the position after side marks the cell in from. It reuses p's memory.
func (p *position) after(from *position, side, cell int) {
	bit := set(1) << cell
	p.lines[side] = shrunk(p.lines[side], from.lines[side], bit)
	p.lines[1-side] = without(p.lines[1-side], from.lines[1-side], bit)
	p.threats[side], p.threats[1-side] = threatsOf(p.lines[side]), from.threats[1-side]&^bit
	p.symmetries = fixing(from.symmetries, cell, p.symmetries[:0])
}

func threatsOf(lines []set) (threats set) {
	for _, line := range lines {
		if line.rest() == 0 {
			threats |= line
		}
	}
	return threats
}

// hash finds the key. It is a sum over the lines, so their order makes no difference.
func (p *position) hash(turn int) {
	p.key = uint64(turn)
	for _, lines := range p.lines {
		var sum uint64
		for _, line := range lines {
			sum += grid.Mix(uint64(line))
		}
		p.key = grid.Mix(p.key + sum + 1)
	}
}

// liveCells returns the free cells that lie on an open line.
func liveCells(b *grid.Board) []game.Cell {
	var cells []game.Cell
	for c := game.Cell(1); int(c) <= b.Rules.Cells(); c++ {
		if b.At(c) == game.None && b.Weight(c, game.X)+b.Weight(c, game.O) > 0 {
			cells = append(cells, c)
		}
	}
	return cells
}

// Fits reports whether few enough cells still matter for [Prover.Prove].
func Fits(b *grid.Board) bool { return len(liveCells(b)) <= maxCells }

// load makes p the board b with the given attacker, bit i for cells[i], and its lines in their [rowOrder].
func (p *position) load(b *grid.Board, attacking game.Mark, cells []game.Cell, order []int) {
	bit := make([]set, len(b.Through))
	for i, c := range cells {
		bit[c] = 1 << i
	}
	for side, mark := range [...]game.Mark{attacking, attacking.Other()} {
		p.lines[side] = p.lines[side][:0]
		for _, i := range order {
			if b.Missing(i, mark) == grid.Never {
				continue
			}
			var free set
			for _, c := range b.Lines[i] {
				free |= bit[c]
			}
			p.lines[side] = append(p.lines[side], free)
		}
		p.lines[side] = shrunk(p.lines[side], p.lines[side], 0)
		p.threats[side] = threatsOf(p.lines[side])
	}
	p.symmetries = symmetriesOf(b, cells, bit)
}
