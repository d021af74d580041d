// Package store keeps games on disk, each as a record in a file of its own:
//
//	games/ID.txt   a saved game
//	last           the ids of the games played lately, the last first
//	lock           held while a game or the progress is read and replaced
//	progress.json  lessons and puzzles
//	reviews/       the coach's notes
//	studies/       variations, as SGF
//	rooms/         what play by link needs
package store

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"strings"

	"tictactoe.example/ttt.git/game"
	"tictactoe.example/ttt.git/internal/play/archive"
)

const extension = ".txt"

// ErrNotFound reports that no saved game fits.
var ErrNotFound = errors.New("no saved game")

// A Store is a data folder. Any number of programs may use one at once.
type Store struct{ dir string }

// Open returns the store in $TICTACTOE_HOME, or else in the platform's usual data
// folder. It touches the disk only when used.
func Open(getenv func(string) string) Store {
	if dir := getenv("TICTACTOE_HOME"); dir != "" {
		return Store{dir}
	}
	home, _ := os.UserHomeDir() // without one, the folder is below the current one
	data := filepath.Join(home, ".local", "share")
	switch {
	case runtime.GOOS == "windows":
		data = cmp.Or(getenv("LOCALAPPDATA"), filepath.Join(home, "AppData", "Local"))
	case runtime.GOOS == "darwin":
		data = filepath.Join(home, "Library", "Application Support")
	case filepath.IsAbs(getenv("XDG_DATA_HOME")):
		data = getenv("XDG_DATA_HOME")
	}
	return Store{filepath.Join(data, "tictactoe")}
}

// A Game is a saved game.
type Game struct {
	ID     string
	Record game.Record
	text   []byte // as it was read
}

func (s Store) games() string         { return filepath.Join(s.dir, "games") }
func (s Store) path(id string) string { return filepath.Join(s.dir, "games", id+extension) }

// ids returns the ids of all saved games, readable or not.
func (s Store) ids() ([]string, error) { return names(s.games(), extension) }

// List returns the saved games, the one played last first, and a fault for each file
// that it had to skip.
func (s Store) List() (games []*Game, faults []error) {
	ids, err := s.ids()
	if err != nil {
		return nil, []error{err}
	}
	for _, id := range ids {
		if g, err := s.load(id); err == nil {
			games = append(games, g)
		} else if !errors.Is(err, fs.ErrNotExist) { // unless deleted meanwhile
			faults = append(faults, fmt.Errorf("skipped %w", err))
		}
	}
	s.sortLastFirst(games)
	return games, faults
}

// Find returns the one game whose id begins with prefix.
func (s Store) Find(prefix string) (*Game, error) {
	id, err := s.resolve(prefix)
	if err != nil {
		return nil, err
	}
	return s.load(id)
}

// At returns the saved game that a file is, by whatever path or link it was reached, or nil.
func (s Store) At(file fs.FileInfo) *Game {
	ids, _ := s.ids() // a folder that cannot be listed holds no game that counts
	for _, id := range ids {
		if ours, err := os.Stat(s.path(id)); err == nil && os.SameFile(file, ours) {
			g, _ := s.load(id)
			return g
		}
	}
	return nil
}

// Delete removes the one game whose id begins with prefix, even a damaged one, and
// returns its id.
func (s Store) Delete(prefix string) (string, error) {
	id, err := s.resolve(prefix)
	if err != nil {
		return "", err
	}
	return id, errors.Join(removeFile(s.path(id)), removeFile(s.versionPath(id)))
}

// resolve matches against the folder's listing, so that no input becomes a path.
func (s Store) resolve(prefix string) (string, error) {
	ids, err := s.ids()
	if err != nil {
		return "", err
	}
	wanted := strings.ToLower(strings.TrimSpace(prefix))
	var found []string
	for _, id := range ids {
		switch lower := strings.ToLower(id); {
		case wanted == "":
		case lower == wanted:
			return id, nil
		case strings.HasPrefix(lower, wanted):
			found = append(found, id)
		}
	}
	switch len(found) {
	case 0:
		return "", fmt.Errorf("%w has the id %q", ErrNotFound, prefix)
	case 1:
		return found[0], nil
	}
	return "", fmt.Errorf("%d ids begin with %q, such as %s and %s: give more of it",
		len(found), prefix, found[0], found[1])
}

func (s Store) load(id string) (*Game, error) {
	path := s.path(id)
	text, err := readFile(path)
	if err != nil {
		return nil, err
	}
	record, err := game.ParseRecord(text, game.Rules{})
	if err == nil && !archive.Begun(record) {
		err = errors.New("its moves are missing")
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return &Game{id, record, text}, nil
}
