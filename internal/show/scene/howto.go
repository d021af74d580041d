package scene

import (
	"tictactoe.example/ttt.git/game"
	"tictactoe.example/ttt.git/internal/show/words"
)

// HowToPlay gives the whole of the rules, for a page of help.
func HowToPlay(r game.Rules) string {
	text := "Take turns to mark a free cell; X goes first. " + r.Goal() + " A row runs across, down or diagonally. "
	switch {
	case r.Start().Groups() != nil:
		return text + "A small board is won by three in a row. One that is won or full is closed, and whoever is sent there may play in any open one."
	case r.Endless():
		return text + "The same position for the third time is a draw."
	}
	return text + "A full board with no line is a draw. " + words.Fork
}
