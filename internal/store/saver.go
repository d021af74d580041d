package store

import (
	"bytes"
	"cmp"
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/rogpeppe/go-internal/lockedfile"

	"tictactoe.example/ttt.git/game"
)

const (
	idLength   = 8
	linkSuffix = "-link"
)

// ByLink reports whether a game was played on a server, which alone can go on with it.
func (g *Game) ByLink() bool { return strings.HasSuffix(g.ID, linkSuffix) }

// A Saver keeps the games of one sitting, one after another.
type Saver struct {
	store  Store
	id     string // of the current game; "" until it has a file
	text   []byte // what its file held when last seen
	copied bool   // it is a copy, made to leave another program's changes alone
	room   string // for games by link
	round  int
	noted  bool // it is noted as the last game
}

// Saver returns a saver that goes on with a saved game, or with nil begins a new one.
func (s Store) Saver(g *Game) *Saver {
	if g == nil {
		return &Saver{store: s}
	}
	return &Saver{store: s, id: g.ID, text: g.text}
}

// LinkSaver returns a saver for the games of a room on a server, from some round on. Each has
// the same id whenever it is saved, so that coming back to a game does not count it twice.
func (s Store) LinkSaver(room string, round int) *Saver {
	sum := sha256.Sum256(fmt.Append(nil, room, " ", round))
	return &Saver{store: s, id: hex.EncodeToString(sum[:idLength/2]) + linkSuffix, room: room, round: round}
}

// Next makes what is saved from now on another game.
func (s *Saver) Next() {
	if s.room != "" {
		*s = *s.store.LinkSaver(s.room, s.round+1)
		return
	}
	*s = Saver{store: s.store}
}

// Save puts the game on disk, dated now. A game with no move gets no file.
//
// If another program has changed the file, that is left alone: the game goes to a
// new file as practice, so that it counts only once, and copied is true.
func (s *Saver) Save(r game.Record) (copied bool, err error) {
	if !hasMoves(r) {
		return false, nil
	}
	r.Date = time.Now().UTC().Truncate(time.Millisecond)
	if err = s.replace(r); errors.Is(err, errChanged) {
		s.id, s.text, s.noted, s.copied, copied = "", nil, false, true, true
		err = s.replace(r)
	}
	if err == nil && !s.noted {
		// Only a convenience: if this is lost, the start screen has no last players.
		s.noted = os.WriteFile(filepath.Join(s.store.dir, "last"), []byte(s.id), 0o600) == nil
	}
	return copied, err
}

var errChanged = errors.New("the file was changed by another program")

func (s *Saver) replace(r game.Record) error {
	r.Practice = r.Practice || s.copied
	text := []byte(r.String())
	if s.id == "" {
		s.id = strings.ToLower(rand.Text()[:idLength])
	}
	d, err := newDraft(s.store.path(s.id), text)
	if err != nil {
		return err
	}
	// On a file system without locks, the comparison still catches all but a race.
	if unlock, err := lockedfile.MutexAt(filepath.Join(s.store.dir, "lock")).Lock(); err == nil {
		defer unlock()
	}
	if found, err := readFile(d.path); !errors.Is(err, fs.ErrNotExist) && !s.mayReplace(found, r) {
		d.discard()
		return cmp.Or(err, errChanged)
	}
	if err := d.commit(); err != nil {
		return err
	}
	s.text = text
	return nil
}

// mayReplace reports whether a file holds only what this saver knows of. The file of a game by
// link may also come from an earlier visit, or from the opponent on the same machine: the same
// game at another move.
func (s *Saver) mayReplace(found []byte, r game.Record) bool {
	if bytes.Equal(found, s.text) {
		return true
	}
	other, err := game.ParseRecord(found, game.Rules{})
	if s.room == "" || err != nil || other.Status() != game.Ongoing && other.Status() != r.Status() {
		return false
	}
	ours, theirs := r.Game.Moves(), other.Game.Moves()
	shared := min(len(ours), len(theirs))
	return slices.Equal(ours[:shared], theirs[:shared])
}
