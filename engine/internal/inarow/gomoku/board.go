package gomoku

import (
	"math/bits"
	"slices"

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
	*catalogue
	spots  [cellRoom]int16 // see spotRow
	places [maxCells][4]place
	around [maxCells]cellSet // the cells worth a look once this one is marked
	inLine [maxCells]cellSet // the cells that share a line with this one
	steps  [4]game.Cell      // by direction, from one cell to the next

	// rays holds each row, column and diagonal as bits, by side. Cell i of a ray
	// is bit i+reach, and the bits beyond its ends are set for both sides.
	rays [6 * game.MaxSide][2]uint64
	cellStates
	summary
	history []summary
	changes []change // since the board had no cells at all
	start   start
}

// cellStates are what a move on each cell would make. A marked cell has zeros.
type cellStates struct {
	outlooks [cellRoom]outlook
	threats  threatMap
}

// An outlook holds X's pattern and O's, and their kinds.
type outlook struct {
	patterns uint32
	kinds    [2]kind
}

func (o outlook) pattern(side int) pattern { return pattern(o.patterns >> (16 * side & 31)) }

// A start is the empty board.
type start struct {
	summary summary
	rays    [6 * game.MaxSide][2]uint64
	cells   cellStates
	changes int
}

// A place is where a cell lies along one direction.
type place struct{ ray, index uint8 }

// A summary is the part of a board that is restored by copying.
type summary struct {
	key          uint64
	turn         int
	last, former game.Cell // the last two moves, or 0
	changed      int       // the length of board.changes before the last move
	free, near   cellSet
	present      threat // all that are on the board
	summed       summing
}

// A change is what a move did to a cell.
type change struct {
	was     outlook
	kinds   [2]kind // the new ones
	cell    uint16
	threats threat // the old ones
}

var directions = [4]struct{ column, row int }{{1, 0}, {0, 1}, {1, 1}, {-1, 1}}

