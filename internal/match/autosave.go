package match

import (
	"tictactoe.example/ttt.git/game"
	"tictactoe.example/ttt.git/internal/text"
)

// A Saver keeps the games of a sitting.
type Saver interface {
	// Save keeps the current game. copied reports that another program had changed
	// it, so that it is now kept apart, as practice.
	Save(game.Record) (copied bool, err error)
	// Next makes what is saved from now on another game.
	Next()
}

const noticeCopied = "Another program has changed this game. Yours goes on as a separate practice game."

// An Autosave saves each state of a sitting. With no Saver it does nothing.
type Autosave struct {
	Saver  Saver
	failed bool
}

// Keep saves the state that follows was, and adds to it what the player must be told.
// A failure does not stop the game, and is told once.
func (a *Autosave) Keep(was State, next *View) {
	if a.Saver == nil {
		return
	}
	if next.Round != was.Round || next.Record.Practice && !was.Record.Practice {
		a.Saver.Next()
	}
	copied, err := a.Saver.Save(next.Record)
	if copied {
		next.Record.Practice = true
		next.Notify(Notice{Text: noticeCopied, Fault: true})
	}
	if err != nil && !a.failed {
		a.failed = true
		next.Notify(Notice{Text: "This game is not being saved: " + text.Clean(err.Error()), Fault: true})
	}
}
