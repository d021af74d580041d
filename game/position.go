package game

import "strconv"

// A Position is a board that a legal game can reach, with its rules. It is
// immutable and comparable: two positions with the same rules and text are
// equal, whatever the moves that led there. The zero value is the empty 3x3
// board.
type Position struct {
	x, o   cellSet
	memo   uint64 // what else a variant must know
	rules  Rules
	ply    uint16
	status Status
}

// A cellSet has a bit for each Cell.
type cellSet [MaxSide*MaxSide/64 + 1]uint64

func (s *cellSet) has(c Cell) bool { return s[c/64]>>(c%64)&1 != 0 }
func (s *cellSet) flip(c Cell)     { s[c/64] ^= 1 << (c % 64) }

// Rules returns the rules under which p is played.
func (p Position) Rules() Rules { return p.rules }

// Ply returns how many moves were made, which is the number of marks. In Vanishing it goes back
// and forth between 6 and 7; [Game.Ply] counts on.
func (p Position) Ply() int { return int(p.ply) }

// At returns the mark on c: None if c is free or not on the board.
func (p Position) At(c Cell) Mark { return p.at(c) }

// Free reports whether c is on the board and has no mark.
func (p Position) Free(c Cell) bool { return p.rules.has(c) && p.at(c) == None }

// Full reports whether no cell is free. A full board may be won or drawn.
func (p Position) Full() bool { return p.Ply() == p.rules.Cells() }

// Status says whether the game goes on, is won or is drawn.
func (p Position) Status() Status { return p.status }

// Over reports whether the game is won or drawn. A draw by repetition takes the moves that led
// here, so only [Game.Status] knows of it.
func (p Position) Over() bool { return p.status != Ongoing }

// Winner returns who has won, or None.
func (p Position) Winner() Mark { return p.status.Winner() }

// Turn returns who is to move, or None when the game is over.
func (p Position) Turn() Mark {
	if p.Over() {
		return None
	}
	return moverAt(p.Ply())
}

// LegalMoves returns the cells that can be played, in reading order.
func (p Position) LegalMoves() []Cell {
	if p.Over() {
		return nil
	}
	if p.rules.variant != 0 {
		return variantMoves(p)
	}
	moves := make([]Cell, 0, p.rules.Cells()-p.Ply())
	for c, last := Cell(1), Cell(p.rules.Cells()); c <= last; c++ {
		if !p.x.has(c) && !p.o.has(c) {
			moves = append(moves, c)
		}
	}
	return moves
}

// Play returns the position after the player to move marks c.
//
// It fails with a [MoveError] of [ErrOver], [ErrNoSuchCell], [ErrTaken] or
// [ErrNotAllowed], and then returns p as it was.
func (p Position) Play(c Cell) (Position, error) {
	err := p.play(c)
	return p, err
}

func (p *Position) play(c Cell) error {
	switch {
	case p.status != Ongoing:
		return &MoveError{strconv.Itoa(int(c)), ErrOver}
	case !p.rules.has(c):
		return &MoveError{strconv.Itoa(int(c)), ErrNoSuchCell}
	case p.rules.variant != 0:
		return p.playVariant(c)
	case p.at(c) != None:
		return &MoveError{strconv.Itoa(int(c)), ErrTaken}
	}
	mover := moverAt(int(p.ply))
	p.marks(mover).flip(c)
	p.ply++
	p.status = p.statusAfter(mover, p.inLine(c))
	return nil
}

// statusAfter says how the ordinary game stands after a move, which has made a line or has not.
func (p *Position) statusAfter(mover Mark, line bool) Status {
	switch {
	case line && p.rules.misere:
		return winFor(mover.Other())
	case line:
		return winFor(mover)
	case int(p.ply) == p.rules.Cells():
		return Draw
	}
	return Ongoing
}

// without returns p before its last move, which was c.
func (p Position) without(c Cell) Position {
	p.marks(p.at(c)).flip(c)
	p.ply--
	p.status = Ongoing
	return p
}

func (p *Position) at(c Cell) Mark {
	switch {
	case !p.rules.has(c):
		return None
	case p.x.has(c):
		return X
	case p.o.has(c):
		return O
	}
	return None
}

func (p *Position) marks(m Mark) *cellSet {
	if m == X {
		return &p.x
	}
	return &p.o
}

// moverAt returns who moves after ply moves.
func moverAt(ply int) Mark { return X + Mark(ply%2) }
