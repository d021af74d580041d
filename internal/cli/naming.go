package cli

import "tictactoe.example/ttt.git/internal/show/words"

// naming returns how cells are named in this run, by the front end, the coach and the tutor alike.
func (f *flags) naming() words.Naming { return f.style.Naming(f.keypad) }
