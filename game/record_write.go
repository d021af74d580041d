package game

import (
	"fmt"
	"strings"
	"time"
)

const (
	recordHeader  = "tictactoe record"
	recordVersion = 2  // which only a variant needs; an ordinary game stays open to older programs
	movesPerLine  = 16 // keeps a line within what mail programs leave alone
)

// String returns the record as text that [ParseRecord] reads:
//
//	tictactoe record 1
//	X: Ann
//	O: Bob
//	Board: 3x3
//	Line: 3
//	Result: ongoing
//	Moves: b2 a1
//
// The result comes before the moves, so that a finished game that was cut short
// contradicts itself. A line break in a name is written as a space.
func (r Record) String() string {
	var b strings.Builder
	start, rules := r.Game.start, r.Game.start.rules
	ordinary := rules.variant == 0
	version := recordVersion
	if ordinary {
		version = 1
	}
	fmt.Fprintln(&b, recordHeader, version)
	field := func(name, value string, present bool) {
		if present {
			fmt.Fprintln(&b, strings.TrimSpace(name+": "+value))
		}
	}
	oneLine := strings.NewReplacer("\r", " ", "\n", " ")
	field("X", oneLine.Replace(r.X), r.X != "")
	field("O", oneLine.Replace(r.O), r.O != "")
	field("Variant", rules.Variant(), !ordinary)
	field("Board", rules.Board(), ordinary)
	field("Line", fmt.Sprint(rules.Line()), ordinary)
	field("Misere", "yes", rules.misere)
	field("Start", start.String(), start.ply > 0)
	field("Date", r.Date.Format(time.RFC3339Nano), !r.Date.IsZero())
	field("Practice", "yes", r.Practice)
	field("Result", r.result(), true)
	field("Moves", rules.moveList(r.Game.Moves()), true)
	field("Undone", rules.moveList(r.Game.Undone()), r.Game.undone != nil)
	return b.String()
}

func (r Record) result() string {
	if r.Ending == PlayedOut || r.Game.Status() != Ongoing {
		return r.Status().String()
	}
	return r.Status().String() + " by " + r.EndedBy()
}

func (r Rules) moveList(moves []Cell) string {
	var b strings.Builder
	for i, c := range moves {
		switch {
		case i > 0 && i%movesPerLine == 0:
			b.WriteString("\n  ")
		case i > 0:
			b.WriteByte(' ')
		}
		b.WriteString(r.CellName(c))
	}
	return b.String()
}

// Export returns the record in another program's format, all of which [ParseRecord] reads: "sgf",
// "psq", or "moves" for the bare list. None keeps all that [Record.String] does. It fails for
// another name, and for a game whose rules or start the format would turn into another game's.
func (r Record) Export(format string) (string, error) {
	switch fold(format) {
	case "sgf":
		return r.sgf(), nil
	case "psq":
		return r.psq()
	case "moves":
		return r.bareMoves()
	}
	return "", fmt.Errorf("there is no format %s: the formats are sgf, psq and moves", quote(format))
}
