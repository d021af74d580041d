package store

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
)

// A Shelf is a folder of small files for play by link, apart from the saved games. Each is
// replaced in one step, and can be read by this user only.
type Shelf struct{ dir string }

const shelfExtension = ".json"

// Served returns the shelf for the rooms of a standing server.
func (s Store) Served() Shelf { return Shelf{filepath.Join(s.dir, "rooms", "served")} }

// Hosted returns the shelf for the rooms of a host.
func (s Store) Hosted() Shelf { return Shelf{filepath.Join(s.dir, "rooms", "hosted")} }

// Seats returns the shelf for this user's tickets to rooms.
func (s Store) Seats() Shelf { return Shelf{filepath.Join(s.dir, "rooms", "seats")} }

func (s Shelf) path(name string) string {
	return filepath.Join(s.dir, filepath.Base(name)+shelfExtension)
}

// Names lists the files.
func (s Shelf) Names() ([]string, error) { return names(s.dir, shelfExtension) }

// Get reads a file.
func (s Shelf) Get(name string) ([]byte, error) { return readFile(s.path(name)) }

// Put returns once a file is on disk.
func (s Shelf) Put(name string, data []byte) error { return writeFile(s.path(name), data) }

// Remove deletes a file, if it is there.
func (s Shelf) Remove(name string) error {
	if err := os.Remove(s.path(name)); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return nil
}
