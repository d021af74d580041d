package check

import (
	"fmt"
	"slices"
	"strings"

	"tictactoe.example/ttt.git/internal/bots"
)

// A Kind is a kind of fault, by its name in JSON.
type Kind string

// The kinds.
const (
	MissedWin   Kind = "missed_win"
	FalseWin    Kind = "false_win"
	MissedDraw  Kind = "missed_draw"
	WrongResult Kind = "wrong_result"
	TakenTile   Kind = "taken_tile"
	BadInput    Kind = "bad_input"
	Crash       Kind = "crash"
	Hang        Kind = "hang"
	Beatable    Kind = "beatable"
)

// kinds are in the order of a report.
var kinds = []Kind{MissedWin, FalseWin, MissedDraw, WrongResult, TakenTile, BadInput, Crash, Hang, Beatable}

func (k Kind) rank() int { return slices.Index(kinds, k) }

// A Fault is something that the program has plainly done wrong.
type Fault struct {
	Kind     Kind     `json:"kind"`
	Typed    []string `json:"typed"`
	Happened string   `json:"-"`
	Expected string   `json:"-"`
	Output   []string `json:"-"` // the program's own, at the fault
}

func (f *Fault) Error() string { return f.Happened }

// A Doubt is why a program could not be followed.
type Doubt struct {
	Reason string
	Typed  []string
	Output []string
	Advice string
}

func (d *Doubt) Error() string { return "cannot follow the program: " + d.Reason }

// Describe gives the evidence for the doubt, and what may help.
func (d *Doubt) Describe() string {
	said := "It printed nothing."
	if d.Output != nil {
		said = "It printed:" + bots.Quoted(d.Output)
	}
	if d.Typed != nil {
		said = fmt.Sprintf("Typed: %s\n%s", keysToType(d.Typed), said)
	}
	return strings.TrimSpace(said + "\n" + d.Advice)
}
