package game

import (
	"slices"
	"strings"
)

// vanishing is 3x3 on which nobody has more than three marks. [Position.memo] holds their cells,
// four bits each, the newest lowest.
type vanishing struct{}

const mostMarks = 6

// Queue returns the marks of a Vanishing position from the oldest, which is the order in which
// they will go. It is nil in any other game.
func (p Position) Queue() (cells []Cell) {
	if _, ok := p.rules.own().(vanishing); !ok {
		return nil
	}
	for rest := p.memo; rest != 0; rest >>= 4 {
		cells = append(cells, Cell(rest&15))
	}
	slices.Reverse(cells)
	return cells
}

// Vanishes returns the cell whose mark goes with the next move, or 0.
func (p Position) Vanishes() Cell {
	if _, ok := p.rules.own().(vanishing); !ok || p.Over() {
		return 0
	}
	return Cell(p.memo >> (4 * (mostMarks - 1)))
}

func (vanishing) about() about {
	return about{
		name:    "vanishing",
		title:   "Vanishing",
		goal:    "Make 3 in a row, but you keep only three marks: as you place a fourth, your oldest goes.",
		details: "The same position for the third time is a draw.",
		side:    3,
		endless: true,
	}
}

func (vanishing) refuse(p *Position, c Cell) error {
	switch {
	case c == p.Vanishes():
		return detailed{ErrTaken, "that mark goes only as you move, so its tile is still taken"}
	case p.at(c) != None:
		return ErrTaken
	}
	return nil
}

func (vanishing) play(p Position, c Cell) Position {
	mover := moverAt(p.Ply())
	if oldest := p.Vanishes(); oldest != 0 {
		p.marks(mover).flip(oldest)
	}
	p.marks(mover).flip(c)
	p.memo = (p.memo<<4 | uint64(c)) & (1<<(4*mostMarks) - 1)
	// The count keeps whose turn it is and no more, so that a position can come again.
	p.ply++
	if p.ply == mostMarks+2 {
		p.ply = mostMarks
	}
	if p.inLine(c) {
		p.status = winFor(mover)
	}
	return p
}

func (vanishing) winningCells(p Position) []Cell { return p.cellsInLine() }

func (vanishing) dead(Position) bool { return false }

func (vanishing) suffix(p Position) string {
	var names []string
	for _, c := range p.Queue() {
		names = append(names, p.rules.CellName(c))
	}
	if names == nil {
		return ""
	}
	return "@" + strings.Join(names, ",")
}

// settle plays the listed marks in their order, and so must arrive at the same rows.
func (v vanishing) settle(p Position, suffix string) (Position, error) {
	names := strings.FieldsFunc(suffix, isSeparator)
	switch {
	case p.Ply() > mostMarks:
		return p, because(ErrUnreachable, "nobody has more than three marks")
	case len(names) != p.Ply():
		return p, because(ErrNotation,
			"after the rows come @ and all %d marks from the oldest, as in x../.o./...@a1,b2", p.Ply())
	}
	played := p.rules.Start()
	for i, name := range names {
		c, err := p.rules.parseCell(name)
		if err != nil || p.at(c) == None || played.at(c) != None {
			return p, because(ErrNotation, "%s after the @ is not one of the marks, or is there twice", quote(name))
		}
		if i == 0 && len(names) == mostMarks && p.at(c) == O {
			played.ply = 1 // X's oldest has gone
		}
		switch {
		case played.Over():
			return p, because(ErrUnreachable, "a move was made after a line had ended the game")
		case p.at(c) != played.Turn():
			return p, because(ErrUnreachable, "the marks after the @ do not take turns, with X first")
		}
		played = v.play(played, c)
	}
	return played, nil
}
