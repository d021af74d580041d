package store

import (
	"bytes"
	"cmp"
	"crypto/rand"
	"errors"
	"io/fs"
	"path/filepath"
	"strings"
	"time"

	"github.com/rogpeppe/go-internal/lockedfile"

	"tictactoe.example/ttt.git/game"
	"tictactoe.example/ttt.git/internal/play/archive"
)

const idLength = 8

// A Saver keeps the games of one sitting, one after another.
type Saver struct {
	store  Store
	id     string // of the current game; "" until it has a file
	text   []byte // what its file held when last seen
	copied bool   // it is a copy, made to leave another program's changes alone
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

// Save puts the game on disk, dated now. A game that has not begun gets no file.
//
// If another program has changed the file, that is left alone: the game goes to a
// new file as practice, so that it counts only once, and copied is true.
func (s *Saver) Save(r game.Record) (copied bool, err error) {
	if !archive.Begun(r) {
		return false, nil
	}
	if err = s.save(r); errors.Is(err, errChanged) {
		*s = Saver{store: s.store, copied: true}
		return true, s.save(r)
	}
	return false, err
}

func (s *Saver) save(r game.Record) error {
	r.Practice = r.Practice || s.copied
	if s.id == "" {
		s.id = strings.ToLower(rand.Text()[:idLength])
	}
	text, err := s.store.replace(s.id, r, func(found []byte) error {
		if !bytes.Equal(found, s.text) {
			return errChanged
		}
		return nil
	}, func() {})
	if err == nil {
		s.text = text
	}
	return err
}

var errChanged = errors.New("the file was changed by another program")

// replace writes a game's file, dated now, and returns its text. If there is a file already, check
// must allow that. No other program saves between check and the end of then.
func (s Store) replace(id string, r game.Record, check func(found []byte) error, then func()) ([]byte, error) {
	r.Date = time.Now().UTC().Truncate(time.Millisecond)
	text := []byte(r.String())
	d, err := newDraft(s.path(id), text)
	if err != nil {
		return nil, err
	}
	unlock := s.lock()
	defer unlock()
	if found, err := readFile(d.path); !errors.Is(err, fs.ErrNotExist) {
		if err = cmp.Or(err, check(found)); err != nil {
			d.discard()
			return nil, err
		}
	}
	if err := d.commit(); err != nil {
		return nil, err
	}
	s.notePlayed(id)
	then()
	return text, nil
}

// lock keeps other programs from saving, until unlock is called. On a file system without locks it does nothing, and
// only a race then loses a change.
func (s Store) lock() (unlock func()) { return lock(s.dir) }

func lock(dir string) (unlock func()) {
	unlock, err := lockedfile.MutexAt(filepath.Join(dir, "lock")).Lock()
	if err != nil {
		return func() {}
	}
	return unlock
}
