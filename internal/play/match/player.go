package match

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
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

// programPrefix is how a record marks another program's name. No person's name can begin so.
const programPrefix = computer + ":program:"

// A Player holds a seat: a person, the computer at some level, or another program. The zero
// Player is a person who gave no name.
type Player struct {
	name    string
	program bool // it has only a name: how to start it is never part of a game

	// The computer has a level with a name, or a number, or is yet to pick its number.
	level    engine.Level
	number   engine.Rating
	numbered bool
	auto     bool // it picks its number for each game
}

// ParsePlayer reads a name, "computer" or "computer:LEVEL". It cleans a name, and
// fails for one that is too long or for an unknown level.
func ParsePlayer(typed string) (Player, error) {
	name := text.Clean(typed)
	_, levelName, hasLevel := strings.Cut(name, ":")
	switch {
	case !isComputer(name):
		return Person(name)
	case !hasLevel:
		return Player{level: engine.Medium}, nil
	}
	return ParseComputer(levelName)
}

// ProgramOf returns the player who stands for another program.
func ProgramOf(name string) Player {
	return Player{name: cmp.Or(text.Clean(text.Shorten(text.Clean(name), MaxName)), "program"), program: true}
}

// MistakenFor returns the computer, if a person's name looks like a try at getting that.
func (p Player) MistakenFor() (computerMeant Player, ok bool) {
	parts := strings.FieldsFunc(strings.ToLower(p.name), func(r rune) bool { return strings.ContainsRune(" :-_=", r) })
	meant := Player{level: engine.Medium}
	for _, part := range parts {
		if level, ok := namedLevel(part); ok {
			meant = level
		} else if !meansComputer(part) {
			return Player{}, false
		}
	}
	return meant, len(parts) > 0 && !p.program
}

// meansComputer reports whether a word in lower case is another for "computer", or a misspelling of it.
func meansComputer(word string) bool {
	return slices.Contains([]string{"cpu", "ai", "bot", "pc"}, word) || text.Nearest(word, []string{computer}) != ""
}

// ParseGuest is [ParsePlayer] for a seat in a game by link, which only a person can take.
func ParseGuest(typed string) (Player, error) {
	if isComputer(text.Clean(typed)) {
		return Player{}, errors.New("a game by link is for people")
	}
	return Person(typed)
}

func isComputer(name string) bool {
	kind, _, _ := strings.Cut(name, ":")
	return strings.EqualFold(strings.TrimSpace(kind), computer)
}

// Person returns the person with a name, which it cleans. A name that would read
// as the computer's is put in quotes.
func Person(typed string) (Player, error) {
	name := text.Clean(typed)
	if utf8.RuneCountInString(name) > MaxName {
		return Player{}, ErrLongName
	}
	if isComputer(name) {
		name = `"` + text.Shorten(name, MaxName-2) + `"`
	}
	return Player{name: name}, nil
}

// Recorded returns the player that a record names. It cannot fail: what is no valid
// player becomes a person with as much of the name as fits.
func Recorded(written string) Player {
	if name, ok := strings.CutPrefix(written, programPrefix); ok {
		return ProgramOf(name)
	}
	return Typed(written)
}

// Typed is [Recorded] for what is typed into a form, which is never a program.
func Typed(typed string) Player {
	p, err := ParsePlayer(typed)
	if err != nil {
		p, _ = Person(text.Shorten(text.Clean(typed), MaxName))
	}
	return p
}

// PersonAmong returns the first of two players who is a person, or else one with no name.
func PersonAmong(players [2]Player) Player {
	for _, p := range players {
		if !p.IsMover() {
			return p
		}
	}
	return Player{}
}

// IsMover reports whether a [Mover] plays, and not a person.
func (p Player) IsMover() bool { return p.isComputer() || p.program }

// IsProgram reports whether another program plays.
func (p Player) IsProgram() bool { return p.program }

// String returns the player as a record keeps it.
func (p Player) String() string {
	switch {
	case p.program:
		return programPrefix + p.name
	case p.isComputer():
		return computer + ":" + p.levelName()
	}
	return p.name
}

// Name returns what to call the player.
func (p Player) Name() string {
	if p.isComputer() {
		return "Computer (" + p.levelName() + ")"
	}
	return p.name
}

// The names of those who give none.
const (
	firstNameless  = "Player 1"
	secondNameless = "Player 2"
)

// introduce gives a name to each person who has none, and tells equal names apart.
func introduce(x, o Player) (Player, Player) {
	if x == (Player{}) {
		x.name = firstNameless
	}
	if o == (Player{}) {
		o.name = secondNameless
	}
	for n := 2; x.name != "" && x.program == o.program && strings.EqualFold(x.name, o.name); n++ {
		suffix := fmt.Sprintf(" (%d)", n)
		o.name = text.Clean(text.Shorten(o.name, MaxName-len(suffix)) + suffix)
	}
	return x, o
}
