package proof

import (
	"cmp"
	"slices"

	"tictactoe.example/ttt.git/game"
)

// A line that holds all the free cells of another of the same side's adds nothing: it cannot be
// completed without that one. Leaving it out makes more positions the same, and more cells twins or
// dominated. Only lines along one row of the board can be so related, so they are kept in [rowOrder]
// and each is compared with the one before it.

// shrunk returns the lines after their owner marks some cells, in the memory of room.
func shrunk(room, lines []set, marked set) []set {
	kept := slices.Grow(room[:0], len(lines))[:len(lines)]
	n := 0
	var last set
	for _, line := range lines {
		line &^= marked
		switch {
		case n > 0 && line&last == last:
			continue
		case line&last == line:
			n--
		}
		kept[n], last = line, line
		n++
	}
	return kept[:n]
}

// rowOrder returns the indexes of some lines, with those that overlap along a row next to each other.
func rowOrder(lines [][]game.Cell) []int {
	order := make([]int, len(lines))
	for i := range order {
		order[i] = i
	}
	step := func(i int) game.Cell { return lines[i][1] - lines[i][0] }
	slices.SortStableFunc(order, func(a, b int) int {
		return cmp.Or(cmp.Compare(step(a), step(b)), cmp.Compare(lines[a][0]%step(a), lines[b][0]%step(b)))
	})
	return order
}
