package game

import "time"

// An Ending is a way to end a game before the board decides it.
type Ending uint8

// The endings.
const (
	PlayedOut  Ending = iota // only the board decides
	XResigned                // O wins
	OResigned                // X wins
	DrawAgreed               // a draw
)

// A Record is a game with what the board does not show: who played, when, and
// whether it was given up.
type Record struct {
	X, O     string // the players; either may be empty
	Date     time.Time
	Game     Game
	Ending   Ending
	Practice bool // played on from another game, and so not to be counted
}

// Status is the status of the game, unless an [Ending] came first.
func (r Record) Status() Status {
	if status := r.Game.Status(); status != Ongoing {
		return status
	}
	switch r.Ending {
	case XResigned:
		return OWins
	case OResigned:
		return XWins
	case DrawAgreed:
		return Draw
	}
	return Ongoing
}

// What can end a game, as [Record.EndedBy] gives it.
const (
	ByLine        = "line"
	ByFullBoard   = "full_board" // a draw, with nowhere left to play
	ByMajority    = "majority"   // of the small boards of Ultimate
	ByRepetition  = "repetition"
	ByResignation = "resignation"
	ByAgreement   = "agreement"
)

// EndedBy returns what ended the game: [ByLine], [ByFullBoard], [ByMajority], [ByRepetition],
// [ByResignation] or [ByAgreement]. It returns "" while the game goes on.
func (r Record) EndedBy() string {
	switch {
	case r.Status() == Ongoing:
		return ""
	case r.Game.Position().status == Draw:
		return ByFullBoard
	case r.Game.repeated():
		return ByRepetition
	case r.Game.Position().Over() && r.Game.Position().WinningCells() == nil:
		return ByMajority
	case r.Game.Position().Over():
		return ByLine
	case r.Ending == DrawAgreed:
		return ByAgreement
	}
	return ByResignation
}
