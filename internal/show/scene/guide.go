package scene

import (
	"fmt"
	"slices"

	"tictactoe.example/ttt.git/game"
	"tictactoe.example/ttt.git/internal/show/words"
)

// This file says what the marks do not show of the next move: where it must be, where it sends the
// opponent, and which mark goes with it.

// guide says where the next move must be, or which mark goes with it, or returns "".
func (b Board) guide(turn game.Mark) string {
	mover := words.Mark(turn)
	if i := slices.IndexFunc(b.Cells, func(c Cell) bool { return c.Fading }); i >= 0 {
		return fmt.Sprintf("%s's mark on %s vanishes with this move.", mover, b.Label(b.Cells[i].Tile))
	}
	if i := b.Confined(); i >= 0 {
		return fmt.Sprintf("%s must play in %s.", mover, b.Groups[i].Name)
	}
	if b.Groups != nil && turn != game.None {
		return mover + " may play in any open board."
	}
	return ""
}

// preview says where a move on c sends the opponent.
func (b Board) preview(c Cell, opponent game.Mark) string {
	if c.Sends == 0 {
		return c.Name + " ends the game."
	}
	for i, g := range b.Groups {
		if c.Sends == 1<<i {
			return fmt.Sprintf("%s sends %s to %s.", c.Name, words.Mark(opponent), g.Name)
		}
	}
	return fmt.Sprintf("%s gives %s a free choice.", c.Name, words.Mark(opponent))
}

// Sends says where the playable tiles send the opponent, for a front end that cannot point at one.
// It is "" in a game without groups.
func (b Board) Sends() string {
	const rule = "A tile sends your opponent to the board with its number"
	if b.Groups == nil {
		return ""
	}
	var closed []string
	for _, g := range b.Groups {
		if g.Closed {
			closed = append(closed, g.Digit)
		}
	}
	if closed == nil {
		return rule + "."
	}
	slices.Sort(closed)
	return fmt.Sprintf("%s; %s gives a free choice.", rule, words.List(closed, "or"))
}
