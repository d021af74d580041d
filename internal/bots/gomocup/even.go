package gomocup

import (
	"errors"

	"tictactoe.example/ttt.git/game"
)

// evened returns f, if taking turns can leave us to move there. The protocol allows any stones, but
// the rules know only positions that a game reaches. So the side that is short gets more, each on
// the cell that matters least, and the search sees the rest as it is.
func (f *field) evened() (*field, error) {
	f = f.clone()
	for {
		var count [opponents + 1]int
		for _, owner := range f.stones {
			count[owner]++
		}
		short := opponents
		switch lead := count[opponents] - count[own]; {
		case lead == 0 || lead == 1:
			return f, nil
		case lead > 1:
			short = own
		}
		c := f.idlest()
		if c == 0 {
			return nil, errors.New("the stones are too uneven for so full a board")
		}
		f.stones[c] = short
	}
}

// idlest returns the free cell with the least part in the lines that can still be made. It returns
// 0 rather than one that would make or block a line of three or more.
func (f *field) idlest() (idlest game.Cell) {
	weights := [line + 1]int{1, 1 << 5, 1 << 10, 1 << 20, 1 << 20}
	part := make([]int, f.rules.Cells()+1)
	for cells := range f.rules.Lines() {
		var count [opponents + 1]int
		for _, c := range cells {
			count[f.stones[c]]++
		}
		if min(count[own], count[opponents]) == 0 {
			for _, c := range cells {
				part[c] += weights[count[own]+count[opponents]]
			}
		}
	}
	part[0] = weights[3]
	for c := game.Cell(1); int(c) < len(part); c++ {
		if f.stones[c] == 0 && part[c] < part[idlest] {
			idlest = c
		}
	}
	return idlest
}
