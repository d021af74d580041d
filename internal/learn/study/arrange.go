package study

import (
	"slices"
	"strings"

	"tictactoe.example/ttt.git/game"
	"tictactoe.example/ttt.git/internal/show/scene"
)

// An Arrangement is a position that somebody sets up by hand, and which may not be one yet.
type Arrangement []Placed

// A Placed is a mark on a cell. Where marks vanish, each side's go in the order in which they were placed.
type Placed struct {
	Cell game.Cell `json:"cell"`
	Mark game.Mark `json:"mark"`
}

// Cycle returns a with the next thing on a cell: X, then O, then nothing.
func (a Arrangement) Cycle(c game.Cell) Arrangement {
	i := slices.IndexFunc(a, func(p Placed) bool { return p.Cell == c })
	next := slices.Clone(a)
	switch {
	case i < 0:
		return append(next, Placed{c, game.X})
	case a[i].Mark == game.X:
		next[i].Mark = game.O
		return next
	}
	return slices.Delete(next, i, i+1)
}

// Board returns the board to set it up on. It leaves out what is not on that.
func (a Arrangement) Board(rules game.Rules) scene.Board {
	b := scene.BoardToPlay(game.NewGame(rules.Start()), false)
	b.Guide = ""
	for i := range b.Cells {
		b.Cells[i].Sends = 0
		b.Cells[i].Preview = ""
	}
	for _, p := range a {
		if p.Cell >= 1 && int(p.Cell) <= len(b.Cells) && (p.Mark == game.X || p.Mark == game.O) {
			b.Cells[p.Cell-1].Mark = p.Mark
		}
	}
	return b
}

// Position returns the position, or why it is none. Where a move sends the opponent, the mover may play anywhere.
func (a Arrangement) Position(rules game.Rules) (game.Position, error) {
	var text strings.Builder
	for i, c := range a.Board(rules).Cells {
		if i > 0 && i%rules.Width() == 0 {
			text.WriteByte('/')
		}
		text.WriteString(c.Mark.String())
	}
	switch {
	case rules.Start().Groups() != nil:
		text.WriteString("@any")
	case rules.Endless():
		text.WriteString("@" + strings.Join(a.inTurns(rules), ","))
	}
	return rules.ParsePosition(text.String())
}

// inTurns names the cells with the sides taking turns, X first.
func (a Arrangement) inTurns(rules game.Rules) (names []string) {
	var own [2][]string
	for _, p := range a {
		side := int(p.Mark-game.X) & 1
		own[side] = append(own[side], rules.CellName(p.Cell))
	}
	for i := range a {
		for _, cells := range own {
			if i < len(cells) {
				names = append(names, cells[i])
			}
		}
	}
	return names
}
