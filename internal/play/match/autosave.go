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

// Autosave returns a [Forgiving] keeper that saves each game of a sitting.
func Autosave(saver Saver) Keeper {
	return Forgiving(func(was State, next *View) error {
		if next.IsAnotherGame(was) {
			saver.Next()
		}
		copied, err := saver.Save(next.Record)
		if copied {
			next.Record.Practice = true
			next.Notify(Notice{Text: noticeCopied, Fault: true})
		}
		return err
	})
}

// Forgiving returns a keeper whose failure does not stop the game, and is told once.
func Forgiving(keep Keeper) Keeper {
	told := false
	return func(was State, next *View) error {
		if err := keep(was, next); err != nil && !told {
			told = true
			next.Notify(Notice{Text: "This game is not being saved: " + text.Clean(err.Error()), Fault: true})
		}
		return nil
	}
}
