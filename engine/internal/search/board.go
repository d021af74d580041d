package search

import (
	"math/bits"

	"tictactoe.example/ttt.git/engine/internal/grid"
	"tictactoe.example/ttt.git/game"
)

// A board keeps the pattern of every free cell up to date, for both sides. A
// move changes only the cells within a line's length of it, in four directions.
// Sides are 0 for X and 1 for O.
type board struct {
	rules  game.Rules
	reach  uint // a line's length, less one
	shapes shapeMemo
	worths *worthTable
	places [maxCells][4]place
	around [maxCells]cellSet // the cells worth a look once this one is marked
	inLine [maxCells]cellSet // the cells that share a line with this one
	steps  [4]game.Cell      // by direction, from one cell to the next

	// rays holds each row, column and diagonal as bits, by side. Cell i of a ray
	// is bit i+reach, and the bits beyond its ends are set for both sides.
	rays     [6 * game.MaxSide][2]uint64
	patterns [maxCells][2]pattern
	summary
	history []summary
	changes []change
}

// A place is where a cell lies along one direction.
type place struct{ ray, index uint8 }

// A summary is the part of a board that is restored by copying.
type summary struct {
	key        uint64
	turn       int
	last       game.Cell
	changed    int // the length of board.changes
	free, near cellSet
	threats    [2][threatKinds]cellSet // by side and kind, the cells that make one
	mover      [2]int32                // by side, the sum of worth.mover
	waiter     [2]int32
}

// A change is a cell's patterns before a move altered them.
type change struct {
	cell int32
	was  [2]pattern
}

var directions = [4]struct{ column, row int }{{1, 0}, {0, 1}, {1, 1}, {-1, 1}}

// newBoard returns the empty board.
func newBoard(rules game.Rules) *board {
	b := &board{rules: rules, reach: uint(rules.Line() - 1), shapes: newShapeMemo(rules.Line()), worths: worths()}
	rays := 0
	for d, step := range directions {
		b.steps[d] = game.Cell(step.row*rules.Width() + step.column)
		for c := game.Cell(1); int(c) <= rules.Cells(); c++ {
			column, row := rules.Locate(c)
			at := place{ray: uint8(rays)}
			if before := rules.CellAt(column-step.column, row-step.row); before != 0 {
				at = place{b.places[before][d].ray, b.places[before][d].index + 1}
			} else {
				b.rays[rays] = [2]uint64{1<<64 - 1, 1<<64 - 1}
				rays++
			}
			b.places[c][d] = at
			for side := range 2 {
				b.rays[at.ray][side] &^= 1 << (uint(at.index) + b.reach)
			}
			for i := -3; i <= 3; i++ {
				b.around[c].add(rules.CellAt(column+i*step.column, row+i*step.row))
			}
			for i := -int(b.reach); i <= int(b.reach); i++ {
				b.inLine[c].add(rules.CellAt(column+i*step.column, row+i*step.row))
			}
			for i := range 25 {
				b.around[c].add(rules.CellAt(column+i%5-2, row+i/5-2))
			}
		}
	}
	for c := game.Cell(1); int(c) <= rules.Cells(); c++ {
		b.free.add(c)
		for d, at := range b.places[c] {
			b.reshape(c, d, b.shapesAt(&b.rays[at.ray], uint(at.index)))
		}
	}
	return b
}

// load makes the board show p.
func (b *board) load(p game.Position) {
	for len(b.history) > 0 {
		b.undo()
	}
	for c := game.Cell(1); int(c) <= b.rules.Cells(); c++ {
		if m := p.At(c); m != game.None {
			b.put(c, int(m-game.X))
		}
	}
	b.turn = p.Ply() % 2
}

// play marks the free cell c for the side to move.
func (b *board) play(c game.Cell) { b.put(c, b.turn) }

func (b *board) put(c game.Cell, side int) {
	b.changed = len(b.changes)
	b.history = append(b.history, b.summary)
	b.key ^= grid.Key(c, game.X+game.Mark(side))
	b.turn, b.last = 1-side, c
	b.free.flip(c)
	b.near.unite(&b.around[c])
	b.repattern(c, [2]pattern{})
	for d, at := range &b.places[c] {
		ray, index := &b.rays[at.ray], uint(at.index)
		ray[side] |= 1 << ((index + b.reach) & 63)
		// Bit i of free is the cell i-reach steps from c.
		free := ^(ray[0] | ray[1]) >> (index & 63) & (1<<(b.shapes.span&63) - 1)
		for ; free != 0; free &= free - 1 {
			offset := bits.TrailingZeros64(free) - int(b.reach)
			b.reshape(c+game.Cell(offset)*b.steps[d], d, b.shapesAt(ray, uint(int(index)+offset)))
		}
	}
}

// undo takes back the last move.
func (b *board) undo() {
	for _, at := range &b.places[b.last] {
		ray, bit := &b.rays[at.ray], uint64(1)<<((uint(at.index)+b.reach)&63)
		ray[0], ray[1] = ray[0]&^bit, ray[1]&^bit
	}
	b.summary = b.history[len(b.history)-1]
	b.history = b.history[:len(b.history)-1]
	for _, ch := range b.changes[b.changed:] { // a move changes no cell twice
		b.patterns[ch.cell] = ch.was
	}
	b.changes = b.changes[:b.changed]
}

// pass gives the move to the other side, until unpass.
func (b *board) pass() {
	b.history = append(b.history, b.summary)
	b.key, b.turn, b.last = b.key^grid.Key(0, game.X), 1-b.turn, 0
}

func (b *board) unpass() {
	b.summary = b.history[len(b.history)-1]
	b.history = b.history[:len(b.history)-1]
}

func (b *board) shapesAt(ray *[2]uint64, index uint) uint16 {
	mask := uint64(1)<<(b.shapes.span&63) - 1
	return b.shapes.at(ray[0]>>(index&63)&mask, ray[1]>>(index&63)&mask)
}

// reshape gives c new shapes, as [shapeMemo.at] packs them, along a direction.
func (b *board) reshape(c game.Cell, direction int, shapes uint16) {
	was, shift := b.patterns[c], uint(4*direction)&15
	now := [2]pattern{
		was[0]&^(15<<shift) | pattern(shapes&15)<<shift,
		was[1]&^(15<<shift) | pattern(shapes>>4&15)<<shift,
	}
	if now != was {
		b.repattern(c, now)
	}
}

func (b *board) repattern(c game.Cell, now [2]pattern) {
	was := b.patterns[c]
	b.changes = append(b.changes, change{int32(c), was})
	b.patterns[c] = now
	for side := range 2 {
		before, after := &b.worths[was[side]], &b.worths[now[side]]
		b.mover[side] += int32(after.mover) - int32(before.mover)
		b.waiter[side] += int32(after.waiter) - int32(before.waiter)
		for kinds := before.threats ^ after.threats; kinds != 0; kinds &= kinds - 1 {
			b.threats[side][bits.TrailingZeros8(kinds)].flip(c)
		}
	}
}

// evaluate estimates the position for the side to move.
func (b *board) evaluate() int { return int(b.mover[b.turn]-b.waiter[1-b.turn]) / fine }
