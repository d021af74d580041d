package check

import (
	"context"
	"slices"
	"strings"

	"tictactoe.example/ttt.git/game"
)

// A sitting is a run in which a game is followed, move by move.
type sitting struct {
	*run
	game    game.Game
	first   byte      // the letter that moved first, once that is known
	mine    game.Mark // against a computer
	replies []reply   // the opening, and one for each entry

	calledOff bool // as a draw, since no line could be made
}

// sit begins a game, and hands it over to be played. A fault in it is kept.
func (c *checker) sit(ctx context.Context, play func(*sitting) error) error {
	r, opening, err := c.start(ctx, c.isOpen)
	if err != nil {
		return err
	}
	defer r.stop()
	s := &sitting{run: r, game: newGame(), first: c.first, replies: []reply{opening}}
	if i := strings.IndexAny(string(opening.opened()), "xo"); i >= 0 {
		s.game = after(s.game, game.Cell(i+1))
		s.first = opening.opened()[i]
	}
	s.mine = s.game.Position().Turn()
	if opening.isLast() {
		return opening.doubt("in one run it stopped before the first move")
	}
	return c.keep(play(s))
}

func (s *sitting) isOver() bool { return s.game.Status() != game.Ongoing || s.calledOff }

func (s *sitting) last() reply { return s.replies[len(s.replies)-1] }

// letter returns the program's own name for a mark.
func (s *sitting) letter(m game.Mark) string {
	if s.first == 'o' {
		m = m.Other()
	}
	return strings.ToUpper(m.String())
}

// A sighting is how far a reply shows the game to have come.
type sighting struct {
	game.Game
	first    byte
	shown    bool // the move that was entered is on a board
	answered bool // so is the computer's, if one is due
}

// sight looks for a game in a reply, with or without the computer's answer.
func (s *sitting) sight(said reply, g game.Game) sighting {
	due := s.opponent == Computer && g.Status() == game.Ongoing
	for _, b := range slices.Backward(said.boards) {
		first := s.first
		if first == 0 {
			first = b.at(g.Moves()[0])
		}
		if b == boardOf(g, first) {
			return sighting{g, first, true, !due}
		}
		for _, c := range g.Position().LegalMoves() {
			if due && b == boardOf(after(g, c), first) {
				return sighting{after(g, c), first, true, true}
			}
		}
	}
	return sighting{Game: g, first: s.first}
}

// expects returns what is awaited after the last move of a game.
func (s *sitting) expects(g game.Game) expectation {
	return func(said reply) bool {
		seen := s.sight(said, g)
		if seen.Status() != game.Ongoing {
			return said.result() != unsaid
		}
		return seen.answered
	}
}

// move enters a legal move. It fails with a fault or a doubt, unless the program answers as the rules say.
func (s *sitting) move(ctx context.Context, c game.Cell) error {
	before, next := s.game, after(s.game, c)
	said, err := s.enter(ctx, s.keys.of(c), s.expects(next))
	if err != nil {
		return err
	}
	seen := s.sight(said, next)
	ends := said.exit != nil || said.result() != unsaid
	if s.opponent == Computer && !seen.answered && ends {
		seen.Game = withLastWord(next)
	}
	s.game = seen.Game
	s.first = seen.first
	s.replies = append(s.replies, said)
	return s.judge(ctx, before, seen)
}

// withLastWord adds the move with which the computer can end a game. Many programs end without showing it.
func withLastWord(g game.Game) game.Game {
	for _, c := range g.Position().LegalMoves() {
		if next := after(g, c); next.Status() != game.Ongoing {
			return next
		}
	}
	return g
}
