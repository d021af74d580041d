package game

import "iter"

// A direction is one step along a line.
type direction struct{ column, row int }

var directions = [...]direction{{1, 0}, {0, 1}, {1, 1}, {-1, 1}}

// Lines yields every run of [Rules.Line] cells on the board, each in reading
// order: first those across, then down, then the diagonals. In Ultimate they are
// those within a small board.
func (r Rules) Lines() iter.Seq[[]Cell] {
	return func(yield func([]Cell) bool) {
		last := r.Line() - 1
		for _, d := range directions {
			for first := Cell(1); r.has(first); first++ {
				column, row := r.Locate(first)
				end := r.CellAt(column+last*d.column, row+last*d.row)
				if end == 0 || r.grouped() && !sameBoard(first, end) {
					continue
				}
				line := make([]Cell, last+1)
				for i := range line {
					line[i] = r.CellAt(column+i*d.column, row+i*d.row)
				}
				if !yield(line) {
					return
				}
			}
		}
	}
}

// WinningCells returns the cells of the line or lines that ended the game, in
// reading order, or nil if there is none. In misère they are the loser's, and
// in Ultimate those of the small lines that won a row of boards.
func (p Position) WinningCells() []Cell {
	switch {
	case p.Winner() == None:
		return nil
	case p.rules.variant != 0:
		return p.rules.own().winningCells(p)
	}
	return p.cellsInLine()
}

// Dead reports whether the game goes on although no line can be made any
// more, however both sides play: it will be a draw.
func (p Position) Dead() bool {
	switch {
	case p.Over():
		return false
	case p.rules.variant != 0:
		return p.rules.own().dead(p)
	}
	free := p.rules.Cells() - p.Ply()
	var left [O + 1]int // the marks that each side has yet to place
	left[p.Turn()] = (free + 1) / 2
	left[p.Turn().Other()] = free / 2
	for line := range p.rules.Lines() {
		var count [O + 1]int
		for _, c := range line {
			count[p.at(c)]++
		}
		for _, m := range [...]Mark{X, O} {
			if count[m.Other()] == 0 && count[None] <= left[m] {
				return false
			}
		}
	}
	return true
}

func (p *Position) cellsInLine() []Cell {
	var cells []Cell
	for c := Cell(1); p.rules.has(c); c++ {
		if p.at(c) != None && p.inLine(c) {
			cells = append(cells, c)
		}
	}
	return cells
}

// inLine reports whether the mark on c is part of a complete line. It looks
// only along the four lines through c.
func (p *Position) inLine(c Cell) bool {
	own := p.marks(p.at(c))
	column, row := p.rules.Locate(c)
	for _, d := range directions {
		length := 1
		for _, sign := range [...]int{1, -1} {
			// Off the board, CellAt gives 0, which is in no set.
			for i := sign; own.has(p.rules.CellAt(column+i*d.column, row+i*d.row)); i += sign {
				length++
			}
		}
		if length >= p.rules.Line() {
			return true
		}
	}
	return false
}
