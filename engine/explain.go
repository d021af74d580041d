package engine

import (
	"fmt"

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

	// TakesBoard wins a small board of Ultimate. This and the next five: a board's cells.
	TakesBoard
	// GuardsBoard takes a cell on which the opponent would have won a small board.
	GuardsBoard
	// BuildsBoard makes a new way to win a small board.
	BuildsBoard
	// OffersBoard sends the opponent to a board that they can win at once.
	OffersBoard
	// Confines sends the opponent to a board that they cannot win at once.
	Confines
	// FreesChoice sends the opponent to a closed board, so that they may play in any open one.
	FreesChoice

	// OutlastsBlock lines up with a mark of the opponent's that vanishes with their next move, and
	// so cannot be stopped: that cell.
	OutlastsBlock
	// LosesBlock is any move of a player whose vanishing mark was all that stopped a line: that cell.
	LosesBlock

	// PreparesFork leaves a new fork to make next, and the opponent none, where a line is four or more
	// long. In five in a row it is an open three: the cells that would make the fork.
	PreparesFork
)

var tacticNames = [...]string{
	MakesLine:     "makes_line",
	Blocks:        "blocks",
	Forks:         "forks",
	Threatens:     "threatens",
	StopsFork:     "stops_fork",
	DelaysFork:    "delays_fork",
	TakesBoard:    "takes_board",
	GuardsBoard:   "guards_board",
	BuildsBoard:   "builds_board",
	OffersBoard:   "offers_board",
	Confines:      "confines",
	FreesChoice:   "frees_choice",
	OutlastsBlock: "outlasts_block",
	LosesBlock:    "loses_block",
	PreparesFork:  "prepares_fork",
}

// String returns a name such as "blocks".
func (t Tactic) String() string {
	if t < MakesLine || int(t) >= len(tacticNames) {
		return fmt.Sprintf("Tactic(%d)", t)
	}
	return tacticNames[t]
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
	case next.WinningCells() != nil:
		return []Reason{{MakesLine, next.WinningCells()}}
	}
	return families[p.Rules().Variant()].explain(p, c, next)
}