// newBoard returns the empty board.
func newBoard(rules game.Rules) *board {
	b := &board{
		rules:     rules,
		reach:     uint(rules.Line() - 1),
		shapes:    newShapeMemo(rules.Line()),
		catalogue: sharedCatalogue(),
	}
	b.spots[0] = nowhere
	rays := 0
	for d, step := range directions {
		b.steps[d] = game.Cell(step.row*rules.Width() + step.column)
		for c := game.Cell(1); int(c) <= rules.Cells(); c++ {
			column, row := rules.Locate(c)
			b.spots[c] = int16(row*spotRow + column)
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
		b.changes = append(b.changes, change{cell: uint16(c)})
		for d, at := range b.places[c] {
			ray, mask := b.rays[at.ray], uint64(1)<<b.shapes.span-1
			b.outlooks[c].patterns |= b.shapes.learn(ray[0]>>at.index&mask, ray[1]>>at.index&mask).spread() << (4 * d)
		}
	}
	b.classify(b.changes)
	b.start = start{b.summary, b.rays, b.cellStates, len(b.changes)}
	return b
}

// load makes the board show p. It has no last move, and cannot be undone.
func (b *board) load(p game.Position) {
	b.summary = b.start.summary
	b.rays = b.start.rays
	b.cellStates = b.start.cells
	b.changes = b.changes[:b.start.changes]
	for c := game.Cell(1); int(c) <= b.rules.Cells(); c++ {
		if m := p.At(c); m != game.None {
			b.turn = int(m - game.X)
			b.play(c)
		}
	}
	b.turn = p.Ply() % 2
	b.last = 0
	b.former = 0
	b.history = b.history[:0]
}

// play marks the free cell c for the side to move. Its loops are most of a search's time, and so
// count rather than branch.
func (b *board) play(c game.Cell) {
	side, n := b.turn, len(b.changes)
	b.history = append(b.history, b.summary)
	b.key ^= grid.Key(c, game.X+game.Mark(side))
	b.turn = 1 - side
	b.last, b.former = c, b.last
	b.changed = n
	b.free.flip(c)
	b.near.unite(&b.around[c])
	b.changes = slices.Grow(b.changes, 8*int(b.reach)+2)
	room := b.changes[n:cap(b.changes)]
	room[0].cell = uint16(c)
	room[0].was = b.outlooks[c]
	b.outlooks[c].patterns = 0
	used := 1
	for d, at := range &b.places[c] {
		ray := &b.rays[at.ray]
		ray[side] |= 1 << ((uint(at.index) + b.reach) & 63)
		used += b.reshape(room[used:], c, d, ray, uint(at.index))
	}
	b.changes = b.changes[:n+used]
	b.classify(room[:used])
}

// reshape brings up to date the patterns of the free cells around c in one direction. It notes
// those that change, and returns their number.
func (b *board) reshape(room []change, c game.Cell, direction int, ray *[2]uint64, index uint) (n int) {
	// Bit i of free is the cell i-reach steps from c, whose own window begins at bit i of x and o.
	mask := uint64(1)<<(b.shapes.span&63) - 1
	step := int(b.steps[direction])
	shift := uint(4*direction) & 15
	x, o := bits.RotateLeft64(ray[0], int(b.reach-index)), bits.RotateLeft64(ray[1], int(b.reach-index))
	first := int(c) - int(b.reach)*step
	for free := ^(ray[0] | ray[1]) >> (index & 63) & mask; free != 0; free &= free - 1 {
		i := bits.TrailingZeros64(free)
		cell := (first + i*step) & (cellRoom - 1)
		was := b.outlooks[cell]
		xs, os := bits.RotateLeft64(x, -i)&mask, bits.RotateLeft64(o, -i)&mask
		shapes := b.shapes.recall(xs, os)
		if shapes == 0 {
			shapes = b.shapes.learn(xs, os)
		}
		now := was.patterns&^(0xF000F<<shift) | shapes.spread()<<shift
		room[n].cell = uint16(cell)
		room[n].was = was
		b.outlooks[cell].patterns = now
		n += count(now != was.patterns)
	}
	return n
}

// classify looks up the kinds and the threats of cells whose patterns have changed.
func (b *board) classify(changes []change) {
	traits := &b.traits
	for i := range changes {
		ch := &changes[i]
		cell := ch.cell & (cellRoom - 1)
		x, o := traits[b.outlooks[cell].pattern(0)], traits[b.outlooks[cell].pattern(1)]
		ch.kinds[0], ch.kinds[1] = x.kind, o.kind
		ch.threats = threat(b.threats[cell])
		b.outlooks[cell].kinds[0], b.outlooks[cell].kinds[1] = x.kind, o.kind
		b.threats[cell] = byte(x.threats | o.threats.of(1))
	}
	b.present = b.threats.all(b.rules.Cells())
}

// count returns 1 for true, without a branch.
func count(holds bool) (n int) {
	if holds {
		n = 1
	}
	return n
}

// undo takes back the last move.
func (b *board) undo() {
	for _, at := range &b.places[b.last] {
		ray, bit := &b.rays[at.ray], uint64(1)<<((uint(at.index)+b.reach)&63)
		ray[0], ray[1] = ray[0]&^bit, ray[1]&^bit
	}
	changes := b.changes[b.changed:]
	for i := range changes { // a move changes no cell twice
		ch := &changes[i]
		cell := ch.cell & (cellRoom - 1)
		b.outlooks[cell] = ch.was
		b.threats[cell] = byte(ch.threats)
	}
	b.changes = b.changes[:b.changed]
	b.unpass()
}

// pass gives the move to the other side, until unpass.
func (b *board) pass() {
	b.history = append(b.history, b.summary)
	b.key ^= grid.Key(0, game.X)
	b.turn = 1 - b.turn
	b.last, b.former = 0, b.last
}

func (b *board) unpass() {
	b.summary = b.history[len(b.history)-1]
	b.history = b.history[:len(b.history)-1]
}
