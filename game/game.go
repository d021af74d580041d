package game

import (
	"slices"
	"strconv"
)

// A Game is a starting position and the moves made from it, together with the
// undone moves that can still be redone. It is immutable, so a copy is a
// snapshot. The zero value is a 3x3 game with no move.
type Game struct {
	start, now Position
	moves      []Cell // the played moves, then the undone ones; never written to
	played     int
	repeated   bool // the position is here for the third time
}

// NewGame returns a game that begins at start.
func NewGame(start Position) Game { return Game{start: start, now: start} }

// Start returns the position at which g began.
func (g Game) Start() Position { return g.start }

// Position returns the position after the moves played so far.
func (g Game) Position() Position { return g.now }

// Ply returns how many moves were made, counting those that led to the start.
func (g Game) Ply() int { return g.start.Ply() + g.played }

// Status is the status of the position, or [Draw] once an [Rules.Endless] game has the same
// position for the third time.
func (g Game) Status() Status {
	if g.repeated {
		return Draw
	}
	return g.now.status
}

// Moves returns the moves played so far.
func (g Game) Moves() []Cell { return slices.Clone(g.moves[:g.played]) }

// Undone returns the moves that [Game.Redo] would play, in that order.
func (g Game) Undone() []Cell { return slices.Clone(g.moves[g.played:]) }

// LastMove returns the latest move, or 0 if none has been played.
func (g Game) LastMove() Cell {
	if g.played == 0 {
		return 0
	}
	return g.moves[g.played-1]
}

// Play returns g with one more move, and nothing to redo. It fails as
// [Position.Play] does, and then returns g as it was.
func (g Game) Play(c Cell) (Game, error) {
	next := g
	next.moves = append(slices.Clip(g.moves[:g.played]), c)
	if err := next.forward(); err != nil {
		return g, err
	}
	return next, nil
}

// Undo returns g before its latest move, and whether there was one.
func (g Game) Undo() (Game, bool) {
	switch {
	case g.played == 0:
		return g, false
	case g.now.rules.variant != 0: // a variant's move changes more than its cell
		g, _ = replay(g.start, g.moves, g.played-1)
	default:
		g.now = g.now.without(g.LastMove())
		g.played--
	}
	return g, true
}

// Redo returns g with the latest undone move played again, and whether there
// was one.
func (g Game) Redo() (Game, bool) {
	ok := g.played < len(g.moves) && g.forward() == nil
	return g, ok
}

// forward plays the next of the moves.
func (g *Game) forward() (err error) {
	if g.now.rules.Endless() { // only the whole history shows a repetition
		*g, err = replay(g.start, g.moves, g.played+1)
		return err
	}
	if err := g.now.play(g.moves[g.played]); err != nil {
		return err
	}
	g.played++
	return nil
}

// replay returns the game with those moves, which it keeps, of which the first few are played and
// the rest undone. If one is illegal it fails, and returns the game up to there.
func replay(start Position, moves []Cell, played int) (Game, error) {
	g := NewGame(start)
	if len(moves) > 0 {
		g.moves = moves
	}
	var seen map[Position]int
	if start.rules.Endless() {
		seen = map[Position]int{start: 1}
	}
	kept := g
	for _, c := range moves {
		if g.repeated {
			return g, &MoveError{strconv.Itoa(int(c)), ErrOver}
		}
		if err := g.now.play(c); err != nil {
			return g, err
		}
		if seen != nil {
			seen[g.now]++
			g.repeated = seen[g.now] == 3
		}
		g.played++
		if g.played == played {
			kept = g
		}
	}
	return kept, nil
}
