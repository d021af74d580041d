package engine

import (
	"fmt"
	"slices"
	"strings"
)

// A Level is how well the computer plays.
type Level uint8

// The levels, from the weakest.
const (
	// Easy builds lines, but often overlooks a block and sometimes a win. It does
	// stop an unbroken run on a big board.
	Easy Level = iota + 1
	// Medium takes wins and blocks, but falls for forks. On a big board it
	// sometimes looks a move or two ahead.
	Medium
	// Hard looks ahead, but now and then plays by instinct.
	Hard
	// Perfect never gives up a result that it can prove. It wins by the shortest
	// way and loses by the longest, and among drawing moves it prefers those that
	// set traps. Where it cannot solve the position, it plays its strongest.
	Perfect
)

var levelNames = []string{"easy", "medium", "hard", "perfect"}

// ParseLevel reads the name of a level, in any case. Its error lists the levels.
func ParseLevel(name string) (Level, error) {
	i := slices.Index(levelNames, strings.ToLower(strings.TrimSpace(name)))
	if i < 0 {
		return 0, fmt.Errorf("there is no level %.24q: the levels are %s", name, strings.Join(levelNames, ", "))
	}
	return Easy + Level(i), nil
}

// String returns "easy", "medium", "hard" or "perfect".
func (l Level) String() string {
	if l < Easy || l > Perfect {
		return fmt.Sprintf("Level(%d)", l)
	}
	return levelNames[l-Easy]
}
