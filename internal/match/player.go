package match

import (
	"fmt"
	"strings"
	"unicode/utf8"

	"tictactoe.example/ttt.git/internal/text"
)

// MaxName is the most characters in a name.
const MaxName = 40

// ErrLongName reports a name past [MaxName].
var ErrLongName = fmt.Errorf("a name has at most %d characters", MaxName)

// A Player holds a seat. The zero Player is a person who gave no name.
type Player struct {
	name string
}

// ParsePlayer reads a player as typed, and cleans the name.
func ParsePlayer(typed string) (Player, error) {
	name := text.Clean(typed)
	if utf8.RuneCountInString(name) > MaxName {
		return Player{}, ErrLongName
	}
	return Player{name: name}, nil
}

// String returns the player as [ParsePlayer] reads it, and a record keeps it.
func (p Player) String() string { return p.name }

// Name returns what to call the player.
func (p Player) Name() string { return p.name }

// introduce gives a name to each player who has none, and tells equal names
// apart.
func introduce(x, o Player) (Player, Player) {
	if x == (Player{}) {
		x.name = "Player 1"
	}
	if o == (Player{}) {
		o.name = "Player 2"
	}
	for n := 2; strings.EqualFold(x.name, o.name); n++ {
		suffix := fmt.Sprintf(" (%d)", n)
		o.name = text.Clean(text.Shorten(o.name, MaxName-len(suffix)) + suffix)
	}
	return x, o
}
