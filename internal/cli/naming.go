package cli

import (
	"tictactoe.example/ttt.git/internal/show/words"
	"tictactoe.example/ttt.git/internal/term/plain"
)

// naming returns how cells are named in this run, by the front end, the coach and the tutor alike.
func (f *flags) naming() words.Naming {
	return words.Naming{Keypad: f.keypad, Aloud: f.style == plain.Spoken}
}
