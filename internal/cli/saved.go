package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"

	"tictactoe.example/ttt.git/game"
	"tictactoe.example/ttt.git/internal/play/setup"
	"tictactoe.example/ttt.git/internal/play/store"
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

// records yields those of the saved games, the latest first. A damaged file is for games to name.
func (a *app) records(yield func(game.Record) bool) {
	games, _ := a.store().List()
	for _, g := range games {
		if !yield(g.Record) {
			return
		}
	}
}

// findGame reads standard input for "-", a file, or else the saved game with an id. It also
// returns the saved game that it read, if it was one: a file may be.
func (a *app) findGame(ctx context.Context, source string, rules game.Rules) (game.Record, *store.Game, error) {
	if source == "-" {
		record, err := a.readRecord(ctx, "standard input", rules, a.openStdin)
		return record, nil, err
	}
	if isFile(source) {
		info, _ := os.Stat(source)
		if saved := a.store().At(info); saved != nil {
			return saved.Record, saved, nil
		}
		record, err := a.readRecord(ctx, source, rules, fileOpener(source))
		return record, nil, err
	}
	saved, err := a.store().Find(source)
	if errors.Is(err, store.ErrNotFound) {
		return game.Record{}, nil, fmt.Errorf("%q is neither a file nor the id of a saved game", source)
	}
	if err != nil {
		return game.Record{}, nil, err
	}
	return saved.Record, saved, nil
}

// An opener opens a file, or standard input.
type opener func() (io.ReadCloser, error)

func fileOpener(path string) opener { return func() (io.ReadCloser, error) { return os.Open(path) } }

// isFile reports whether there is anything but a folder at a path.
func isFile(path string) bool {
	info, err := os.Stat(path)
	return err == nil && !info.IsDir()
}

func (a *app) openStdin() (io.ReadCloser, error) { return io.NopCloser(a.stdin), nil }

// readInBackground opens and reads a file. A terminal or a pipe can keep either waiting, and Ctrl-C must still work.
func readInBackground(ctx context.Context, open opener, read func(io.Reader) ([]byte, error)) ([]byte, error) {
	var data []byte
	done := make(chan error, 1)
	go func() {
		in, err := open()
		if err == nil {
			defer in.Close()
			data, err = read(in)
		}
		done <- err
	}()
	select {
	case <-ctx.Done():
		return nil, ctx.Err()
	case err := <-done:
		return data, err
	}
}

func (a *app) readRecord(ctx context.Context, name string, rules game.Rules, open opener) (game.Record, error) {
	data, err := readInBackground(ctx, open, store.ReadRecord)
	if err != nil {
		return game.Record{}, err
	}
	reading, err := game.ReadRecord(data, rules, a.flags.game)
	if err == nil {
		a.notePassedOver(reading.PassedOver, reading.Record)
		return reading.Record, nil
	}
	// A record with rules of its own fails in the same way, whatever it is told.
	largest, _ := game.NewRules(game.MaxSide, game.MaxSide, game.MaxSide, false)
	_, other := game.ReadRecord(data, largest, a.flags.game)
	if other == nil || other.Error() != err.Error() || setup.MislabelledBoard(err) != "" {
		err = a.flags.onWhichBoard(err)
	}
	return game.Record{}, fmt.Errorf("%s: %w", name, err)
}
