package engine

import "tictactoe.example/ttt.git/game"

// A Result is how a game ends under best play.
type Result uint8

// The results.
const (
	Unknown Result = iota // not proven in time
	XWins
	OWins
	Draw
)

// Winner returns who wins, or None.
func (r Result) Winner() game.Mark {
	switch r {
	case XWins:
		return game.X
	case OWins:
		return game.O
	}
	return game.None
}

// String returns "unknown", "x_wins", "o_wins" or "draw".
func (r Result) String() string {
	switch r {
	case XWins:
		return game.XWins.String()
	case OWins:
		return game.OWins.String()
	case Draw:
		return game.Draw.String()
	}
	return "unknown"
}

// resultFor returns the proven result with the given winner, or None for a draw.
func resultFor(winner game.Mark) Result {
	switch winner {
	case game.X:
		return XWins
	case game.O:
		return OWins
	}
	return Draw
}

// A Value is a result with its distance.
type Value struct {
	Result Result
	// Plies is how many marks are still placed in a win, when the winner hurries
	// and the loser holds out. With up to 16 cells left to play it is exact; with more it
	// may be an upper bound. It is 0 if it was not found in time, and if the game
	// is over or not a win.
	Plies int
}

// rank orders proven values for the side m, a better one higher. A win of unknown
// length counts as the longest.
func (v Value) rank(m game.Mark) int {
	const longest = game.MaxSide*game.MaxSide + 1
	speed := 1
	if v.Plies > 0 {
		speed += longest - v.Plies
	}
	switch v.Result.Winner() {
	case m:
		return speed
	case m.Other():
		return -speed
	}
	return 0
}
