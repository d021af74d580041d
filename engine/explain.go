package engine

import (
	"fmt"
	"slices"

	"tictactoe.example/ttt.git/engine/internal/grid"
	"tictactoe.example/ttt.git/game"
)

// A Tactic is something that a move does.
type Tactic uint8

// The tactics. Each comment ends with what [Reason.Cells] holds. Only MakesLine
// occurs in misère.
const (
	// MakesLine ends the game: the line.
	MakesLine Tactic = iota + 1
	// Blocks takes a cell on which the opponent would have won: that line.
	Blocks
	// Forks leaves two or more ways to win, and the opponent none: those cells.
	Forks
	// Threatens leaves one way to win, and the opponent none: that cell.
	Threatens
	// StopsFork leaves the opponent no fork: the cells that would have made one.
	StopsFork
	// DelaysFork leaves the opponent a fork but no time for it, since they must
	// block elsewhere: the cells that would have made one.
	DelaysFork
)

// String returns a name such as "blocks".
func (t Tactic) String() string {
	names := [...]string{MakesLine: "makes_line", Blocks: "blocks", Forks: "forks", Threatens: "threatens", StopsFork: "stops_fork", DelaysFork: "delays_fork"}
	if t < MakesLine || t > DelaysFork {
		return fmt.Sprintf("Tactic(%d)", t)
	}
	return names[t]
}

// A Reason is one thing that a move does, with the cells concerned.
type Reason struct {
	Tactic Tactic
	Cells  []game.Cell // in reading order
}

// Explain returns what playing c does in p, in the order of the tactics. It reads
// the board and does not search, so it does not say whether the move is good. A
// quiet or an illegal move has no reasons.
func Explain(p game.Position, c game.Cell) []Reason {
	next, err := p.Play(c)
	switch {
	case err != nil:
		return nil
	case next.Winner() != game.None:
		return []Reason{{MakesLine, next.WinningCells()}}
	case p.Rules().Misere():
		return nil
	}
	var reasons []Reason
	b, me, them := grid.New(p.Rules()).Board(p), p.Turn(), p.Turn().Other()
	for _, line := range b.Through[c] {
		if b.Missing(line, them) == 1 {
			reasons = append(reasons, Reason{Blocks, b.Lines[line]})
			break
		}
	}
	feared := forks(b, them)
	b.Place(c)
	if b.Need(them) == 1 {
		return reasons // they win next, whatever else the move does
	}
	blocked := len(reasons) > 0
	threats := b.Threats(me)
	switch {
	case len(threats) > 1:
		return append(reasons, Reason{Forks, threats})
	case len(threats) == 1:
		reasons = append(reasons, Reason{Threatens, threats})
	}
	switch left := forks(b, them); {
	case blocked || len(feared) == 0:
	case len(left) == 0:
		reasons = append(reasons, Reason{StopsFork, feared})
	case len(threats) == 1 && !slices.Contains(left, threats[0]):
		if len(feared) > 1 { // the move's own cell is no longer to be feared
			feared = slices.DeleteFunc(feared, func(f game.Cell) bool { return f == c })
		}
		reasons = append(reasons, Reason{DelaysFork, feared})
	}
	return reasons
}

// forks returns the cells on which m would get two new ways to win.
func forks(b *grid.Board, m game.Mark) []game.Cell {
	var cells []game.Cell
	for c := game.Cell(1); int(c) <= b.Rules.Cells(); c++ {
		var ways []game.Cell
		for _, line := range b.Through[c] {
			if b.At(c) != game.None || b.Missing(line, m) != 2 {
				continue
			}
			for _, other := range b.Lines[line] {
				if other != c && b.At(other) == game.None && !slices.Contains(ways, other) {
					ways = append(ways, other)
				}
			}
		}
		if len(ways) > 1 {
			cells = append(cells, c)
		}
	}
	return cells
}
