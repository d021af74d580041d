package check

import (
	"context"
	"fmt"
	"slices"

	"tictactoe.example/ttt.git/game"
)

// This file decides whether the reply to a legal move is right, a fault, or in doubt.

func (s *sitting) judge(ctx context.Context, before game.Game, seen sighting) error {
	said, earlier := s.last(), s.replies[len(s.replies)-2]
	over := s.game.Status() != game.Ongoing
	s.tried(FalseWin, Crash, Hang)
	// A program that ends too soon may then ask something, and take our move for the answer.
	if !seen.shown && len(s.replies) > 2 && earlier.result() != unsaid {
		s.game = before
		return s.endedEarly(earlier)
	}
	if err := said.failure(over, "It should take that move."); err != nil {
		return err
	}
	switch {
	case over:
		return s.judgeEnd(ctx)
	case said.exit != nil && seen.shown, !seen.answered && said.result() != unsaid:
		return s.endedEarly(said)
	case !seen.shown:
		return said.doubt("after a legal move it showed no board with just that move added")
	case !seen.answered:
		return said.doubt("the computer made no move")
	}
	return nil
}

// failure returns the fault of a program that has crashed or hung, or nil.
func (r reply) failure(over bool, expected string) error {
	switch {
	case r.stuck:
		return r.fault(Hang, "It went on working or printing without end.", expected)
	case r.crashed(over):
		return r.fault(Crash, fmt.Sprintf("It crashed (%s).", r.exit), expected)
	}
	return nil
}

// endedEarly judges a program that has ended a game which the rules let go on.
func (s *sitting) endedEarly(said reply) error {
	if s.game.Position().Dead() && (said.result() == drawn || said.result() == unsaid) {
		s.calledOff = true
		return nil
	}
	return said.fault(FalseWin, "It ended the game.", "Nobody has three in a row yet, so the game should go on.")
}

func (s *sitting) judgeEnd(ctx context.Context) error {
	said, winner := s.last(), s.game.Status().Winner()
	kind, expected := MissedDraw, "The board is full, with no line, so it should end in a draw."
	if winner != game.None {
		kind, expected = MissedWin, fmt.Sprintf("%s has three in a row, so %[1]s should win.", s.letter(winner))
	}
	s.tried(kind)
	playsOn, err := s.playsOn(ctx)
	switch {
	case err != nil:
		return err
	case playsOn:
		return said.fault(kind, "It played on.", expected)
	case said.result() == unsaid:
		return nil
	}
	s.tried(WrongResult)
	switch {
	case !s.contradicts(said.result(), winner):
		return nil
	case said.result() == drawn:
		return said.fault(WrongResult, "It called the game a draw.", expected)
	}
	return said.fault(WrongResult, "It named a winner who has not won.", expected)
}

// playsOn reports whether the program goes on with a game that is over. One that asks about another game does not.
func (s *sitting) playsOn(ctx context.Context) (bool, error) {
	said, final := s.last(), boardOf(s.game, s.first)
	free := slices.IndexFunc(allCells, final.isFree)
	switch {
	case said.board().adds(final):
		return true, nil
	case said.exit != nil:
		return false, nil
	case free < 0:
		asksAsBefore := func(earlier reply) bool { return earlier.prompt() == said.prompt() }
		stillShown := len(said.boards) > 0 && said.boards[len(said.boards)-1] == final
		asksAgain := slices.ContainsFunc(s.replies[:len(s.replies)-1], asksAsBefore)
		return said.result() == unsaid && stillShown && asksAgain, nil
	}
	adds := func(next reply) bool { return next.board().adds(final) }
	expected := adds
	if said.result() != unsaid {
		expected = anything
	}
	next, err := s.enter(ctx, s.keys.of(allCells[free]), expected)
	return adds(next), err
}

func (s *sitting) contradicts(c claim, winner game.Mark) bool {
	switch {
	case c == drawn || winner == game.None:
		return (c == drawn) != (winner == game.None)
	case c == xWins || c == oWins:
		return (c == xWins) != (s.letter(winner) == "X")
	case c == personWins || c == computerWins:
		return s.opponent == Computer && (c == personWins) != (winner == s.mine)
	}
	return false
}
