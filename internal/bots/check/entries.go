package check

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"tictactoe.example/ttt.git/game"
)

// This file types what is no legal move, after which the same player should be asked again on the same board.

// A slip is such an entry.
type slip struct {
	kind  Kind
	entry string // for a bad one
	back  int    // for a taken tile: how many moves ago it was taken
}

func (c *checker) tryBadEntries(ctx context.Context) error {
	slips := []slip{{kind: TakenTile, back: 1}}
	if c.opponent == Computer {
		slips = append(slips, slip{kind: TakenTile, back: 2})
	}
	for _, entry := range c.keys.bad {
		slips = append(slips, slip{kind: BadInput, entry: entry})
	}
	return each(ctx, slips, func(ctx context.Context, e slip) error {
		return c.sit(ctx, func(s *sitting) error { return s.slip(ctx, e) })
	})
}

func (s *sitting) firstFree() game.Cell { return s.game.Position().LegalMoves()[0] }

func (s *sitting) slip(ctx context.Context, e slip) error {
	// A lost turn can be told only once it is known which letter moved first.
	for s.game.Ply() < e.back || s.first == 0 {
		if err := s.move(ctx, s.firstFree()); err != nil {
			return err
		}
	}
	expected := "It should say that this is no move, and ask again."
	if e.kind == TakenTile {
		e.entry = s.keys.of(s.game.Moves()[s.game.Ply()-e.back])
		expected = "That tile is taken, so it should ask the same player again."
	}
	said, err := s.enter(ctx, e.entry, nil)
	if err != nil {
		return err
	}
	if err := said.failure(false, expected); err != nil {
		return err
	}
	switch b := said.board(); {
	case b != empty && b != boardOf(s.game, s.first):
		return said.fault(e.kind, "The board changed.", expected)
	case said.exit != nil && e.kind == BadInput && s.offersToQuit():
		return nil
	case said.exit != nil:
		return said.fault(e.kind, "It ended the game.", expected)
	}
	return s.recovers(ctx, e.kind, expected)
}

// offersToQuit reports whether the program has spoken of an entry that ends it.
func (s *sitting) offersToQuit() bool {
	shown, _ := s.terminal.Shown(0)
	speaksOf := func(word string) bool { return strings.Contains(strings.ToLower(shown), word) }
	return slices.ContainsFunc([]string{"quit", "exit"}, speaksOf)
}

// recovers makes a legal move, which must count for the player whose turn it was. The first try may only dismiss a
// message.
func (s *sitting) recovers(ctx context.Context, kind Kind, expected string) (err error) {
	c := s.firstFree()
	next := after(s.game, c)
	var said reply
	for range 2 {
		said, err = s.enter(ctx, s.keys.of(c), s.expects(next))
		if err != nil {
			return err
		}
		if s.sight(said, next).shown {
			s.tried(kind)
			return nil
		}
		if err := said.failure(false, expected); err != nil {
			return err
		}
		if b := said.board(); b != empty && b != boardOf(s.game, s.first) {
			const lost = "The last move should have put one %s on the board as it was, and did not."
			return said.fault(kind, fmt.Sprintf(lost, s.letter(s.game.Position().Turn())), expected)
		}
	}
	return said.doubt("after an entry that is no move, it took no legal one")
}
