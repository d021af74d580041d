package game

import (
	"slices"
	"strconv"
)

// A Game is a starting position and the moves made from it, together with the
// undone moves that can still be redone. It is immutable, so a copy is a
// snapshot. The zero value is a 3x3 game with no move.
//
// Games share their earlier moves, so to play, undo or redo takes no longer in a long game than in a short one.
type Game struct {
	start  Position
	last   *step       // nil before the first move
	undone *undoneMove // the next to redo
	seen   *tally      // of the positions after each move, in an endless game
}

// A step is a move that has been played.
type step struct {
	earlier  *step
	number   int // from 1
	cell     Cell
	after    Position
	repeated bool // the position is here for the third time
}

type undoneMove struct {
	cell  Cell
	later *undoneMove
}

// NewGame returns a game that begins at start.
func NewGame(start Position) Game { return Game{start: start} }

// Start returns the position at which g began.
func (g Game) Start() Position { return g.start }

// Position returns the position after the moves played so far.
func (g Game) Position() Position {
	if g.last == nil {
		return g.start
	}
	return g.last.after
}

// Ply returns how many moves were made, counting those that led to the start.
func (g Game) Ply() int { return g.start.Ply() + g.played() }

func (g Game) played() int {
	if g.last == nil {
		return 0
	}
	return g.last.number
}

func (g Game) repeated() bool { return g.last != nil && g.last.repeated }

// Status is the status of the position, or [Draw] once an [Rules.Endless] game has the same
// position for the third time.
func (g Game) Status() Status {
	if g.repeated() {
		return Draw
	}
	return g.Position().status
}

// Moves returns the moves played so far.
func (g Game) Moves() []Cell {
	moves := slices.Grow([]Cell(nil), g.played())
	for s := g.last; s != nil; s = s.earlier {
		moves = append(moves, s.cell)
	}
	slices.Reverse(moves)
	return moves
}

// Undone returns the moves that [Game.Redo] would play, in that order.
func (g Game) Undone() (moves []Cell) {
	for u := g.undone; u != nil; u = u.later {
		moves = append(moves, u.cell)
	}
	return moves
}

// LastMove returns the latest move, or 0 if none has been played.
func (g Game) LastMove() Cell {
	if g.last == nil {
		return 0
	}
	return g.last.cell
}

// Play returns g with one more move, and nothing to redo. It fails as
// [Position.Play] does, and then returns g as it was.
func (g Game) Play(c Cell) (Game, error) {
	if g.repeated() {
		return g, &MoveError{strconv.Itoa(int(c)), ErrOver}
	}
	next := &step{earlier: g.last, number: g.played() + 1, cell: c, after: g.Position()}
	if err := next.after.play(c); err != nil {
		return g, err
	}
	if g.start.rules.Endless() {
		g.seen = g.seen.add(next.after, 1)
		times := g.seen.of(next.after)
		if next.after == g.start {
			times++
		}
		next.repeated = times == 3
	}
	g.last = next
	g.undone = nil
	return g, nil
}

// Undo returns g before its latest move, and whether there was one.
func (g Game) Undo() (Game, bool) {
	if g.last == nil {
		return g, false
	}
	if g.start.rules.Endless() {
		g.seen = g.seen.add(g.last.after, -1)
	}
	g.undone = &undoneMove{cell: g.last.cell, later: g.undone}
	g.last = g.last.earlier
	return g, true
}

// Redo returns g with the latest undone move played again, and whether there
// was one.
func (g Game) Redo() (Game, bool) {
	if g.undone == nil {
		return g, false
	}
	next, _ := g.Play(g.undone.cell) // it has been played here before
	next.undone = g.undone.later
	return next, true
}

// replay returns the game with those moves, of which the first few are played and the rest undone. If one is illegal
// it fails, and returns the game up to there.
func replay(start Position, moves []Cell, played int) (g Game, err error) {
	g = NewGame(start)
	for _, c := range moves {
		if g, err = g.Play(c); err != nil {
			return g, err
		}
	}
	for g.played() > played {
		g, _ = g.Undo()
	}
	return g, nil
}
