package game

// A Status says whether a game goes on, and if not, how it came out.
type Status uint8

// The statuses.
const (
	Ongoing Status = iota
	XWins
	OWins
	Draw
)

// Winner returns who has won, or None.
func (s Status) Winner() Mark {
	switch s {
	case XWins:
		return X
	case OWins:
		return O
	}
	return None
}

// String returns "ongoing", "x_wins", "o_wins" or "draw".
func (s Status) String() string {
	switch s {
	case XWins:
		return "x_wins"
	case OWins:
		return "o_wins"
	case Draw:
		return "draw"
	}
	return "ongoing"
}

func winFor(m Mark) Status {
	if m == X {
		return XWins
	}
	return OWins
}
