package store

import (
	"os"
	"path/filepath"
	"time"

	"github.com/rogpeppe/go-internal/robustio"
)

// Progress is the file that keeps what was learned in lessons and puzzles.
type Progress struct{ store Store }

// Progress returns the store's file of progress.
func (s Store) Progress() Progress { return Progress{s} }

func (p Progress) path() string { return filepath.Join(p.store.dir, "progress.json") }

// Read returns what the file holds.
func (p Progress) Read() ([]byte, error) { return readFile(p.path()) }

// Write replaces the file in one step.
func (p Progress) Write(data []byte) error { return writeFile(p.path(), data) }

// Lock keeps other programs from saving, until unlock is called.
func (p Progress) Lock() (unlock func()) {
	_ = os.MkdirAll(p.store.dir, 0o700) // if this fails, so does Write, which says so
	return p.store.lock()
}

// SetAside gives the file a name with the time in it.
func (p Progress) SetAside() error {
	name := time.Now().UTC().Format("progress-damaged-20060102-150405.000.json")
	return robustio.Rename(p.path(), filepath.Join(p.store.dir, name))
}
