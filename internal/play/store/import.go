package store

import (
	"errors"
	"io/fs"

	"tictactoe.example/ttt.git/game"
	"tictactoe.example/ttt.git/internal/play/archive"
)

// Import adds the games of an export, with their own dates. It returns a fault for each that it had to skip, and
// stops at one that it cannot write.
func (s Store) Import(games []archive.Game) (tally archive.Tally, faults []error) {
	ids, err := s.ids()
	if err != nil {
		return tally, []error{err}
	}
	names := map[string]string{} // of the files, by the ids that they are exported with
	for _, id := range ids {
		names[archive.SafeID(id)] = id
	}
	for _, g := range games {
		if err := s.importOne(g, names, &tally); err != nil {
			faults = append(faults, err)
			if errors.As(err, new(*fs.PathError)) {
				break
			}
		}
	}
	return tally, faults
}

func (s Store) importOne(g archive.Game, names map[string]string, tally *archive.Tally) error {
	unlock := s.lock()
	defer unlock()
	var damaged error
	arrival, err := archive.Merge(g, func(id string) (game.Record, bool) {
		if names[id] == "" {
			return game.Record{}, false
		}
		var kept *Game
		kept, damaged = s.load(names[id])
		if damaged != nil {
			return game.Record{}, false
		}
		return kept.Record, true
	})
	if err = errors.Join(err, damaged); err != nil {
		return err
	}
	name, known := names[arrival.ID]
	count := &tally.Updated
	switch {
	case !known:
		name, count = arrival.ID, &tally.Added
	case !arrival.Replaces:
		tally.Known++
		return nil
	}
	if err := writeFile(s.path(name), []byte(arrival.Record.String())); err != nil {
		return err
	}
	names[arrival.ID] = name
	*count++
	return nil
}
