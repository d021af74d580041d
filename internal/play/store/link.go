package store

import (
	"errors"
	"os"
	"path/filepath"
	"strconv"

	"tictactoe.example/ttt.git/game"
	"tictactoe.example/ttt.git/internal/play/archive"
)

// ByLink reports whether a game was played on a server, which alone can go on with it.
func (g *Game) ByLink() bool { return archive.ByLink(g.ID) }

// SaveLinked puts on disk the game of one round in a server's room. It has the same id whenever
// and by whomever it is saved, so that it counts once. Of the programs that save it, the one with
// the room's latest version wins.
func (s Store) SaveLinked(room string, round, version int, r game.Record) error {
	if !archive.Begun(r) {
		return nil
	}
	id := archive.LinkID(room, round)
	_, err := s.replace(id, r, func([]byte) error {
		noted, _ := readFile(s.versionPath(id))
		if saved, err := strconv.Atoi(string(noted)); err == nil && saved >= version {
			return errChanged
		}
		return nil
	}, func() {
		// If this is lost, the next save is let through, which is nearly always right.
		if os.MkdirAll(filepath.Dir(s.versionPath(id)), 0o700) == nil {
			jot(s.versionPath(id), strconv.Itoa(version))
		}
	})
	if errors.Is(err, errChanged) {
		return nil
	}
	return err
}

func (s Store) versionPath(id string) string { return filepath.Join(s.dir, "rooms", "versions", id) }
