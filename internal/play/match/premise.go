package match

import (
	"fmt"
	"hash/crc32"
	"slices"
	"strings"

	"tictactoe.example/ttt.git/game"
	"tictactoe.example/ttt.git/internal/show/words"
)

// A Premise is what a player saw as they acted. An action that arrives late is carried out while the parts of its
// premise that matter to it still hold. Devices store and exchange premises, so their form cannot change.
type Premise string

// The parts of a premise, in their order.
const (
	theRound = iota
	theMoves
	theOffer
	theNextGame
	premiseParts
)

// Premise returns the premise of any action that is taken in s.
func (s State) Premise() Premise {
	digest := func(text string) uint32 { return crc32.ChecksumIEEE([]byte(text)) }
	var moves strings.Builder
	for _, c := range s.Record.Game.Moves() {
		moves.WriteString(s.Rules().CellName(c))
	}
	offer := string(s.Offer.Verb) + s.Offer.By.String() + s.Offer.Rules.String()
	next := s.nextGame().String()
	return Premise(fmt.Sprintf("%d.%x.%x.%x", s.Round, digest(moves.String()), digest(offer), digest(next)))
}

// restsOn returns the parts of a premise that give an action its meaning.
func restsOn(a Action) []int {
	switch {
	case a.Verb == Move, a.Verb == Draw:
		return []int{theRound, theMoves}
	case a.Verb == Resign, a.Verb == Rematch && a.Rules != nil:
		return []int{theRound}
	case a.Verb == Rematch:
		return []int{theRound, theNextGame}
	}
	return []int{theRound, theMoves, theOffer}
}

// Holds reports whether an action that was taken on a premise means the same in s.
func (s State) Holds(p Premise, a Action) bool {
	then := strings.Split(string(p), ".")
	now := strings.Split(string(s.Premise()), ".")
	if len(then) != premiseParts {
		return false
	}
	for _, part := range restsOn(a) {
		if then[part] != now[part] {
			return false
		}
	}
	return true
}

// actionNames has what people apart can do.
var actionNames = map[Verb]string{
	Move:    "move",
	Undo:    "takeback",
	Resign:  "resignation",
	Draw:    "draw",
	Rematch: "rematch",
	Decline: "no",
}

// ApplyLate is [State.Apply] for an action that a friend elsewhere took on a premise.
func (s State) ApplyLate(by game.Mark, a Action, p Premise) (State, error) {
	if actionNames[a.Verb] == "" {
		return s, errNotApart
	}
	if !s.Holds(p, a) {
		return s, TooLate(a)
	}
	return s.Apply(by, a)
}

// TooLate returns what to tell the player of actions that no longer hold.
func TooLate(actions ...Action) error {
	var names []string
	for _, a := range actions {
		if !slices.Contains(names, actionNames[a.Verb]) {
			names = append(names, actionNames[a.Verb])
		}
	}
	return fmt.Errorf("the game had moved on, so your %s did not count", words.List(names, "and"))
}

// nextGame returns the rules that a rematch has, unless it names its own: those on offer, or else the present ones.
func (s State) nextGame() game.Rules {
	if s.Offer.Verb == Rematch {
		return s.Offer.Rules
	}
	return s.Rules()
}
