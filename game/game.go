package game

import "slices"

// A Game is a starting position and the moves made from it, together with the
// undone moves that can still be redone. It is immutable, so a copy is a
// snapshot. The zero value is a 3x3 game with no move.
type Game struct {
	start, now Position
	moves      []Cell // the played moves, then the undone ones; never written to
	played     int
}

// NewGame returns a game that begins at start.
func NewGame(start Position) Game { return Game{start: start, now: start} }

// replay returns the game with those moves, which it keeps, of which the first few are played and
// the rest undone. If one is illegal it fails, and returns the game up to there.
func replay(start Position, moves []Cell, played int) (Game, error) {
	g := NewGame(start)
	if len(moves) > 0 {
		g.moves = moves
	}
	kept := g
	for _, c := range moves {
		if err := g.advance(c); err != nil {
			return g, err
		}
		if g.played == played {
			kept = g
		}
	}
	return kept, nil
}

// advance plays c, which the caller puts among the moves.
func (g *Game) advance(c Cell) error {
	err := g.now.play(c)
	if err == nil {
		g.played++
	}
	return err
}

// Start returns the position at which g began.
func (g Game) Start() Position { return g.start }

// Position returns the position after the moves played so far.
func (g Game) Position() Position { return g.now }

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
	err := g.advance(c)
	if err == nil {
		g.moves = append(slices.Clip(g.moves[:g.played-1]), c)
	}
	return g, err
}

// Undo returns g before its latest move, and whether there was one.
func (g Game) Undo() (Game, bool) {
	if g.played == 0 {
		return g, false
	}
	g.now = g.now.without(g.LastMove())
	g.played--
	return g, true
}

// Redo returns g with the latest undone move played again, and whether there
// was one.
func (g Game) Redo() (Game, bool) {
	ok := g.played < len(g.moves) && g.advance(g.moves[g.played]) == nil
	return g, ok
}
