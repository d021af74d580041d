package store

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"time"

	"github.com/rogpeppe/go-internal/robustio"

	"tictactoe.example/ttt.git/game"
)

// A draft is a file that is whole and on disk, but not yet in its place.
type draft struct{ temporary, path string }

const draftExtension = ".tmp"

func newDraft(path string, data []byte) (draft, error) {
	dir := filepath.Dir(path)
	file, err := os.CreateTemp(dir, ".*"+draftExtension)
	if err != nil {
		if err := os.MkdirAll(dir, 0o700); err != nil {
			return draft{}, err
		}
		file, err = os.CreateTemp(dir, ".*"+draftExtension)
	}
	if err != nil {
		return draft{}, err
	}
	d := draft{file.Name(), path}
	_, err = file.Write(data)
	if err == nil {
		err = file.Sync()
	}
	err = errors.Join(err, file.Close())
	if err != nil {
		d.discard()
	}
	return d, err
}

// commit puts the draft in its place, in one step.
func (d draft) commit() error {
	// Windows refuses for a moment while another program reads the old file.
	err := robustio.Rename(d.temporary, d.path)
	if err != nil {
		d.discard()
		return err
	}
	// This makes the rename outlast a power cut, on the systems that can do it.
	if dir, err := os.Open(filepath.Dir(d.path)); err == nil {
		_, _ = dir.Sync(), dir.Close()
	}
	return nil
}

func (d draft) discard() { _ = os.Remove(d.temporary) }

// writeFile replaces a file so that a crash leaves either the old one or the new.
func writeFile(path string, data []byte) error {
	d, err := newDraft(path, data)
	if err != nil {
		return err
	}
	return d.commit()
}

// ReadRecord reads the text of a record. It stops just past the size limit, which
// leaves [game.ParseRecord] to refuse it.
func ReadRecord(r io.Reader) ([]byte, error) {
	return io.ReadAll(io.LimitReader(r, game.MaxRecordSize+1))
}

var (
	errNotAFile = errors.New("not an ordinary file")
	errTooLarge = errors.New("a file of ours is at most 1 MiB")
)

// readFile refuses a named pipe or a device, which could keep it waiting for ever, and a file past the size limit.
func readFile(path string) ([]byte, error) {
	switch info, err := os.Stat(path); {
	case err != nil: // the read will tell, or else it was only for a moment
	case !info.Mode().IsRegular():
		return nil, &fs.PathError{Op: "read", Path: path, Err: errNotAFile}
	case info.Size() > game.MaxRecordSize:
		return nil, &fs.PathError{Op: "read", Path: path, Err: errTooLarge}
	}
	return robustio.ReadFile(path) // Windows refuses for a moment while another program replaces it
}

// removeFile removes a file if it is there. Windows refuses for a moment while another program reads it.
func removeFile(path string) error { return robustio.RemoveAll(path) }

// jot writes a note that nothing depends on, and so without the cost of [writeFile].
func jot(path, text string) {
	if file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_TRUNC|syscall.O_NONBLOCK, 0o600); err == nil {
		_, _ = file.WriteString(text)
		_ = file.Close()
	}
}

// names lists the files in dir that have an extension, without it. On the way it
// clears away the drafts that killed programs left long ago.
func names(dir, extension string) ([]string, error) {
	entries, err := os.ReadDir(dir)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	var found []string
	for _, entry := range entries {
		name, wanted := strings.CutSuffix(entry.Name(), extension)
		switch hidden := entry.Name()[0] == '.'; {
		case entry.Type()&^fs.ModeSymlink != 0:
		case wanted && !hidden:
			found = append(found, name)
		case hidden && strings.HasSuffix(name, draftExtension):
			if info, err := entry.Info(); err == nil && time.Since(info.ModTime()) > 24*time.Hour {
				_ = os.Remove(filepath.Join(dir, name))
			}
		}
	}
	return found, err
}
