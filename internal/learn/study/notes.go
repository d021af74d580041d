package study

import (
	"errors"
	"slices"

	"tictactoe.example/ttt.git/game"
	"tictactoe.example/ttt.git/internal/learn/coach"
)

// This file puts the coach's notes on a board. They go by the game's moves, and are nil until they are written.

var (
	errNoCostly = errors.New("the coach has found no costly move")
	errNoBetter = errors.New("the coach has no better move to suggest here")
)

// NoteAt returns the note on the move that a view shows, or nil.
func (v View) NoteAt(notes []*coach.Note) *coach.Note {
	if !v.InGame || v.At < 1 || v.At > len(notes) {
		return nil
	}
	return notes[v.At-1]
}

// Better returns the command that plays the coach's move in place of the one that a view shows.
func (v View) Better(notes []*coach.Note) (Command, error) {
	note := v.NoteAt(notes)
	if note == nil || note.Suggested == 0 {
		return Command{}, errNoBetter
	}
	return Command{Verb: Rather, Cells: []game.Cell{note.Suggested}}, nil
}

// NextCostly returns the command for the game's next costly move, going round at its end.
func (b *Board) NextCostly(notes []*coach.Note) (Command, error) {
	from := b.lastInGame()
	for i := range notes {
		if n := notes[(from+i)%len(notes)]; n != nil && n.Costly {
			return Command{Verb: InGame, N: n.Index + 1}, nil
		}
	}
	return Command{}, errNoCostly
}

// Summary sums up the review. It is "" until that is whole, and where there is no game.
func (s *Study) Summary(notes []*coach.Note) string {
	if len(notes) == 0 || slices.Contains(notes, nil) {
		return ""
	}
	whole := make([]coach.Note, len(notes))
	for i, note := range notes {
		whole[i] = *note
	}
	return coach.Summary(whole, s.Name)
}
