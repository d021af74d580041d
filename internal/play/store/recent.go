package store

import (
	"cmp"
	"iter"
	"path/filepath"
	"slices"
	"strings"
)

// The order in which games were played is kept apart from their dates, since a clock can be set
// back. It also spares the start screen a listing.

// mostRecent is how many games keep their order. Older ones go by date.
const mostRecent = 200

func (s Store) recentPath() string { return filepath.Join(s.dir, "last") }

// recent returns ids, the one played last first.
func (s Store) recent() []string {
	data, _ := readFile(s.recentPath())
	return strings.FieldsFunc(string(data), func(r rune) bool { return r == '\n' || r == '\r' })
}

func (s Store) notePlayed(id string) {
	if ids := s.recent(); len(ids) == 0 || ids[0] != id {
		ids = slices.Insert(slices.DeleteFunc(ids, func(other string) bool { return other == id }), 0, id)
		jot(s.recentPath(), strings.Join(ids[:min(len(ids), mostRecent)], "\n"))
	}
}

// Recent yields the games that were played lately, the last first, however many there are in all.
func (s Store) Recent() iter.Seq[*Game] {
	return func(yield func(*Game) bool) {
		for _, id := range s.recent() {
			if g, err := s.load(filepath.Base(id)); err == nil && !yield(g) {
				return
			}
		}
	}
}

// Last returns the game that was played last, or nil.
func (s Store) Last() *Game {
	for g := range s.Recent() {
		return g
	}
	return nil
}

func (s Store) sortLastFirst(games []*Game) {
	recency := map[string]int{}
	for i, id := range s.recent() {
		recency[id] = i - mostRecent - 1
	}
	slices.SortFunc(games, func(a, b *Game) int {
		return cmp.Or(recency[a.ID]-recency[b.ID], b.Record.Date.Compare(a.Record.Date), cmp.Compare(a.ID, b.ID))
	})
}
