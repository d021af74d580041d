package store

import (
	"bytes"
	"cmp"
	"crypto/rand"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/rogpeppe/go-internal/lockedfile"

	"tictactoe.example/ttt.git/game"
)

// A Saver keeps the games of one sitting, one after another.
type Saver struct {
	store Store
	id    string // of the current game; "" until it has a file
	text  []byte // what its file held when last seen
	noted bool   // it is noted as the last game
}

// Saver returns a saver that goes on with a saved game, or with nil begins a new one.
func (s Store) Saver(g *Game) *Saver {
	if g == nil {
		return &Saver{store: s}
	}
	return &Saver{store: s, id: g.ID, text: g.text}
}

// Next makes what is saved from now on another game.
func (s *Saver) Next() { *s = Saver{store: s.store} }

// Save puts the game on disk, dated now. A game with no move gets no file.
//
// If another program has changed the file, that is left alone: the game goes to a
// new file as practice, so that it counts only once, and copied is true.
func (s *Saver) Save(r game.Record) (copied bool, err error) {
	if !hasMoves(r) {
		return false, nil
	}
	r.Date = time.Now().UTC().Truncate(time.Millisecond)
	if err = s.replace([]byte(r.String())); errors.Is(err, errChanged) {
		s.Next()
		r.Practice, copied = true, true
		err = s.replace([]byte(r.String()))
	}
	if err == nil && !s.noted {
		// Only a convenience: if this is lost, the start screen has no last players.
		s.noted = os.WriteFile(filepath.Join(s.store.dir, "last"), []byte(s.id), 0o600) == nil
	}
	return copied, err
}

var errChanged = errors.New("the file was changed by another program")

func (s *Saver) replace(text []byte) error {
	if s.id == "" {
		s.id = strings.ToLower(rand.Text()[:8])
	}
	d, err := newDraft(s.store.path(s.id), text)
	if err != nil {
		return err
	}
	// On a file system without locks, the comparison still catches all but a race.
	if unlock, err := lockedfile.MutexAt(filepath.Join(s.store.dir, "lock")).Lock(); err == nil {
		defer unlock()
	}
	if found, err := readFile(d.path); !errors.Is(err, fs.ErrNotExist) && !bytes.Equal(found, s.text) {
		d.discard()
		return cmp.Or(err, errChanged)
	}
	if err := d.commit(); err != nil {
		return err
	}
	s.text = text
	return nil
}
