package grid

import (
	"slices"

	"tictactoe.example/ttt.git/game"
)

// Never is what [Board.Need] returns when a side has no open line.
const Never = game.MaxSide * game.MaxSide

// A Board is a position that changes in place, with no check on its moves. A
// line is open to a side while the other has no mark in it.
type Board struct {
	*Grid
	marks []game.Mark
	ply   int
	held  [][game.O + 1]uint8                 // by line and mark: marks in the line
	open  [game.O + 1][game.MaxSide + 1]int16 // by mark and marks held: open lines
	keys  [8]uint64                           // by symmetry
}

// Board returns p, which must have the rules of g, as a board.
func (g *Grid) Board(p game.Position) *Board {
	b := &Board{Grid: g, marks: make([]game.Mark, len(g.Through)), held: make([][game.O + 1]uint8, len(g.Lines))}
	b.open[game.X][0], b.open[game.O][0] = int16(len(g.Lines)), int16(len(g.Lines))
	for c := range game.Cell(len(b.marks)) {
		if m := p.At(c); m != game.None {
			b.put(c, m)
		}
	}
	return b
}

// At returns the mark on c.
func (b *Board) At(c game.Cell) game.Mark { return b.marks[c] }

// Ply returns the number of marks.
func (b *Board) Ply() int { return b.ply }

// Turn returns who is to move.
func (b *Board) Turn() game.Mark { return game.X + game.Mark(b.ply%2) }

// Key returns a hash of the marks that is the same for symmetric boards.
func (b *Board) Key() uint64 { return slices.Min(b.keys[:len(b.Symmetries)]) }

// Place marks the free cell c for the side to move.
func (b *Board) Place(c game.Cell) { b.put(c, b.Turn()) }

// Lift takes the mark off c.
func (b *Board) Lift(c game.Cell) {
	m := b.marks[c]
	b.marks[c] = game.None
	b.ply--
	for _, line := range b.Through[c] {
		b.held[line][m]--
		b.tally(line, m, -1)
	}
	b.rekey(c, m)
}

func (b *Board) put(c game.Cell, m game.Mark) {
	b.marks[c] = m
	b.ply++
	for _, line := range b.Through[c] {
		b.tally(line, m, 1)
		b.held[line][m]++
	}
	b.rekey(c, m)
}

// tally counts (or with a sign of -1, uncounts) one more mark m in a line.
func (b *Board) tally(line int, m game.Mark, sign int16) {
	own, other := b.held[line][m], b.held[line][m.Other()]
	if other == 0 {
		b.open[m][own] -= sign
		b.open[m][own+1] += sign
	}
	if own == 0 {
		b.open[m.Other()][other] -= sign
	}
}

func (b *Board) rekey(c game.Cell, m game.Mark) {
	for s, image := range b.Symmetries {
		b.keys[s] ^= Key(image[c], m)
	}
}

// Missing returns how many marks m lacks in a line, or [Never] if it is blocked.
func (b *Board) Missing(line int, m game.Mark) int {
	if b.held[line][m.Other()] > 0 {
		return Never
	}
	return b.Rules.Line() - int(b.held[line][m])
}

// Need returns the fewest marks that m lacks in any line, or [Never].
func (b *Board) Need(m game.Mark) int {
	for held := b.Rules.Line(); held >= 0; held-- {
		if b.open[m][held] > 0 {
			return b.Rules.Line() - held
		}
	}
	return Never
}

// Completes reports whether m would make a line on the free cell c.
func (b *Board) Completes(c game.Cell, m game.Mark) bool {
	return slices.ContainsFunc(b.Through[c], func(line int) bool { return b.Missing(line, m) == 1 })
}

// Threats returns the cells on which m would make a line.
func (b *Board) Threats(m game.Mark) []game.Cell {
	if b.Need(m) != 1 {
		return nil
	}
	var cells []game.Cell
	for c := game.Cell(1); int(c) < len(b.marks); c++ {
		if b.marks[c] == game.None && b.Completes(c, m) {
			cells = append(cells, c)
		}
	}
	return cells
}

// Weight returns how much the cell c matters to m: the sum over m's open lines
// through it, with a line counting four times as much for each mark in it.
func (b *Board) Weight(c game.Cell, m game.Mark) int64 {
	var sum int64
	for _, line := range b.Through[c] {
		if held := b.held[line]; held[m.Other()] == 0 {
			sum += 1 << (2 * held[m])
		}
	}
	return sum
}
