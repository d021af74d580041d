package scene

import (
	"fmt"
	"slices"
	"strings"

	"tictactoe.example/ttt.git/game"
	"tictactoe.example/ttt.git/internal/show/words"
)

// This file says what the marks do not show of the next move: where it must be, where it sends the
// opponent, and in which order marks vanish.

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

// keptMarks is how many marks a player has, where they vanish.
const keptMarks = 3

// lives returns, for each mark that is to vanish, how many moves of its player's it goes with.
func lives(p game.Position) map[game.Cell]int {
	life := map[game.Cell]int{}
	var newer [game.O + 1]int
	for _, c := range slices.Backward(p.Queue()) {
		life[c] = keptMarks - newer[p.At(c)]
		newer[p.At(c)]++
	}
	return life
}

// addOrder shows in which order the marks vanish, if they do.
func (b *Board) addOrder(p game.Position) {
	for c, life := range lives(p) {
		b.Cells[c-1].Life = life
		b.Legend = "Each move takes a dot from your marks. With none left, a mark goes."
	}
	var labels [game.O + 1][]string
	for _, c := range p.Queue() {
		labels[p.At(c)] = append(labels[p.At(c)], b.Label(c))
	}
	if len(labels[game.X]) > 1 {
		x, o := strings.Join(labels[game.X], ", "), strings.Join(labels[game.O], ", ")
		b.Order = fmt.Sprintf("Oldest first: X %s; O %s.", x, o)
	}
}

// Guidance is the guide, and then the order of the marks. It may be "".
func (b Board) Guidance() string { return strings.TrimSpace(b.Guide + "\n" + b.Order) }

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
