package game

// A Mark is what a player puts on the board. It also stands for that player.
type Mark uint8

// The marks. X always moves first.
const (
	None Mark = iota // no mark: a free cell, or nobody
	X
	O
)

// Other returns the opponent of m. None has none.
func (m Mark) Other() Mark {
	switch m {
	case X:
		return O
	case O:
		return X
	}
	return None
}

// String returns "x", "o", or "." for None.
func (m Mark) String() string {
	switch m {
	case X:
		return "x"
	case O:
		return "o"
	}
	return "."
}
