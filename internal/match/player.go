package match

import (
	"fmt"
	"strings"
	"unicode/utf8"

	"tictactoe.example/ttt.git/engine"
	"tictactoe.example/ttt.git/internal/text"
)

// MaxName is the most characters in a name.
const MaxName = 40

// ErrLongName reports a name past [MaxName].
var ErrLongName = fmt.Errorf("a name has at most %d characters", MaxName)

const computer = "computer"

// A Player holds a seat: a person, or the computer at some level. The zero Player
// is a person who gave no name.
type Player struct {
	name  string
	level engine.Level // 0 for a person
}

// Computers returns the computer at each level, from the weakest.
func Computers() []Player {
	return []Player{{level: engine.Easy}, {level: engine.Medium}, {level: engine.Hard}, {level: engine.Perfect}}
}

// ParsePlayer reads a name, "computer" or "computer:LEVEL". It cleans a name, and
// fails for one that is too long or for an unknown level.
func ParsePlayer(typed string) (Player, error) {
	name := text.Clean(typed)
	kind, levelName, hasLevel := strings.Cut(name, ":")
	switch {
	case !strings.EqualFold(strings.TrimSpace(kind), computer):
		return Person(name)
	case !hasLevel:
		return Player{level: engine.Medium}, nil
	}
	level, err := engine.ParseLevel(levelName)
	return Player{level: level}, err
}

// Person returns the person with a name, which it cleans. A name that would read
// as the computer's is put in quotes.
func Person(typed string) (Player, error) {
	name := text.Clean(typed)
	if utf8.RuneCountInString(name) > MaxName {
		return Player{}, ErrLongName
	}
	if kind, _, _ := strings.Cut(name, ":"); strings.EqualFold(strings.TrimSpace(kind), computer) {
		name = `"` + text.Shorten(name, MaxName-2) + `"`
	}
	return Player{name: name}, nil
}

// Recorded returns the player that a record names. It cannot fail: what is no valid
// player becomes a person with as much of the name as fits.
func Recorded(written string) Player {
	p, err := ParsePlayer(written)
	if err != nil {
		p, _ = Person(text.Shorten(text.Clean(written), MaxName))
	}
	return p
}

// IsComputer reports whether the computer plays.
func (p Player) IsComputer() bool { return p.level != 0 }

// String returns the player as [ParsePlayer] reads it, and a record keeps it.
func (p Player) String() string {
	if p.IsComputer() {
		return computer + ":" + p.level.String()
	}
	return p.name
}

// Name returns what to call the player.
func (p Player) Name() string {
	if p.IsComputer() {
		return "Computer (" + p.level.String() + ")"
	}
	return p.name
}

// introduce gives a name to each person who has none, and tells equal names apart.
func introduce(x, o Player) (Player, Player) {
	if x == (Player{}) {
		x.name = "Player 1"
	}
	if o == (Player{}) {
		o.name = "Player 2"
	}
	for n := 2; x.name != "" && strings.EqualFold(x.name, o.name); n++ {
		suffix := fmt.Sprintf(" (%d)", n)
		o.name = text.Clean(text.Shorten(o.name, MaxName-len(suffix)) + suffix)
	}
	return x, o
}
