package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"

	"github.com/spf13/cobra"

	"tictactoe.example/ttt.git/internal/learn/tutor"
	"tictactoe.example/ttt.git/internal/play/archive"
	"tictactoe.example/ttt.git/internal/show/words"
	"tictactoe.example/ttt.git/internal/text"
)

// This file carries all games and progress to a browser or another machine, and back.

func (a *app) exportCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "export FILE",
		Short: "Write all games and progress to a file, or with - print them",
		Args:  usage(cobra.ExactArgs(1)),
		RunE:  func(_ *cobra.Command, args []string) error { return a.export(args[0]) },
	}
}

func (a *app) importCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "import FILE",
		Short: "Add the games and progress of an export, from here or from a browser",
		Args:  usage(cobra.ExactArgs(1)),
		RunE:  func(cmd *cobra.Command, args []string) error { return a.importFile(cmd.Context(), args[0]) },
	}
}

func (a *app) export(path string) error {
	var games []archive.Game
	for _, g := range a.savedGames() {
		games = append(games, archive.Game{ID: archive.SafeID(g.ID), Record: g.Record.String()})
	}
	progress, err := a.store().Progress().Read()
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	data := archive.Encode(games, string(progress))
	if path == "-" {
		a.out.Printf("%s", data)
		return nil
	}
	if hasContent(path) { // it may be the only copy of a browser's games
		return fmt.Errorf("%s is there already: choose another name", path)
	}
	if err := os.WriteFile(path, data, 0o600); err != nil {
		return err
	}
	a.out.Printf("Wrote %s and your progress to %s\n", words.Count(len(games), "game"), text.Clean(path))
	return nil
}

func (a *app) importFile(ctx context.Context, path string) error {
	name, open := path, fileOpener(path)
	if path == "-" {
		name, open = "standard input", a.openStdin
	}
	data, err := readInBackground(ctx, open, func(in io.Reader) ([]byte, error) {
		return io.ReadAll(io.LimitReader(text.FromUTF16(in), archive.MaxSize+1))
	})
	if err != nil {
		return err
	}
	file, err := archive.Parse(data)
	if err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	progressFault := tutor.Import(a.store().Progress(), file.Progress)
	tally, faults := a.store().Import(file.Games)
	a.out.Println(tally)
	if progressFault != nil {
		faults = append(faults, progressFault)
	}
	for _, fault := range faults {
		a.warn(fmt.Errorf("skipped %w", fault))
	}
	if len(faults) > 0 {
		return fmt.Errorf("not all of %s was imported", name)
	}
	return nil
}
