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

// findGame reads standard input for "-", a file, or else the saved game with an id. It also
// returns the saved game that it read, if it was one: a file may be.
func (a *app) findGame(ctx context.Context, source string, rules game.Rules) (game.Record, *store.Game, error) {
	if source == "-" {
		record, err := readRecord(ctx, "standard input", rules, func() (io.ReadCloser, error) { return io.NopCloser(a.stdin), nil })
		return record, nil, a.flags.onWhichBoard(err)
	}
	var saved *store.Game
	info, err := os.Stat(source)
	if err == nil && !info.IsDir() {
		if saved = a.store().At(info); saved == nil {
			record, err := readRecord(ctx, source, rules, func() (io.ReadCloser, error) { return os.Open(source) })
			return record, nil, a.flags.onWhichBoard(err)
		}
	} else if saved, err = a.store().Find(source); errors.Is(err, store.ErrNotFound) {
		err = fmt.Errorf("%q is neither a file nor the id of a saved game", source)
	}
	if err != nil {
		return game.Record{}, nil, err
	}
	return saved.Record, saved, nil
}

// readRecord opens and reads in the background: a terminal or a pipe can keep either waiting, and
// Ctrl-C must still work.
func readRecord(ctx context.Context, name string, rules game.Rules, open func() (io.ReadCloser, error)) (game.Record, error) {
	var data []byte
	done := make(chan error, 1)
	go func() {
		in, err := open()
		if err == nil {
			defer in.Close()
			data, err = store.ReadRecord(in)
		}
		done <- err
	}()
	select {
	case <-ctx.Done():
		return game.Record{}, ctx.Err()
	case err := <-done:
		if err != nil {
			return game.Record{}, err
		}
	}
	record, err := game.ParseRecord(data, rules)
	if err != nil {
		err = fmt.Errorf("%s: %w", name, err)
	}
	return record, err
}
