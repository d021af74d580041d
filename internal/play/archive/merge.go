package archive

import (
	"errors"
	"fmt"
	"slices"

	"tictactoe.example/ttt.git/game"
)

// Begun reports whether there is anything to keep of a game: a move, or an ending without one.
func Begun(r game.Record) bool {
	return r.Game.LastMove() != 0 || len(r.Game.Undone()) > 0 || r.Ending != game.PlayedOut
}

// An Arrival is a game of an export, as it is to be kept.
type Arrival struct {
	ID       string
	Record   game.Record
	Replaces bool // an earlier state of it. If not, it is kept only where its id is free
}

// Merge decides what becomes of a game of an export. find returns the game that is kept under an id already, if any.
// Nothing that is there is lost, and to merge the same game again changes nothing.
func Merge(g Game, find func(id string) (game.Record, bool)) (Arrival, error) {
	record, err := game.ParseRecord([]byte(g.Record), game.Rules{})
	if err == nil && !Begun(record) {
		err = errors.New("its moves are missing")
	}
	if err != nil {
		return Arrival{}, fmt.Errorf("game %.40q: %w", g.ID, err)
	}
	arrival := Arrival{ID: SafeID(g.ID), Record: record}
	kept, found := find(arrival.ID)
	switch {
	case !found, same(record, kept), leadsTo(record, kept):
	case leadsTo(kept, record):
		// What is shorter here, but later, has had moves taken back since the export.
		arrival.Replaces = over(record) || !record.Date.Before(kept.Date)
	default: // It has gone on in both places, in different ways. It counts only once.
		arrival.ID = hashed(g.ID + record.String())
		arrival.Record.Practice = record.Practice || over(kept) && over(record)
	}
	return arrival, nil
}

func over(r game.Record) bool { return r.Status() != game.Ongoing }

func same(a, b game.Record) bool {
	sameMoves := slices.Equal(a.Game.Moves(), b.Game.Moves())
	return sameMoves && a.Game.Start() == b.Game.Start() && a.Status() == b.Status()
}

// leadsTo reports whether one game is unfinished, and another goes on from it.
func leadsTo(earlier, later game.Record) bool {
	first, all := earlier.Game.Moves(), later.Game.Moves()
	prefix := len(first) <= len(all) && slices.Equal(first, all[:len(first)])
	return prefix && !over(earlier) && earlier.Game.Start() == later.Game.Start()
}

// A Tally counts what an import has done.
type Tally struct{ Added, Updated, Known int }

// TallyFormat words a [Tally].
const TallyFormat = "Games added: %d. Brought up to date: %d. Here already: %d."

func (t Tally) String() string { return fmt.Sprintf(TallyFormat, t.Added, t.Updated, t.Known) }
