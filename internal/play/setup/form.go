package setup

import (
	"fmt"
	"strconv"
	"strings"

	"tictactoe.example/ttt.git/game"
)

// A Form is the sizes of an ordinary game, as they were typed.
type Form struct {
	Width  string `json:"width"`
	Height string `json:"height"`
	Line   string `json:"line"`
	Misere bool   `json:"misere"`
}

// Rules returns the game that a form asks for. Unlike [Parts], it leaves nothing to a default. It fails with
// [game.ErrRules].
func (f Form) Rules() (game.Rules, error) {
	var sizes [3]int
	names := [...]string{"the width", "the height", "the number in a row"}
	for i, typed := range [...]string{f.Width, f.Height, f.Line} {
		size, err := strconv.Atoi(strings.TrimSpace(typed))
		if err != nil || size < game.MinSide || size > game.MaxSide {
			const reason = "%w: %s must be a whole number from %d to %d"
			return game.Rules{}, fmt.Errorf(reason, game.ErrRules, names[i], game.MinSide, game.MaxSide)
		}
		sizes[i] = size
	}
	return game.NewRules(sizes[0], sizes[1], sizes[2], f.Misere)
}
