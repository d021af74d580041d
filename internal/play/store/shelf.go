package store

import (
	"cmp"
	"os"
	"path/filepath"
	"slices"
	"time"
)

// A Shelf is a folder of small files, apart from the saved games. Each is
// replaced in one step, and can be read by this user only.
type Shelf struct {
	dir       string
	extension string // if not .json
	most      int    // files, past which the oldest go; 0 for no limit
}

func (s Shelf) ending() string { return cmp.Or(s.extension, ".json") }

// Served returns the shelf for the rooms of a standing server.
func (s Store) Served() Shelf { return Shelf{dir: filepath.Join(s.dir, "rooms", "served")} }

// Hosted returns the shelf for the rooms of a host.
func (s Store) Hosted() Shelf { return Shelf{dir: filepath.Join(s.dir, "rooms", "hosted")} }

// Seats returns the shelf for this user's tickets to rooms.
func (s Store) Seats() Shelf { return Shelf{dir: filepath.Join(s.dir, "rooms", "seats")} }

// Tables returns the shelf for this user's seats in games through a relay, each with its sitting.
func (s Store) Tables() Shelf { return Shelf{dir: filepath.Join(s.dir, "rooms", "tables")} }

// Reviews returns the shelf for the coach's notes, which are only worth keeping for a while.
func (s Store) Reviews() Shelf { return Shelf{dir: filepath.Join(s.dir, "reviews"), most: 200} }

// Studies returns the shelf for the variations that were tried in games.
func (s Store) Studies() Shelf { return Shelf{dir: filepath.Join(s.dir, "studies"), extension: ".sgf"} }

func (s Shelf) path(name string) string {
	return filepath.Join(s.dir, filepath.Base(name)+s.ending())
}

// Names lists the files.
func (s Shelf) Names() ([]string, error) { return names(s.dir, s.ending()) }

// Get reads a file.
func (s Shelf) Get(name string) ([]byte, error) { return readFile(s.path(name)) }

// Put returns once a file is on disk.
func (s Shelf) Put(name string, data []byte) error {
	if s.most > 0 {
		s.makeRoom()
	}
	return writeFile(s.path(name), data)
}

// Lock keeps out other programs that lock the shelf, until unlock is called.
func (s Shelf) Lock() (unlock func()) {
	_ = os.MkdirAll(s.dir, 0o700) // if this fails, so does Put, which says so
	return lock(s.dir)
}

func (s Shelf) makeRoom() {
	if names, _ := s.Names(); len(names) >= s.most {
		written := s.Written()
		slices.SortFunc(names, func(a, b string) int { return written[b].Compare(written[a]) })
		for _, name := range names[s.most-1:] {
			_ = s.Remove(name) // one that stays only takes room
		}
	}
}

// Prune deletes the files that were last written longer ago than some time, as far as it can.
func (s Shelf) Prune(age time.Duration) {
	for name, written := range s.Written() {
		if time.Since(written) > age {
			_ = s.Remove(name)
		}
	}
}

// Written returns when each file was last written.
func (s Shelf) Written() map[string]time.Time {
	names, _ := s.Names()
	written := map[string]time.Time{}
	for _, name := range names {
		if info, err := os.Stat(s.path(name)); err == nil {
			written[name] = info.ModTime()
		}
	}
	return written
}

// Remove deletes a file, if it is there.
func (s Shelf) Remove(name string) error { return removeFile(s.path(name)) }
