package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"

	"tictactoe.example/ttt.git/game"
	"tictactoe.example/ttt.git/internal/store"
)

// This file finds the game that an argument names.

func (a *app) store() store.Store { return store.Open(a.getenv) }

// savedGames lists the saved games, and names each file that it has to skip.
func (a *app) savedGames() []*store.Game {
	games, faults := a.store().List()
	for _, fault := range faults {
		a.warn(fault)
	}
	return games
}

// findGame reads a file, standard input for "-", or else a saved game, which it then
// returns too.
func (a *app) findGame(ctx context.Context, source string, rules game.Rules) (game.Record, *store.Game, error) {
	name, in := "standard input", io.NopCloser(a.stdin)
	if source != "-" {
		info, err := os.Stat(source)
		if err != nil || info.IsDir() {
			saved, err := a.store().Find(source)
			if errors.Is(err, store.ErrNotFound) {
				err = fmt.Errorf("%q is neither a file nor the id of a saved game", source)
			}
			if err != nil {
				return game.Record{}, nil, err
			}
			return saved.Record, saved, nil
		}
		if in, err = os.Open(source); err != nil {
			return game.Record{}, nil, err
		}
		name = source
	}
	defer in.Close()

	// A terminal or a pipe can keep the reader waiting, and Ctrl-C must still work.
	var record game.Record
	done := make(chan error, 1)
	go func() {
		data, err := store.ReadRecord(in)
		if err == nil {
			record, err = game.ParseRecord(data, rules)
		}
		done <- err
	}()
	select {
	case <-ctx.Done():
		return game.Record{}, nil, ctx.Err()
	case err := <-done:
		if err != nil {
			err = fmt.Errorf("%s: %w", name, err)
		}
		return record, nil, err
	}
}
